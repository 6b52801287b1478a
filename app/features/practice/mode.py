"""Its rules, and how the lobby presents it."""

from app.lobby.listing import Listing
from app.match.cards import Recipe
from app.match.modes.training import Training
from app.model.practice import Practice
from app.model.settings import Settings
from app.model.state import Match
from app.model.turn import Turn
from app.protocol.errors import RefusalError
from app.rules.blocks import Level
from app.translatable import _


class PracticeMode(Training):
    name = "practice"
    seats = 2
    is_ranked = False
    is_one_off = True

    def applies(self, settings: Settings, players: int, practice: Practice | None) -> bool:
        return practice is not None

    def obstacle(self, settings: Settings, players: int) -> RefusalError | None:
        if players > 2:  # as a room of version 0.1.0 can have
            sentence = _("Practice is for two. Let the others watch, or play new cards.")
            return RefusalError("too_many_players", sentence)
        return super().obstacle(settings, players)

    def is_timed(self, settings: Settings) -> bool:
        return False

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        usual = super().recipe(match, turn, level, number)
        return usual._replace(blocks=(match.practice and match.practice.blocks) or usual.blocks)

    def is_turn_complete(self, turn: Turn) -> bool:
        return True


MODE = PracticeMode()
LISTING = Listing(
    _("Practice"),
    briefing=_("One card from an earlier match, with no clock and no records."),
    finish=_("Finish training"),
    finished=_("Practice finished"),
)
