"""Its rules, and how the lobby presents it."""

from app.lobby.listing import ForOneOrTwo
from app.match.cards import Recipe
from app.match.modes.mode import CardSet, Company
from app.match.modes.one_or_two import OneOrTwo
from app.model.days import Day, is_today
from app.model.settings import Calls, Deck, Settings
from app.model.state import Match
from app.model.turn import Turn
from app.rules.blocks import Level, level_of
from app.translatable import _

_FROM_MONDAY = (
    *(Recipe(Level.EASY.blocks, grade) for grade in (3, 4, 5, 6)),
    # A hidden block at these grades doubles the work, which is too much for one card a day.
    *(Recipe(Level.HARD.blocks, grade, hides=False) for grade in (7, 8, 9)),
)


def recipe_for(day: Day) -> Recipe:
    return _FROM_MONDAY[day.weekday()]


def set_name(day: Day, half: int) -> str:
    return f"daily/{day}/{half}"


def day_of_set(name: str) -> Day:
    return Day.fromisoformat(name.split("/")[1])


class Daily(OneOrTwo):
    name = "daily"
    needs = "day"
    is_ranked = False
    pause_stops_clock = False

    def in_force(self, settings: Settings, company: Company) -> Settings:
        """Everyone's try is alike."""
        level = Deck(level_of(recipe_for(_day(settings)).blocks))
        return Settings(self.name, level, target=1, calls=Calls.FEW, day=settings.day)

    def is_timed(self, settings: Settings) -> bool:
        return False

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        return recipe_for(_day(match.settings))

    def card_set(self, settings: Settings, players: int) -> CardSet:
        half = min(players, 2)
        return CardSet(set_name(_day(settings), half), half, recipe_for(_day(settings)))

    def is_in_time(self, settings: Settings, date: int) -> bool:
        return is_today(_day(settings), date)

    def is_turn_complete(self, turn: Turn) -> bool:
        return True


def _day(settings: Settings) -> Day:
    assert settings.day, "the server fills it in"
    return settings.day


MODE = Daily()
LISTING = ForOneOrTwo(
    _("Daily card"),
    _("one card a day, the same for all your friends"),
    _(
        "Only your first try is ranked. The clock runs until you have built the card, even if you "
        "leave the page."
    ),
    finished=_("Daily card finished"),
)
