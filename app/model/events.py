"""What can happen in a room.

Events hold outcomes, not requests, so applying one never consults the rules and an old match
replays after the rules change. They name people by id alone.

A released name and its fields never change, whatever the class is called. To change an event, add
one under a new name and keep the old one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias, TypeVar, dataclass_transform

from app.model.bots import BotPace, Manner
from app.model.practice import Practice
from app.model.settings import Format, Settings
from app.model.state import Reason, Role, Status
from app.model.turn import (
    Action,
    Choice,
    Ending,
    Outcome,
    PauseReason,
    PlayerId,
    Seat,
    TurnKind,
)
from app.rules.blocks import Block, Blocks, Level
from app.rules.checking import Fault
from app.rules.faces import Objective
from app.rules.space import Mask

T = TypeVar("T")

STORED_NAMES: dict[type, str] = {}


@dataclass_transform(frozen_default=True)
def _stored_as(name: str) -> Callable[[type[T]], type[T]]:
    def register(fields: type[T]) -> type[T]:
        event = dataclass(frozen=True, slots=True)(fields)
        STORED_NAMES[event] = name
        return event

    return register


@_stored_as("host_changed.1")
class HostChanged:
    host: PlayerId


@_stored_as("host_replaced.1")
class HostReplaced:
    """As `HostChanged`, while earlier hosts can still come back to the role."""

    host: PlayerId
    absent_hosts: tuple[PlayerId, ...]


@_stored_as("settings_changed.1")
class SettingsChanged:
    settings: Settings


@_stored_as("format_chosen.1")
class FormatChosen:
    format: Format | None


@_stored_as("practice_changed.1")
class PracticeChanged:
    practice: Practice | None


@_stored_as("role_taken.1")
class RoleTaken:
    """Someone joined, or a member's role changed."""

    player: PlayerId
    role: Role


@_stored_as("bot_paced.1")
class BotPaced:
    """A bot is about to join, or its pace changed."""

    player: PlayerId
    pace: BotPace


@_stored_as("bot_manner_changed.1")
class BotMannerChanged:
    player: PlayerId
    builds: Manner


@_stored_as("member_left.1")
class MemberLeft:
    player: PlayerId


@_stored_as("players_merged.1")
class PlayersMerged:
    """Two ids are one person, who goes by `into` from here on."""

    alias: PlayerId
    into: PlayerId
    swaps_seats: bool
    """If both have a seat: whether the person goes on in that of `alias`."""


@_stored_as("ban_changed.1")
class BanChanged:
    player: PlayerId
    banned: bool


@_stored_as("order_changed.1")
class OrderChanged:
    order: tuple[PlayerId, ...]


@_stored_as("lock_changed.1")
class LockChanged:
    locked: bool


@_stored_as("friend_invited.1")
class FriendInvited:
    """The match is to start as soon as a second person is here."""


@_stored_as("bot_visited.1")
class BotVisited:
    """It has joined for the next match alone."""

    player: PlayerId


@_stored_as("idle_changed.1")
class IdleChanged:
    player: PlayerId
    idle: bool


@_stored_as("code_hidden.1")
class CodeHidden:
    hidden: bool


@_stored_as("title_changed.1")
class TitleChanged:
    title: str | None


@_stored_as("match_started.1")
class MatchStarted:
    id: str
    settings: Settings
    seats: tuple[PlayerId, ...]


@_stored_as("match_started.2")
class MatchStartedInMode(MatchStarted):
    mode: str


@_stored_as("card_shared.1")
class CardShared:
    """The match will be dealt this objective, as other rooms are."""

    faces: Objective
    grade: int


@_stored_as("card_withheld.1")
class CardWithheld:
    """Only one of the pair has seen the shared card, so the match is dealt another."""

    seen_by: PlayerId


@_stored_as("seat_changed.1")
class SeatChanged:
    seat: Seat
    player: PlayerId


@_stored_as("seat_added.1")
class SeatAdded:
    player: PlayerId


@_stored_as("absences_changed.1")
class AbsencesChanged:
    """All who are left out of the open round for being away or idle."""

    seats: tuple[Seat, ...]


@_stored_as("medians_changed.1")
class MediansChanged:
    points: tuple[int, ...]
    """By seat, for all the rounds that it has sat out so far."""


