"""Every mode's listing. Those of the printed rules are here, and a feature brings its own."""

from collections.abc import Iterator
from dataclasses import replace

from app.feature_parts import feature_parts
from app.lobby.listing import Listing, Offer
from app.match.modes.party import BANDS, MOST_AT_ONE_TABLE, USUAL_ROUNDS, Party
from app.model.settings import Deck, Settings
from app.translatable import _

_MINUTES_A_TURN = 5


class _Rulebook(Listing):
    def with_settings(self, settings: Settings) -> Listing:
        return replace(self, title=_("Race")) if settings.together else self

    def offers(self, settings: Settings, players: int) -> Iterator[Offer]:
        race = replace(settings, together=True, same_cards=True)
        # The quick choice of a large group is party, in which people can come and go.
        name = "race" if players > MOST_AT_ONE_TABLE else "quick"
        yield Offer(name, _("Race"), _("pair against pair, all at once on twin cards"), race)
        yield Offer("rulebook", self.title, _("as printed: one pair builds at a time"), settings)

    def lasting(self, settings: Settings, players: int, minutes: int) -> Iterator[Settings]:
        yield settings


class _Party(Listing):
    def offers(self, settings: Settings, players: int) -> Iterator[Offer]:
        short = replace(
            settings,
            level=Deck(settings.fixed_level or Deck.EASY),
            together=players > 3,
            same_cards=players > 3,
            meetings=1 if players > 4 else 2,
        )
        if players > MOST_AT_ONE_TABLE:
            short = replace(short, meetings=None, rounds=USUAL_ROUNDS)
            yield Offer("party", self.title, _("a new partner in every round"), short)
            return
        yield Offer("party", self.title, self.hint, short)
        if players == 5:
            hint = _("twice with everyone")
            yield Offer("long", _("Long party"), hint, replace(short, meetings=2))

    def lasting(self, settings: Settings, players: int, minutes: int) -> Iterator[Settings]:
        if settings.rounds:
            yield replace(settings, rounds=minutes * 60 // BANDS[-1])
            return
        once = len(Party().rounds(replace(settings, meetings=1), players)) * BANDS[-1]
        yield replace(settings, meetings=max(1, min(4, round(minutes * 60 / once))))
        yield settings
        yield replace(settings, meetings=1)


class _Training(Listing):
    def with_settings(self, settings: Settings) -> Listing:
        return Listing(_("Match for two"), finish=_("End the match")) if settings.turns else self

    def offers(self, settings: Settings, players: int) -> Iterator[Offer]:
        hint = _("build as many houses as you can")
        yield Offer("quick", _("Quick match"), hint, replace(settings, turns=2))
        yield Offer("long", _("Long match"), hint, replace(settings, turns=4))
        yield Offer("rulebook", _("Rulebook"), _("training, round after round"), settings)

    def lasting(self, settings: Settings, players: int, minutes: int) -> Iterator[Settings]:
        yield replace(settings, turns=minutes // _MINUTES_A_TURN)


LISTINGS: dict[str, Listing] = {
    "rulebook": _Rulebook(_("Rulebook"), _("as many as you can in a round")),
    "party": _Party(_("Party"), _("everyone builds with everyone")),
    "training": _Training(
        _("Training"), finish=_("Finish training"), finished=_("Training finished")
    ),
    **feature_parts("mode", "LISTING"),
}
