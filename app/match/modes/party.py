"""Everyone builds with everyone, one objective a turn, and speed scores."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle, islice
from typing import ClassVar

from app.match.cards import Recipe
from app.match.modes.mode import Mode, Round, in_rounds, pairs_of
from app.match.modes.pairing import round_robin
from app.model.settings import Option, Settings
from app.model.state import Match
from app.model.turn import Turn
from app.protocol.errors import RefusalError
from app.rules.blocks import Level
from app.rules.generator import USUAL_GRADES
from app.translatable import _

BANDS = (15, 20, 25, 30, 40, 50, 60, 80, 100, 120)
"""Seconds. Finishing within the first scores 10, within the last 1."""

# One cycle, in which every two players meet. Repeated, these orders keep a wait to 1 turn with
# three players, 2 with four, and 3 with five or six.
_CYCLES = {
    3: "AB CA BC",
    4: "AB CD AC BD DA BC",
    5: "AB CD EA BC DE AC BD CE DA EB",
    6: "AB CD AE BF AC BD CE AF DE BC EF AD CF BE DF",
}

MOST_AT_ONE_TABLE = 6
"""A larger party always builds at once."""
USUAL_ROUNDS = 5


class Party(Mode):
    name = "party"
    excludes: ClassVar[Mapping[Option, str]] = {
        "mixed": _("Party is played with one deck. Choose Easy or Hard."),
        "target": _("A target is for two players in training. Drop it, or choose the rulebook."),
    }
    allows_second_check = False
    ranks_whole_turns = False

    def obstacle(self, settings: Settings, players: int) -> RefusalError | None:
        if players == 2:
            return RefusalError(
                "too_few_players",
                _("Party needs at least three players. Invite one more, or choose the rulebook."),
            )
        return super().obstacle(settings, players)

    def rounds(self, settings: Settings, players: int) -> list[Round]:
        is_large = players > MOST_AT_ONE_TABLE
        at_once = settings.together or is_large
        there = round_robin(players) if at_once else in_rounds(pairs_of(_CYCLES[players]))
        back = [tuple((north, south) for south, north in pairs) for pairs in there]
        count = len(there) * (settings.meetings or (4 if players == 3 else 2))
        if at_once and (settings.rounds or (is_large and not settings.meetings)):
            count = settings.rounds or USUAL_ROUNDS
        return list(islice(cycle((*there, *back)), count))

    def for_so_many(self, settings: Settings, players: int) -> Settings:
        return replace(settings, together=True) if players > MOST_AT_ONE_TABLE else settings

    def deals_in(self, match: Match) -> bool:
        return match.settings.together or match.starters == 3

    def turn_seconds(self, settings: Settings) -> int:
        return settings.turn_seconds or BANDS[-1]

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        return Recipe(level.blocks, USUAL_GRADES[level][round(2 * self.progress(match))])

    def points(self, settings: Settings, turn: Turn, used_ms: int) -> int:
        return sum(used_ms <= band for band in self.time_bands_ms(settings))

    def time_bands_ms(self, settings: Settings) -> list[int]:
        return [band * 1000 * self.turn_seconds(settings) // BANDS[-1] for band in BANDS]

    def is_turn_complete(self, turn: Turn) -> bool:
        return True
