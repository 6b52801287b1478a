"""What a client sends. On the wire each command also has its `type` and an `id`."""

from enum import StrEnum
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from app.model.bots import BotPace, Manner
from app.model.settings import Format, Settings
from app.model.turn import Choice, PlayerId
from app.rules.blocks import Block
from app.rules.space import Cell


class Phrase(StrEnum):
    """What a builder can say in one tap. Each reader's page puts it into their own language."""

    CANT_SEE = "cant_see"
    LEAVE_THAT = "leave_that"
    SIDE_RIGHT = "side_right"
    SIDE_WRONG = "side_wrong"
    WAIT = "wait"
    YES = "yes"
    NO = "no"

    YOUR_TURN = "your_turn"
    MY_TURN = "my_turn"
    MAY_I_MOVE = "may_i_move"
    MAY_I_MOVE_SOME = "may_i_move_some"
    STUCK = "stuck"
    HELP_ME = "help_me"
    CALL_A_SQUARE = "call_a_square"
    BECAUSE_MINE = "because_mine"
    BECAUSE_YOURS = "because_yours"
    BECAUSE_NOT_MINE = "because_not_mine"
    BECAUSE_HIDDEN = "because_hidden"


Index: TypeAlias = Annotated[int, Meta(ge=0, le=3)]


class Reaction(StrEnum):
    APPLAUSE = "applause"
    WOW = "wow"
    LAUGH = "laugh"
    HURRY = "hurry"
    HEART = "heart"


class Leave(Struct, frozen=True, tag="leave"):
    pass


class SetRole(Struct, frozen=True, tag="set_role"):
    player: PlayerId
    role: Literal["player", "watcher", "waiting"]


class TakeSeat(Struct, frozen=True, tag="take_seat"):
    player: PlayerId | None = None
    """Whose. By default, one's own from whoever holds it."""


MemberCommand: TypeAlias = Leave | SetRole | TakeSeat


class Configure(Struct, frozen=True, tag="configure"):
    settings: Settings
    format: Format | None = None


class Reorder(Struct, frozen=True, tag="reorder"):
    order: tuple[PlayerId, ...]


class Shuffle(Struct, frozen=True, tag="shuffle"):
    pass


class Kick(Struct, frozen=True, tag="kick"):
    player: PlayerId


class Readmit(Struct, frozen=True, tag="readmit"):
    player: PlayerId


class Lock(Struct, frozen=True, tag="lock"):
    locked: bool


class HandOver(Struct, frozen=True, tag="hand_over"):
    player: PlayerId


class Start(Struct, frozen=True, tag="start"):
    pass


class Finish(Struct, frozen=True, tag="finish"):
    pass


class EndAfterRound(Struct, frozen=True, tag="end_after_round"):
    pass


class HideCode(Struct, frozen=True, tag="hide_code"):
    hidden: bool


class SetTitle(Struct, frozen=True, tag="set_title"):
    title: str | None


class EndTurn(Struct, frozen=True, tag="end_turn"):
    turn: int


class Substitute(Struct, frozen=True, tag="substitute"):
    player: PlayerId
    substitute: PlayerId


class AddBot(Struct, frozen=True, tag="add_bot"):
    pace: BotPace | None = None
    replaces: PlayerId | None = None
    builds: Manner | None = None


class SetPace(Struct, frozen=True, tag="set_pace"):
    player: PlayerId
    pace: BotPace
    builds: Manner | None = None


HostCommand: TypeAlias = (
    Configure
    | Reorder
    | Shuffle
    | Kick
    | Readmit
    | Lock
    | HandOver
    | Start
    | Finish
    | EndAfterRound
    | HideCode
    | SetTitle
    | EndTurn
    | Substitute
    | AddBot
    | SetPace
)


class Place(Struct, frozen=True, tag="place"):
    objective: int
    block: Block
    cells: tuple[Cell, ...]


class Remove(Struct, frozen=True, tag="remove"):
    objective: int
    block: Block


class Slide(Struct, frozen=True, tag="slide"):
    objective: int
    direction: Literal["north", "south", "east", "west"]


class Undo(Struct, frozen=True, tag="undo"):
    objective: int


class Ready(Struct, frozen=True, tag="ready"):
    pass


class Done(Struct, frozen=True, tag="done"):
    objective: int
    revision: int


class NotDone(Struct, frozen=True, tag="not_done"):
    objective: int


class Agree(Struct, frozen=True, tag="agree"):
    objective: int
    choice: Choice


class Decline(Struct, frozen=True, tag="decline"):
    objective: int


class CallOut(Struct, frozen=True, tag="call"):
    objective: int
    row: Index
    column: Index


MoveCommand: TypeAlias = Place | Remove | Slide | Undo


BuilderCommand: TypeAlias = MoveCommand | Ready | Done | NotDone | Agree | Decline | CallOut


class Hold(Struct, frozen=True, tag="hold"):
    objective: int
    block: Block | None = None
    cells: tuple[Cell, ...] | None = None


class Say(Struct, frozen=True, tag="say"):
    objective: int
    phrase: Phrase
    block: Block | None = None


class Ask(Struct, frozen=True, tag="ask"):
    """What does the partner's card show opposite this square of the asker's?"""

    objective: int
    row: Index
    column: Index


class Point(Struct, frozen=True, tag="point"):
    objective: int
    cell: tuple[Index, Index, Index] | None = None
    block: Block | None = None


Gesture: TypeAlias = Hold | Say | Ask | Point


class Sync(Struct, frozen=True, tag="sync"):
    pass


class Ping(Struct, frozen=True, tag="ping"):
    pass


class Here(Struct, frozen=True, tag="here"):
    """Only says that its person has pressed something."""


class Watch(Struct, frozen=True, tag="watch"):
    player: PlayerId


class React(Struct, frozen=True, tag="react"):
    reaction: Reaction


TransientCommand: TypeAlias = Sync | Ping | Here | Watch | React


class ShowHow(Struct, frozen=True, tag="show_how"):
    objective: int


class FinishIt(Struct, frozen=True, tag="finish_it"):
    """Opens a missed objective again, makes a move in it, or leaves it."""

    objective: int
    move: Place | Remove | Slide | None = None
    stop: bool = False


AfterAMiss: TypeAlias = ShowHow | FinishIt


class Play(Struct, frozen=True, tag="play"):
    """One press, from which the server works out the steps to the next match."""

    company: Literal["alone", "friend", "bot"] | None = None
    settings: Settings | None = None


class Chat(Struct, frozen=True, tag="chat"):
    text: str


class SetVoice(Struct, frozen=True, tag="voice"):
    on: bool
    muted: bool = False
    relay: bool = False
    no_webrtc: bool = False


class SendSignal(Struct, frozen=True, tag="signal"):
    to: int
    data: dict[str, Any]


StoredCommand: TypeAlias = MemberCommand | HostCommand | BuilderCommand
"""Those that `decide` turns into events."""

Command: TypeAlias = (
    StoredCommand | Play | AfterAMiss | Gesture | TransientCommand | Chat | SetVoice | SendSignal
)
