"""The questions that a mode answers, each with its usual answer."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeAlias

from app.match.cards import Recipe
from app.model.practice import Practice
from app.model.settings import MAX_PLAYERS, Deck, Option, Settings
from app.model.state import Match, Reason
from app.model.turn import Outcome, PlayerId, Seat, Turn, TurnKind
from app.protocol.errors import RefusalError
from app.rules.blocks import Level
from app.rules.generator import USUAL_GRADES
from app.translatable import _

Pair: TypeAlias = tuple[Seat, Seat]
"""South, then north. Someone who builds alone is both."""

Round: TypeAlias = tuple[Pair, ...]
"""Turns that are played at the same time."""

_UNTIMED_LIMIT_MS = 24 * 3600 * 1000


class TurnTerms(NamedTuple):
    limit_ms: int
    target: int | None
    """The number of passes that ends the turn."""
    level: Level | None
    """None if the builders choose each card's deck."""


class Company(StrEnum):
    """Whom one builds with, in a mode for one or two."""

    ALONE = "alone"
    PAIR = "pair"
    BOT = "bot"

    @classmethod
    def of(cls, players: Collection[PlayerId], bots: Collection[PlayerId]) -> "Company":
        if any(player in bots for player in players):
            return cls.BOT
        return cls.ALONE if len(players) < 2 else cls.PAIR


class CardSet(NamedTuple):
    """Stored cards that many rooms play, so that a person's first try at them can be ranked."""

    name: str
    half: int
    """Of its card, as the builders are told."""
    recipe: Recipe
    """For the first room that asks for its first card."""
    spares_tries: bool = True
    """Whether a pair of whom only one has seen it is dealt other cards."""