@_stored_as("end_asked.1")
class EndAsked:
    """The match ends as soon as all have built equally often."""


@_stored_as("cards_watched.1")
class CardsWatched:
    """These people have no seat, and were here when an objective ended."""

    by: tuple[PlayerId, ...]


@_stored_as("turn_opened.1")
class TurnOpened:
    turn: int
    kind: TurnKind
    south: PlayerId
    north: PlayerId
    limit_ms: int
    target: int | None
    level: Level | None


@_stored_as("objective_dealt.1")
class ObjectiveDealt:
    turn: int
    objective: int
    half: int
    level: Level
    faces: Objective


@_stored_as("objective_dealt.2")
class GradedObjectiveDealt(ObjectiveDealt):
    grade: int
    blocks: Blocks


@_stored_as("objective_ended.1")
class ObjectiveEnded:
    turn: int
    outcome: Outcome
    points: int
    used_ms: int


@_stored_as("turn_ended.1")
class TurnEnded:
    turn: int
    ending: Ending
    used_ms: int


@_stored_as("match_ended.1")
class MatchEnded:
    status: Status
    winners: tuple[Seat, ...]
    reason: Reason


@_stored_as("ready_changed.1")
class ReadyChanged:
    turn: int
    by: PlayerId
    ready: bool


@_stored_as("countdown_started.1")
class CountdownStarted:
    turn: int


@_stored_as("countdown_ended.1")
class CountdownEnded:
    turn: int


@_stored_as("turn_paused.1")
class TurnPaused:
    turn: int
    reason: PauseReason
    used_ms: int


@_stored_as("clock_ran_on.1")
class ClockRanOn:
    """From this reading, although the turn is paused."""

    turn: int
    used_ms: int


@_stored_as("limit_changed.1")
class LimitChanged:
    turn: int
    limit_ms: int


@_stored_as("board_changed.1")
class BoardChanged:
    turn: int
    by: PlayerId
    action: Action
    block: Block | None
    moved: dict[Block, Mask | None]
    """Where each block that moved came to rest. None is the tray."""


@_stored_as("done_changed.1")
class DoneChanged:
    turn: int
    by: PlayerId
    done: bool


@_stored_as("check_failed.1")
class CheckFailed:
    turn: int
    faults: tuple[Fault, ...]


@_stored_as("choice_proposed.1")
class ChoiceProposed:
    turn: int
    by: PlayerId
    choice: Choice


@_stored_as("choice_declined.1")
class ChoiceDeclined:
    turn: int
    by: PlayerId


@_stored_as("sides_swapped.1")
class SidesSwapped:
    turn: int


@_stored_as("block_shown.1")
class BlockShown:
    turn: int
    block: Block
    place: Mask


@_stored_as("square_called.1")
class SquareCalled:
    turn: int
    by: PlayerId
    row: int
    column: int


@_stored_as("call_dropped.1")
class CallDropped:
    """A builder's oldest call makes way for a new one."""

    turn: int
    by: PlayerId
    row: int
    column: int


RoomEvent: TypeAlias = (
    HostChanged
    | HostReplaced
    | SettingsChanged
    | FormatChosen
    | PracticeChanged
    | RoleTaken
    | BotPaced
    | BotMannerChanged
    | MemberLeft
    | PlayersMerged
    | BanChanged
    | OrderChanged
    | LockChanged
    | FriendInvited
    | BotVisited
    | IdleChanged
    | CodeHidden
    | TitleChanged
)
MatchEvent: TypeAlias = (
    CardShared
    | CardWithheld
    | SeatChanged
    | SeatAdded
    | AbsencesChanged
    | MediansChanged
    | EndAsked
    | CardsWatched
    | TurnOpened
    | ObjectiveDealt
    | GradedObjectiveDealt
    | ObjectiveEnded
    | TurnEnded
    | MatchEnded
)
TableEvent: TypeAlias = (
    BoardChanged
    | ReadyChanged
    | CountdownStarted
    | CountdownEnded
    | TurnPaused
    | ClockRanOn
    | LimitChanged
    | DoneChanged
    | CheckFailed
    | ChoiceProposed
    | ChoiceDeclined
    | SidesSwapped
    | BlockShown
    | SquareCalled
    | CallDropped
)
Event: TypeAlias = RoomEvent | MatchStarted | MatchStartedInMode | MatchEvent | TableEvent
