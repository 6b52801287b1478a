"""The table as the bot sees it, read from the messages that any player gets.

The bot thinks from its own seat: whichever side it has, it is `MINE` and its partner `THEIRS`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from app.model.bots import BotPace, Manner
from app.model.settings import STANDING_CALLS, Calls
from app.model.turn import Action, Choice, Phase, PlayerId
from app.protocol.messages import Held, Message, Moved, State
from app.protocol.views import BoardView, HandView, TurnView
from app.rules.blocks import Block, Blocks
from app.rules.board import Board
from app.rules.clues import Clues, Spot, clues_of_face
from app.rules.faces import Side, face_of
from app.rules.space import SIZE, Cell, Mask, cells_of, footholds, mask_of

MINE, THEIRS = Side.SOUTH, Side.NORTH


class LastAct(NamedTuple):
    number: int
    action: Action
    by_partner: bool
    block: Block | None


@dataclass(frozen=True, slots=True)
class Table:
    task: tuple[str, int, int, str]
    """Match, turn, objective and partner. What was learnt holds while these stay the same."""
    objective: int
    phase: Phase
    side: Side
    blocks: Blocks
    with_bot: bool
    sharing: bool
    """Whether it leaves half of the work to its partner. Only a person needs that."""
    card: Clues
    """Its own face. Empty unless it is building."""
    told: Clues
    """The partner's calls that stand, oldest first."""
    called: tuple[Spot, ...]
    """Its own calls that stand, oldest first."""
    calls_fade: bool
    board: Board
    revision: int
    ready: bool
    done: bool
    partner_done: bool
    proposed: Choice | None
    partner_proposed: Choice | None
    their_side_failed: bool
    last: LastAct | None
    held: Block | None
    """The block in the partner's hand."""
    hover: Mask

    @property
    def next_to_fade(self) -> Spot | None:
        """The call of its own that one more would replace."""
        is_full = self.calls_fade and len(self.called) >= STANDING_CALLS
        return self.called[0] if is_full else None

    def suits_me(self, board: Board) -> bool:
        """Whether a check could find fault only with the partner's side."""
        has_gap = board.occupied & ~footholds(board.occupied)
        return len(board) == len(self.blocks) and not has_gap and showing(board, MINE) == self.card

    def own_cell(self, cell: Sequence[int]) -> Cell:
        """From the coordinates of the interface."""
        return _turned([cell], self.side)[0]

    def cells(self, mask: Mask) -> tuple[Cell, ...]:
        """In the coordinates of the interface."""
        return tuple(_turned(cells_of(mask), self.side))


class TableReader:
    def __init__(self) -> None:
        self._state: State | None = None
        self._turn: TurnView | None = None
        self._hand: HandView | None = None
        self.pace = BotPace.STEADY

    def is_partner(self, player: PlayerId) -> bool:
        state, turn = self._state, self._turn
        return bool(state and turn and player != state.you and player in (turn.south, turn.north))

    def take(self, message: Message) -> None:
        match message:
            case State(you=me):
                self._state, turn = message, message.match.turn if message.match else None
                self._turn = turn if turn and me in (turn.south, turn.north) else None
                self._hand = next((h for h in message.holds if self.is_partner(h.by)), None)
                self.pace = _pace_of(me, message) or self.pace
            case Moved() if self._turn and message.turn == self._turn.number:
                changed = {name: getattr(message, name) for name in BoardView.__struct_fields__}
                self._turn = replace(self._turn, **changed)
            case Held() if self.is_partner(message.by):
                self._hand = message
            case _:
                pass

    def table(self) -> Table | None:
        """None unless the bot is one of a table's builders."""
        state, turn, hand = self._state, self._turn, self._hand
        if not (state and state.match and turn):
            return None
        me, last = state.you, turn.last
        side, partner = (Side.SOUTH, turn.north) if turn.south == me else (Side.NORTH, turn.south)
        with_bot = _pace_of(partner, state) is not None
        shares = any(one.id == me and one.builds is Manner.SHARE for one in state.players)
        return Table(
            task=(state.match.id, turn.number, turn.objective, partner),
            objective=turn.objective,
            phase=turn.phase,
            side=side,
            with_bot=with_bot,
            card=clues_of_face(MINE, turn.face or ()),
            told={Spot(THEIRS, c.row, c.column): c.block for c in turn.calls if c.by != me},
            calls_fade=state.match.settings.calls is Calls.FEW,
            blocks=turn.blocks,
            sharing=shares and not with_bot,
            called=tuple(Spot(MINE, c.row, c.column) for c in turn.calls if c.by == me),
            board=Board({b: mask_of(_turned(cells, side)) for b, cells in turn.board.items()}),
            revision=turn.revision,
            ready=me in turn.ready,
            done=me in turn.done,
            partner_done=partner in turn.done,
            proposed=turn.proposals.get(me),
            partner_proposed=turn.proposals.get(partner),
            their_side_failed=f"{side.opposite}_face" in turn.faults,
            last=LastAct(last.count, last.action, last.by == partner, last.block) if last else None,
            held=hand.block if hand else None,
            hover=mask_of(_turned(hand.cells or (), side)) if hand else 0,
        )


def showing(board: Board, side: Side) -> Clues:
    return clues_of_face(side, face_of(board, side))


def spots_of(block: Block, face: Clues) -> frozenset[Spot]:
    return frozenset(spot for spot, square in face.items() if square is block)


def spot_of(cell: Cell) -> Spot:
    """The square of its own card whose line of sight runs through the cell."""
    x, _, z = cell
    return Spot(MINE, SIZE - 1 - z, x)


def fills_outline(view: Clues, card: Clues) -> bool:
    """Whether the partner's view has the shape that both cards share."""
    return all(bool(view[opposite(spot)]) == bool(square) for spot, square in card.items())


def opposite(spot: Spot) -> Spot:
    """The other end of the same line of sight."""
    return Spot(spot.side.opposite, spot.row, SIZE - 1 - spot.column)


def _turned(cells: Iterable[Sequence[int]], side: Side) -> list[Cell]:
    """Half a turn if the bot sits north. It is its own inverse."""
    last = SIZE - 1
    return [(x, y, z) if side is MINE else (last - x, last - y, z) for x, y, z in cells]


def _pace_of(player: PlayerId, state: State) -> BotPace | None:
    return next((one.bot for one in state.players if one.id == player), None)
