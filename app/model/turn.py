"""One pair at one table, or one person on both sides of it. Times are in milliseconds.

A turn is self-contained, since several can run at once.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct, field

from app.rules.blocks import Block, Blocks, Level
from app.rules.board import Board
from app.rules.checking import Fault
from app.rules.faces import Objective, Side
from app.rules.space import Mask


@dataclass(frozen=True, slots=True)
class Clock:
    limit: int
    banked: int = 0
    """Time used before the current run."""
    running_since: int | None = None

    def used(self, now: int) -> int:
        if self.running_since is None:
            return self.banked
        return min(self.limit, self.banked + max(0, now - self.running_since))

    def remaining(self, now: int) -> int:
        return self.limit - self.used(now)

    @property
    def runs_out_at(self) -> int | None:
        if self.running_since is None:
            return None
        return self.running_since + self.limit - self.banked

    def started(self, now: int) -> "Clock":
        return self if self.running_since is not None else Clock(self.limit, self.banked, now)

    def with_limit(self, limit: int) -> "Clock":
        return Clock(limit, self.banked, self.running_since)

    def stopped(self, used: int) -> "Clock":
        return Clock(self.limit, used)


PlayerId: TypeAlias = str

Seat: TypeAlias = int
"""0 for A, 1 for B… Schedules and scores belong to seats, since a seat can change hands."""

COUNTDOWN_MS = 3000


class TurnKind(StrEnum):
    REGULAR = "regular"
    TIEBREAK = "tiebreak"
    WARM_UP = "warm_up"


class Phase(StrEnum):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    CHOOSING = "choosing"
    BUILDING = "building"
    PAUSED = "paused"

    @property
    def needs_ready(self) -> bool:
        return self is Phase.WAITING or self is Phase.PAUSED


class Choice(StrEnum):
    """What two builders can agree on."""

    DISCARD = "discard"
    GIVE_UP = "give_up"
    ROTATE = "rotate"
    PAUSE = "pause"
    CLEAR = "clear"
    EASY = "easy"
    HARD = "hard"
    SHOW_BLOCK = "show_block"


class PauseReason(StrEnum):
    AGREED = "agreed"
    ABSENCE = "absence"
    RESTART = "restart"
    OUTAGE = "outage"
    """Only ever in the log: the same change ends it."""


class Outcome(StrEnum):
    """How an objective ended."""

    PASSED = "passed"
    FAILED = "failed"
    DISCARDED = "discarded"
    GIVEN_UP = "given_up"
    OUT_OF_TIME = "out_of_time"
    STOPPED = "stopped"


class Ending(StrEnum):
    """How a turn ended."""

    OUT_OF_TIME = "out_of_time"
    COMPLETED = "completed"
    STOPPED = "stopped"


class Action(StrEnum):
    PLACE = "place"
    REMOVE = "remove"
    SLIDE = "slide"
    UNDO = "undo"
    CLEAR = "clear"
    CHECK = "check"
    DECLINE = "decline"
    ROTATE = "rotate"


class Act(Struct, frozen=True):
    """The latest thing to happen at a table, for screens to announce."""

    count: int
    action: Action
    by: PlayerId | None = None
    block: Block | None = None


class Move(Struct, frozen=True):
    """A builder's last move, kept so that they can take it back."""

    block: Block | None
    before: Board
    after: Board


class Call(Struct, frozen=True):
    """A square of the caller's face that they have told their partner."""

    by: PlayerId
    row: int
    column: int


class Turn(Struct, frozen=True):
    number: int
    kind: TurnKind
    south: PlayerId
    north: PlayerId
    clock: Clock
    target: int | None
    """In a timed turn, the number of objectives that ends it."""
    level: Level | None
    objective: int
    phase_since: int
    phase: Phase = Phase.WAITING
    pause_reason: PauseReason | None = None
    ready: tuple[PlayerId, ...] = ()
    ready_since: int = 0
    former: dict[PlayerId, Seat] = field(default_factory=dict)
    """Builders who gave up their seat after this turn's first card."""
    bot_changed: bool = False
    """Whether a bot at this table was given another pace or manner after the first card."""

    was_helped: bool = False
    """Whether it has been shown a block, in any objective."""
    built_by: tuple[PlayerId, ...] = ()
    """Everyone who has passed an objective at this table, earliest first."""
    points: int = 0
    passed: int = 0
    last_pass_ms: int = 0

    dealt: int = 0
    """How many objectives this table has had."""
    half: int = 0
    place: int = 0
    """Of its objective in the deck: 1 and 2 are the first card's halves, 3 and 4 the second's."""
    blocks: Blocks = ()
    grade: int | None = None
    faces: Objective | None = None
    dealt_ms: int = 0
    rotated: bool = False
    faults: tuple[Fault, ...] = ()
    calls: tuple[Call, ...] = ()
    shown: tuple[Block, Mask] | None = None
    """Where the pair has been shown that a block goes."""
    move_count: int = 0
    failed_checks: int = 0

    board: Board = field(default_factory=Board)
    revision: int = 0
    done: tuple[PlayerId, ...] = ()
    proposals: dict[PlayerId, Choice] = field(default_factory=dict)
    moves: dict[PlayerId, Move] = field(default_factory=dict)
    last: Act | None = None

    @property
    def is_alone(self) -> bool:
        return self.south == self.north

    @property
    def builders(self) -> tuple[PlayerId, ...]:
        return (self.south,) if self.is_alone else (self.south, self.north)

    @property
    def has_begun(self) -> bool:
        """Whether a card has been dealt."""
        return self.dealt > 0

    @property
    def is_under_way(self) -> bool:
        """Whether time counts: in a countdown, in play, or in a pause that stops no clock."""
        return not self.phase.needs_ready or self.clock.running_since is not None

    @property
    def is_ready(self) -> bool:
        """Whether both builders are, and only the other tables are awaited."""
        return self.phase is Phase.WAITING and len(self.ready) == 2

    def awaits_only(self, builder: PlayerId) -> bool:
        """Whether this builder's being ready would start play."""
        return self.is_alone or self.partner_of(builder) in self.ready

    def next_place(self, half: int) -> int:
        """A new card skips what is left of this one."""
        return self.place + 1 + (half == 1 and self.place % 2)

    def side_of(self, builder: PlayerId) -> Side:
        return Side.SOUTH if builder == self.south else Side.NORTH

    def partner_of(self, builder: PlayerId) -> PlayerId:
        return self.north if builder == self.south else self.south