class Mode(ABC):
    name: ClassVar[str]
    """It is stored with each match, so it never changes."""

    # Who may start.
    is_offered: ClassVar[bool] = True
    """Whether the `rules` setting can name it. If not, `applies` says when it is played."""
    excludes: ClassVar[Mapping[Option, str]] = {}
    """The options that it has no use for, each with the sentence that refuses it."""
    needs: ClassVar[Option | None] = None
    """An option that is its alone. Where that is left out, the server fills it in."""
    seats: ClassVar[int] = MAX_PLAYERS
    """Whoever comes after so many watches."""
    is_for_one_or_two: ClassVar[bool] = False
    """A single turn, in seats that can't change hands."""

    def applies(self, settings: Settings, players: int, practice: Practice | None) -> bool:
        return settings.rules == self.name and practice is None

    def kind(self, settings: Settings) -> str:
        """What history files a match under. It is stored, so it never changes."""
        return self.name

    def obstacle(self, settings: Settings, players: int) -> RefusalError | None:
        """Why this many players can't start a match with these settings, if they can't."""
        if players < 2:
            return RefusalError(
                "too_few_players", _("La Boca takes two. Send the link to a friend, then start.")
            )
        if settings.target and players > 2:
            return RefusalError(
                "too_many_players",
                _("A target is for exactly two players. Drop it, or let the others watch."),
            )
        if settings.together and players < 4:
            return RefusalError(
                "too_few_players",
                _("Building all at once needs at least four players. Turn it off, or invite more."),
            )
        return None

    def check(self, settings: Settings) -> None:
        """Raises `RefusalError` if the option that it `needs` has a value that it can't play."""
        return

    def takes_two(self, settings: Settings) -> bool:
        """Whether a bot should come for this match, if someone is alone."""
        return False

    def for_so_many(self, settings: Settings, players: int) -> Settings:
        return settings

    def in_force(self, settings: Settings, company: Company) -> Settings:
        """What a match is played with, if the mode overrules some of the host's choices."""
        return settings

    # Which rounds.
    @abstractmethod
    def rounds(self, settings: Settings, players: int) -> list[Round] | None:
        """The regular turns. None if the first two seats play until the host finishes."""

    def tiebreak_rounds(self, match: Match) -> list[Round]:
        """What follows the regular turns."""
        return []

    def deals_in(self, match: Match) -> bool:
        """Whether people are dealt in and out between its rounds."""
        return False

    def time_to_beat_ms(self, match: Match, turn: Turn) -> int | None:
        """If the turn can't win once it has taken longer."""
        return None

    def teams(self, players: int) -> list[tuple[Seat, ...]]:
        """The seats that score as one."""
        return [(seat,) for seat in range(players)]

    # Which clock.
    idle_limit_ms: ClassVar[int | None] = None
    """The match ends by itself once play has stood still for this long."""
    pause_stops_clock: ClassVar[bool] = True
    """If not, only the server's own downtime is left out of a turn's time."""

    def is_timed(self, settings: Settings) -> bool:
        """If not, a turn's limit only ends one that was left running."""
        return True

    def counts_down(self, settings: Settings, turn: Turn) -> bool:
        """Whether builders watch the time left, rather than the time taken."""
        return self.is_timed(settings) and turn.target is None

    def time_gained_ms(self, turn: Turn, outcome: Outcome) -> int:
        """By ending the turn's objective in that way. It may be negative."""
        return 0

    def turn_seconds(self, settings: Settings) -> int:
        return settings.turn_seconds or (240 if settings.level is Deck.EASY else 300)

    def terms(self, settings: Settings, kind: TurnKind) -> TurnTerms:
        limit_ms = self.turn_seconds(settings) * 1000 * (settings.target or 1)
        limit_ms = limit_ms if self.is_timed(settings) else _UNTIMED_LIMIT_MS
        return TurnTerms(limit_ms, settings.target, settings.fixed_level)

    def recipe(self, match: Match, turn: Turn, level: Level, number: int) -> Recipe:
        """Of a turn's nth objective. Grades rise through the turn, and through the match."""
        grades, step = USUAL_GRADES[level], round(2 * self.progress(match)) + number
        return Recipe(level.blocks, grades[min(step // 2, len(grades) - 1)])

    def progress(self, match: Match) -> float:
        """From 0 to 1. Where rivals take turns, it moves only when all have built equally often."""
        if match.round <= 1:
            return 0
        rounds, played = self.rounds(match.settings, match.starters), match.round - 1
        if rounds is None:
            return min(1, played / 2)
        level = level_points(rounds, match.starters)
        starts = [n for n in range(1, len(rounds)) if match.settings.together or n in level]
        return sum(start <= played for start in starts) / max(1, len(starts))

    def card_set(self, settings: Settings, players: int) -> CardSet | None:
        return None

    def is_in_time(self, settings: Settings, date: int) -> bool:
        """Whether a first try at its card set is still ranked on that date."""
        return True

    # What a pass scores.
    def points(self, settings: Settings, turn: Turn, used_ms: int) -> int:
        return 2 if settings.level is Deck.MIXED and turn.level is Level.HARD else 1

    def stars(self, settings: Settings, passed: int, last_pass_ms: int) -> int:
        """What a turn has earned, if it has par times."""
        return 0

    def time_bands_ms(self, settings: Settings) -> list[int]:
        """If points fall with time: the times at which they do."""
        return []

    # When a turn and the match end.
    allows_second_check: ClassVar[bool] = True
    is_contest: ClassVar[bool] = True
    """Whether there are rivals. If not, nobody loses, and ending early abandons nothing."""

    def is_turn_complete(self, turn: Turn) -> bool:
        """Asked after each objective."""
        return turn.passed == turn.target

    def verdict(self, match: Match) -> tuple[tuple[Seat, ...], Reason]:
        """The winners of a match whose turns have all been played, and why they won."""
        leaders = match.leaders()
        if not self.is_contest:
            return tuple(leaders), Reason.TRAINING
        return tuple(leaders), Reason.SHARED if self.are_rivals(match, leaders) else Reason.POINTS

    def are_rivals(self, match: Match, seats: list[Seat]) -> bool:
        return sum(team[0] in seats for team in self.teams(len(match.seats))) > 1

    # What is ranked.
    is_ranked: ClassVar[bool] = True
    """Whether it has a score sheet, records and standings."""
    is_one_off: ClassVar[bool] = False
    """Whether its room is made for these cards alone, and not to come back to."""
    ranks_whole_turns: ClassVar[bool] = True
    """Whether a turn's points can be a record."""
    ranks_objectives: ClassVar[bool] = True
    """Whether its objectives are alike enough for a quickest one, and for a player's pace."""


def pairs_of(letters: str) -> list[Pair]:
    """From a text such as "AB CD"."""
    return [("ABCDEF".index(pair[0]), "ABCDEF".index(pair[1])) for pair in letters.split()]


def in_rounds(pairs: list[Pair], at_once: int = 1) -> list[Round]:
    return [tuple(pairs[start : start + at_once]) for start in range(0, len(pairs), at_once)]


def level_points(rounds: list[Round], players: int) -> list[int]:
    """The numbers of rounds after which all have built equally often."""
    built, points = [0] * players, [0]
    for number, pairs in enumerate(rounds, start=1):
        for seat in {seat for pair in pairs for seat in pair}:
            built[seat] += 1
        if min(built) == max(built):
            points.append(number)
    return points
