"""What the server sends. On the wire each message also has its `type`."""

from typing import Any, TypeAlias

import msgspec
from msgspec import UNSET, Struct, UnsetType, field

from app.model.person import Look
from app.model.turn import PlayerId
from app.protocol.commands import Phrase, Reaction
from app.protocol.errors import ErrorCode, RefusalError
from app.protocol.patches import Change
from app.protocol.records import BestTurn, NewRecord
from app.protocol.views import (
    BoardView,
    Cells,
    ChatLine,
    HandView,
    MatchView,
    PlanView,
    PlayerView,
    RevisitView,
    SettingsView,
    VoicePeer,
    WatcherView,
)
from app.rules.blocks import Block
from app.rules.space import Cell
from app.translatable import Translate


class State(Struct, frozen=True, tag="state"):
    seq: int
    you: PlayerId
    title: str | None
    host: PlayerId
    settings: SettingsView
    practice: bool
    locked: bool
    hides_code: bool
    players: list[PlayerView]
    watchers: list[WatcherView]
    removed: tuple[PlayerId, ...]
    labels: dict[PlayerId, str]
    looks: dict[PlayerId, Look]
    stand_ins: dict[PlayerId, PlayerId]
    visiting_bot: PlayerId | None
    awaits_friend: bool
    eager: list[PlayerId]
    plan: PlanView | None
    match: MatchView | None
    stalled: bool
    version: str
    record: BestTurn | None
    new_records: list[NewRecord]
    revisit: RevisitView | None
    holds: list[HandView]
    voices: list[VoicePeer]
    chat: list[ChatLine] | UnsetType = UNSET


class Patch(Struct, frozen=True, tag="patch"):
    """In place of a state, for a socket that asked."""

    changes: list[Change]
    chat: list[ChatLine] | UnsetType = UNSET


class Moved(BoardView, frozen=True, tag="board"):
    seq: int
    turn: int
    command: str | None


class Held(HandView, frozen=True, tag="hold"):
    pass


class Reacted(Struct, frozen=True, tag="reaction"):
    by: PlayerId
    reaction: Reaction


class Said(Struct, frozen=True, tag="said"):
    turn: int
    by: PlayerId
    phrase: Phrase
    block: Block | None


class Asked(Struct, frozen=True, tag="asked"):
    turn: int
    by: PlayerId
    row: int
    column: int


class Pointed(Struct, frozen=True, tag="pointed"):
    turn: int
    by: PlayerId
    cell: Cell | None
    block: Block | None


class Chatted(ChatLine, frozen=True, tag="chat"):
    seq: int


class IceServer(Struct, frozen=True):
    """As `RTCPeerConnection` takes it."""

    urls: str | list[str]
    username: str | UnsetType = UNSET
    credential: str | UnsetType = UNSET


class VoiceJoined(Struct, frozen=True, tag="voice_joined"):
    peer: int
    ice_servers: list[IceServer]
    relay_only: bool


class Signalled(Struct, frozen=True, tag="signal", kw_only=True):
    sender: int = field(name="from")
    data: dict[str, Any]


class OpenTry(Struct, frozen=True, tag="open_try"):
    """The reader's first try at this room's card is open in another room."""

    room: str


class ShownHow(Struct, frozen=True, tag="shown_how"):
    objective: int
    pile: Cells
    board: Cells
    by: PlayerId


class Invited(Struct, frozen=True, tag="invited"):
    """The reader's partner has opened a practice room."""

    by: PlayerId
    room: str


class Ack(Struct, frozen=True, tag="ack"):
    id: str
    seq: int


class Refused(Struct, frozen=True, tag="error"):
    id: str | None
    code: ErrorCode
    message: str

    @classmethod
    def of(cls, command_id: str | None, refusal: RefusalError, translate: Translate) -> "Refused":
        return cls(command_id, refusal.code, refusal.explain(translate).message)


Message: TypeAlias = (
    State
    | Patch
    | Moved
    | Held
    | Reacted
    | Said
    | Asked
    | Pointed
    | Chatted
    | VoiceJoined
    | Signalled
    | OpenTry
    | ShownHow
    | Invited
    | Ack
    | Refused
)

_encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder[Message](Message).decode


def encode(message: Message) -> str:
    return _encode(message).decode()
