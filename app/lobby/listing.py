"""How the lobby presents a mode. Every text is marked with `_`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from app.match.modes.one_or_two import CHOOSES_FOR_ITSELF
from app.model.settings import Settings
from app.protocol.views import StageView
from app.translatable import Translate, _


class Offer(NamedTuple):
    """A format that the lobby shows."""

    name: str
    """The same for any number of players, so that a choice holds when someone joins."""
    title: str
    hint: str
    settings: Settings


@dataclass(frozen=True)
class Listing:
    title: str
    hint: str = ""
    """Under its title in the lobby."""
    briefing: str | None = None
    """Shown before a turn, in place of the settings."""
    finish: str = _("Abandon the match")
    """On the button with which the host ends it early."""
    finished: str = _("Match finished")
    """The headline at the end, unless there are winners to name."""

    refuses_formats: ClassVar[str | None] = None
    """If it makes no offers: the sentence that refuses a format."""

    def with_settings(self, settings: Settings) -> "Listing":
        """Another, if the lobby has these settings under another name."""
        return self

    def offers(self, settings: Settings, players: int) -> Iterator[Offer]:
        """The formats that suit this many. `settings` has the host's deck and aids."""
        yield Offer(settings.rules, self.title, self.hint, settings)

    def lasting(self, settings: Settings, players: int, minutes: int) -> Iterator[Settings]:
        """Settings to offer for that much time, best first. The turn length is then fitted."""
        return iter(())

    def stage(self, settings: Settings, translate: Translate) -> StageView | None:
        return None


@dataclass(frozen=True)
class ForOneOrTwo(Listing):
    """The home page offers these, so that the lobby stays one decision."""

    finish: str = _("Stop playing")
    refuses_formats = CHOOSES_FOR_ITSELF

    def offers(self, settings: Settings, players: int) -> Iterator[Offer]:
        return iter(())
