"""Its rules, and how the lobby presents it."""

from dataclasses import replace

from app.lobby.listing import ForOneOrTwo
from app.match.cards import EASY, EIGHT, FIVE, HARD, NINE, SEVEN, SIX, Recipe
from app.match.modes.mode import Company
from app.match.modes.one_or_two import OneOrTwo
from app.model.settings import Settings
from app.model.state import Match
from app.model.turn import Outcome, Turn
from app.rules.blocks import Level
from app.translatable import _

_SECONDS = 180
_FIRST_BONUS_MS = 45_000
_BONUS_DECAY = 0.9
_SKIP_COST_MS = 15_000

_CLIMB = (
    Recipe(FIVE, 1),
    Recipe(SIX, 2),
    Recipe(SEVEN, 2),
    Recipe(EIGHT, 3),
    Recipe(NINE, 3),
    *(Recipe(EASY, grade) for grade in (4, 5)),
    *(Recipe(HARD, grade) for grade in range(5, 11)),
)
"""By the number passed. The last repeats."""


class Rush(OneOrTwo):
    name = "rush"

    def in_force(self, settings: Settings, company: Company) -> Settings:
        """The aids stay, and keep a record apart. Alone there is nobody to call to."""
        aids = Settings(self.name, open_cards=settings.open_cards, hints=settings.hints)
        return aids if company is Company.ALONE else replace(aids, calls=settings.calls)

    def turn_seconds(self, settings: Settings) -> int:
        return _SECONDS

    def time_gained_ms(self, turn: Turn, outcome: Outcome) -> int:
        if outcome is Outcome.PASSED:
            return round(_FIRST_BONUS_MS * _BONUS_DECAY**turn.passed)
        return -_SKIP_COST_MS

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        return _CLIMB[min(turn.passed, len(_CLIMB) - 1)]


MODE = Rush()
LISTING = ForOneOrTwo(
    _("Rush"),
    _("three minutes, and each house buys more time"),
    _("Three minutes. Each house adds time, and cards get harder. A skip costs 15 s."),
    finished=_("Rush finished"),
)
