"""The printed rules for two: turn after turn, against their own record."""

from app.match.modes.mode import Mode, Round
from app.model.practice import Practice
from app.model.settings import Settings
from app.model.turn import Seat


class Training(Mode):
    name = "training"
    is_offered = False
    idle_limit_ms = 15 * 60_000
    is_contest = False

    def applies(self, settings: Settings, players: int, practice: Practice | None) -> bool:
        return settings.rules == "rulebook" and players <= 2 and practice is None

    def rounds(self, settings: Settings, players: int) -> list[Round] | None:
        return [((0, 1),)] * settings.turns if settings.turns else None

    def teams(self, players: int) -> list[tuple[Seat, ...]]:
        return [tuple(range(players))]
