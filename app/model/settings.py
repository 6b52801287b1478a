"""What the host chooses before a match."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Literal, TypeAlias

from app.model.days import Day
from app.rules.blocks import Level

MAX_PLAYERS = 16
DEFAULT_RULES = "rulebook"
STANDING_CALLS = 3
"""For each builder, when calls are few."""

Option: TypeAlias = Literal["mixed", "together", "target", "day", "stage"]
"""The settings that a mode may have no use for. `mixed` is both decks."""


@dataclass(frozen=True, slots=True)
class Format:
    """A kind of match that is refitted as people come and go."""

    offer: str
    minutes: int | None = None
    """In place of the offer's own length."""


@dataclass(frozen=True, slots=True)
class RepeatedTurn:
    """A turn from another room, whose cards a room was made to play."""

    link: str
    """The key of the link that it was offered by."""
    card_set: str
    mode: str
    """Whose rules hold at the table."""


class Deck(StrEnum):
    EASY = "easy"
    HARD = "hard"
    MIXED = "mixed"


class Calls(StrEnum):
    FREE = "free"
    FEW = "few"
    NONE = "none"


DEFAULTS: dict[str, Any] = {"calls": Calls.FEW, "onlookers": True}
"""What a new room has, where that differs from `Settings()`."""


@dataclass(frozen=True, slots=True)
class Settings:
    """Old events are read through these defaults, so they never change. See `DEFAULTS`."""

    rules: str = DEFAULT_RULES
    """The name of a mode."""
    level: Deck = Deck.EASY
    turn_seconds: int | None = None
    target: int | None = None
    turns: int | None = None
    """Training ends by itself after this many turns. Other matches follow their schedule."""
    together: bool = False
    open_cards: bool = False
    hints: bool = False
    """Mark the squares in which a builder's side differs from their card."""
    calls: Calls = Calls.FREE
    same_cards: bool = False
    """Tables that build at once get twins of one objective."""
    meetings: int | None = None
    """In party, how often every two build together."""
    onlookers: bool = False
    """Seated players who are not building see both faces."""
    day: Day | None = None
    """Whose card is played."""
    stage: int | None = None
    """Of the journey, from 1."""
    warm_up: bool = False
    rounds: int | None = None
    """Of a party that builds at once, in place of `meetings`."""
    repeats: RepeatedTurn | None = None
    """Only the server sets it. The room's settings then never change."""

    @property
    def without_format(self) -> "Settings":
        """The deck and the aids alone."""
        return replace(
            self,
            rules=DEFAULT_RULES,
            turn_seconds=None,
            target=None,
            turns=None,
            together=False,
            same_cards=False,
            meetings=None,
            rounds=None,
            day=None,
            stage=None,
        )

    @property
    def fixed_level(self) -> Level | None:
        """The level of every card, or None when the builders choose."""
        return None if self.level is Deck.MIXED else Level(self.level)

    @property
    def options(self) -> list[Option]:
        """Those that are in use."""
        used: dict[Option, object] = {
            "mixed": self.level is Deck.MIXED,
            "together": self.together,
            "target": self.target,
            "day": self.day,
            "stage": self.stage,
        }
        return [option for option, value in used.items() if value]
