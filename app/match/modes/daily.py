"""One card a day for the whole server: half 1 alone, and half 2 in a pair."""

from app.match.cards import CardSource, Recipe, SameObjective
from app.match.model.days import Day
from app.match.model.settings import Calls, Deck, Settings
from app.match.model.state import Match
from app.match.model.turn import Turn
from app.match.modes.mode import Company, SharedHalf
from app.match.modes.one_or_two import OneOrTwo
from app.rules.blocks import Level, level_of
from app.translatable import _

_FROM_MONDAY = (
    *(Recipe(Level.EASY.blocks, grade) for grade in (3, 4, 5, 6)),
    # A hidden block at these grades doubles the work, which is too much for one card a day.
    *(Recipe(Level.HARD.blocks, grade, hides=False) for grade in (7, 8, 9)),
)


def recipe_for(day: Day) -> Recipe:
    return _FROM_MONDAY[day.weekday()]


class Daily(OneOrTwo):
    name = "daily"
    title = _("Daily card")
    hint = _("one card a day, the same for all your friends")
    briefing = _(
        "Only your first try is ranked. The clock runs until you have built the card, even if you "
        "leave the page."
    )
    finished = _("Daily card finished")
    needs = "day"
    is_ranked = False
    pause_stops_clock = False

    def in_force(self, settings: Settings, company: Company) -> Settings:
        """Everyone's try is alike."""
        level = Deck(level_of(_recipe(settings).blocks))
        return Settings(self.name, level, target=1, calls=Calls.FEW, day=settings.day)

    def is_timed(self, settings: Settings) -> bool:
        return False

    def cards(self, match: Match, usual: CardSource) -> CardSource:
        return SameObjective(*match.shared_card) if match.shared_card else usual

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        return _recipe(match.settings)

    def shared_half(self, settings: Settings, players: int) -> SharedHalf:
        return SharedHalf(min(players, 2), _recipe(settings))

    def is_turn_complete(self, turn: Turn) -> bool:
        return True


def _recipe(settings: Settings) -> Recipe:
    assert settings.day, "the server fills it in"
    return recipe_for(settings.day)


MODE = Daily()
