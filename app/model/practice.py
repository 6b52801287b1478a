"""The past objective that a room was made to try again."""

from dataclasses import dataclass, replace

from app.model.settings import DEFAULTS, Deck, Settings
from app.model.turn import PlayerId
from app.rules.blocks import Blocks, Level
from app.rules.faces import Objective, Side


@dataclass(frozen=True, slots=True)
class Practice:
    level: Level
    faces: Objective
    player: PlayerId
    side: Side
    """The side that `player` asked for."""
    blocks: Blocks = ()
    """Empty for those of the level."""

    @property
    def settings(self) -> Settings:
        return Settings(level=Deck(self.level), target=1, turns=1, **DEFAULTS)

    def survives(self, settings: Settings) -> bool:
        """Whether these settings add only aids, rather than ask for another kind of match."""
        bare = replace(settings, hints=False, open_cards=False, **DEFAULTS)
        return bare == self.settings

    def seated(self, players: list[PlayerId]) -> list[PlayerId]:
        """The first of two is south."""
        return sorted(players, key=lambda one: (one == self.player) == (self.side is Side.NORTH))
