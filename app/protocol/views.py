"""The parts that a state is made of. Nothing reaches a client unless it is named here."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from msgspec import Struct

from app.model.bots import BotPace, Manner
from app.model.days import Day
from app.model.settings import Calls, Deck, Format, Option
from app.model.state import Reason, Status
from app.model.turn import (
    Action,
    Choice,
    Ending,
    Outcome,
    PauseReason,
    Phase,
    PlayerId,
    Seat,
    TurnKind,
)
from app.protocol.errors import Explanation
from app.rules.blocks import Block, Level
from app.rules.checking import Fault
from app.rules.faces import Face
from app.rules.space import Cell

Cells: TypeAlias = dict[Block, tuple[Cell, ...]]
NamedRound: TypeAlias = list[tuple[PlayerId, PlayerId]]
"""The pairs that build at the same time, each south first."""


# A dataclass, so that the history routes can answer with it too.
@dataclass(frozen=True, slots=True)
class SettingsView:
    rules: str
    level: Deck
    turn_seconds: int | None
    target: int | None
    turns: int | None
    together: bool
    open_cards: bool
    hints: bool
    calls: Calls
    same_cards: bool
    meetings: int | None
    onlookers: bool
    day: Day | None
    stage: int | None
    warm_up: bool
    rounds: int | None
    seconds: int


Lesson: TypeAlias = Literal["stack", "turn", "move", "call", "hide"]


@dataclass(frozen=True, slots=True)
class StageView:
    number: int
    title: str
    advice: str
    lesson: Lesson | None
    blocks: tuple[Block, ...]
    grade: int
    objectives: int
    seconds: int | None
    calls: Calls
    """For two people."""
    par_ms: tuple[int, int]
    """For the second star, and the third."""
    is_last: bool


class ModeView(Struct, frozen=True):
    """What a page needs to show a mode that it has never heard of."""

    name: str
    title: str
    briefing: str | None
    contest: bool
    ranked: bool
    substitutes: bool
    for_one_or_two: bool
    seats: int
    finish: str
    finished: str
    link: str | None
    table_rules: str


class ModeOffer(Struct, frozen=True):
    """A value that the `rules` setting can take."""

    name: str
    title: str
    hint: str
    excludes: list[Option]
    playable: bool
    for_one_or_two: bool


class OfferView(Struct, frozen=True):
    name: str
    title: str
    hint: str
    minutes: int | None
    lengths: list[int]
    settings: SettingsView


class PlanView(Struct, frozen=True):
    """The match that would start now."""

    mode: ModeView
    teams: list[tuple[Seat, ...]]
    obstacle: Explanation | None
    alphabetical: bool
    rounds: list[NamedRound]
    minutes: int | None
    format: Format | None
    offers: list[OfferView]
    modes: list[ModeOffer]
    stage: StageView | None


class PlayerView(Struct, frozen=True):
    id: PlayerId
    name: str
    online: bool
    idle: bool
    bot: BotPace | None
    builds: Manner | None


class WatcherView(Struct, frozen=True):
    id: PlayerId
    name: str
    queued: bool


class ActView(Struct, frozen=True):
    count: int
    action: Action
    by: PlayerId | None
    block: Block | None


class BoardView(Struct, frozen=True):
    """The part of a table that a move changes."""

    board: Cells
    placed: int
    revision: int
    done: tuple[PlayerId, ...]
    can_undo: list[PlayerId]
    proposals: dict[PlayerId, Choice]
    last: ActView | None


class TableView(BoardView, frozen=True):
    number: int
    kind: TurnKind
    phase: Phase
    south: PlayerId
    north: PlayerId
    ready: tuple[PlayerId, ...]
    pause_reason: PauseReason | None
    countdown_ms: int | None
    remaining_ms: int | None
    elapsed_ms: int
    counts_down: bool
    running: bool
    target: int | None
    to_beat_ms: int | None
    points: int
    passed: int
    objective: int
    half: int
    level: Level | None
    faults: tuple[Fault, ...]
    choices: list[Choice]


class Faces(Struct, frozen=True):
    south: Face
    north: Face


class CallView(Struct, frozen=True):
    by: PlayerId
    row: int
    column: int
    block: Block | None


class ShownView(Struct, frozen=True):
    block: Block
    cells: tuple[Cell, ...]


class TurnView(TableView, frozen=True):
    """A table, with those of its secrets that one viewer may see."""

    face: Face | None
    faces: Faces | None
    calls: list[CallView]
    shown: ShownView | None
    blocks: tuple[Block, ...]
    grade: int | None


class ResultView(Struct, frozen=True):
    number: int
    kind: TurnKind
    south: PlayerId
    north: PlayerId
    seats: tuple[Seat, Seat]
    builders: list[PlayerId]
    round: int
    points: int
    passed: int
    last_pass_ms: int
    ending: Ending


class RevealView(Struct, frozen=True):
    turn: int
    objective: int
    south: PlayerId
    north: PlayerId
    faces: Faces
    blocks: tuple[Block, ...]
    board: Cells
    faults: tuple[Fault, ...]
    outcome: Outcome
    points: int
    time_ms: int


class RevisitView(Struct, frozen=True):
    objective: int
    south: PlayerId
    north: PlayerId
    faces: Faces
    blocks: tuple[Block, ...]
    board: Cells
    passed: bool


class TiebreakView(Struct, frozen=True):
    passed: int
    time_ms: int


class MatchView(Struct, frozen=True):
    id: str
    mode: ModeView
    status: Status
    settings: SettingsView
    practice: bool
    seats: tuple[PlayerId, ...]
    builders: list[list[PlayerId]]
    replaced: list[PlayerId]
    held_for: dict[PlayerId, PlayerId]
    deals_in: bool
    is_ending: bool
    medians: dict[PlayerId, int]
    seen_by: PlayerId | None
    teams: list[tuple[Seat, ...]]
    scores: dict[PlayerId, int]
    winners: list[PlayerId]
    reason: Reason | None
    tiebreak: dict[PlayerId, TiebreakView]
    party_bands_ms: list[int]
    scheduled_turns: int | None
    round: int
    round_start: int
    scheduled_rounds: int | None
    turns: list[ResultView]
    tables: list[TableView]
    turn: TurnView | None
    upcoming: list[NamedRound]
    reveals: list[RevealView]
    stage: StageView | None
    stars: int


class HandView(Struct, frozen=True):
    """The block in a builder's hand, and where it hovers."""

    turn: int
    by: PlayerId
    block: Block | None
    cells: tuple[Cell, ...] | None


class VoicePeer(Struct, frozen=True, omit_defaults=True):
    peer: int
    player: PlayerId
    muted: bool
    relay: bool = False
    """Whether it uses the sound socket."""
    no_webrtc: bool = False


class ChatLine(Struct, frozen=True):
    number: int
    by: PlayerId
    name: str
    text: str
