"""The printed rules, and a race of any number of pairs: as many objectives as a turn allows."""

from app.match.modes.mode import Mode, Round, TurnTerms, in_rounds, pairs_of
from app.model.practice import Practice
from app.model.settings import Deck, Settings
from app.model.state import Match, Reason
from app.model.turn import Seat, Turn, TurnKind
from app.protocol.errors import RefusalError
from app.translatable import _

RACE = "race"
TIEBREAK_OBJECTIVES = 4

_SCHEDULES = {3: "AB AC BC " * 2, 4: "AB CD " * 3, 6: "AB CD EF " * 3}


class Rulebook(Mode):
    name = "rulebook"

    def applies(self, settings: Settings, players: int, practice: Practice | None) -> bool:
        return super().applies(settings, players, practice) and players > 2

    def obstacle(self, settings: Settings, players: int) -> RefusalError | None:
        if usual := super().obstacle(settings, players):
            return usual
        if players == 5:
            return RefusalError(
                "five_players",
                _("The rulebook has no match for five. Choose party, or let one of you watch."),
            )
        if players > 6 and (players % 2 or not settings.together):
            return RefusalError(
                "too_many_players",
                _("The rulebook is for six at most, and a race needs pairs. Choose party."),
            )
        return None

    def kind(self, settings: Settings) -> str:
        return RACE if settings.together else self.name

    def rounds(self, settings: Settings, players: int) -> list[Round]:
        if settings.together:
            return [tuple((seat, seat + 1) for seat in range(0, players, 2))] * 3
        return in_rounds(pairs_of(_SCHEDULES[players]))

    def tiebreak_rounds(self, match: Match) -> list[Round]:
        leaders = match.leaders()
        if not self.are_rivals(match, leaders):
            return []
        if len(match.seats) == 3:
            # With two tied, each builds with the third and not with the other.
            return in_rounds([pair for pair in pairs_of("AB AC BC") if list(pair) != leaders])
        pairs = [(seat, seat + 1) for seat in leaders if seat % 2 == 0]
        return in_rounds(pairs, len(pairs) if match.settings.together else 1)

    def time_to_beat_ms(self, match: Match, turn: Turn) -> int | None:
        if turn.kind is not TurnKind.TIEBREAK:
            return None
        totals = {seat: match.tiebreak_total(seat) for seat in match.leaders()}
        # Three who are all level build twice each.
        needed = TIEBREAK_OBJECTIVES * (2 if len(totals) == len(match.seats) == 3 else 1)
        finished = [time for passed, time in totals.values() if passed == needed]
        own = (totals.get(match.seats.index(builder)) for builder in turn.builders)
        spent = [
            so_far[1] for so_far in own if so_far and so_far[0] == needed - TIEBREAK_OBJECTIVES
        ]
        return max(0, min(finished) - min(spent)) if finished and spent else None

    def teams(self, players: int) -> list[tuple[Seat, ...]]:
        if players % 2:
            return super().teams(players)
        return [(seat, seat + 1) for seat in range(0, players, 2)]

    def terms(self, settings: Settings, kind: TurnKind) -> TurnTerms:
        if kind is TurnKind.TIEBREAK:
            seconds, level = self.turn_seconds(settings), Deck(settings.fixed_level or Deck.EASY)
            settings = Settings(level=level, turn_seconds=seconds, target=TIEBREAK_OBJECTIVES)
        return super().terms(settings, kind)

    def points(self, settings: Settings, turn: Turn, used_ms: int) -> int:
        return 0 if turn.kind is TurnKind.TIEBREAK else super().points(settings, turn, used_ms)

    def verdict(self, match: Match) -> tuple[tuple[Seat, ...], Reason]:
        leaders, reason = super().verdict(match)
        if reason is Reason.POINTS:
            return leaders, reason
        totals = {seat: match.tiebreak_total(seat) for seat in leaders}
        best = max(totals.values(), key=lambda total: (total[0], -total[1]))
        winners = [seat for seat in leaders if totals[seat] == best]
        return tuple(winners), Reason.SHARED if self.are_rivals(match, winners) else Reason.TIEBREAK
