"""Two simulated builders who work by eye, to measure the moves that an objective takes.

They take turns, and neither plans ahead. Each puts down whichever block fits best with their own
face and the few squares that they remember being told, and takes back what is in its way. They
use the game's board and its check, and nothing of the grader, the solver or the bot.
"""

from collections import Counter, deque
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from app.rules.blocks import Block, Blocks, positions
from app.rules.board import Board
from app.rules.checking import check
from app.rules.faces import Face, Objective, Side, face_of
from app.rules.space import LAYER, SIZE, Mask, cells_of, footholds, mask_of

MOST_MOVES = 200
"""The pair gives up after so many."""

_REMEMBERED_SQUARES = 8
_SAME_MOVES_BEFORE_STARTING_OVER = 4

# What puts a builder off a move, or draws them to it. The unit is arbitrary.
_PER_BLOCK_IN_THE_WAY = 2.0
_PER_GAP = 2.0
_PER_EARLIER_TRY = 2.0
_PER_CUBE_AT_AN_EDGE = 0.4
_PER_STOREY = 0.3
_PER_SQUARE_SHOWN = -0.5
_NOT_KNOWN_TO_SHOW = 2.5
_RIGHT_ALREADY = 3.0
_WHIM = 0.5
_PER_ROW_FROM_OWN_EDGE = 1.5

_EDGE_ROWS = mask_of((x, y, z) for x in range(SIZE) for y in (0, SIZE - 1) for z in range(SIZE))


class Sight(NamedTuple):
    """The cells behind one square of a face, nearest first, and the colour that it must show."""

    cells: tuple[Mask, ...]
    colour: Block | None


class Idea(NamedTuple):
    reluctance: float
    block: Block
    place: Mask
    in_the_way: set[Block]


def moves_needed(objective: Objective, blocks: Blocks, rng: Random) -> int:
    """The placings and take-backs of one try, or `MOST_MOVES` if the pair gave up."""
    builders = [Builder(side, objective.face(side), blocks, rng) for side in Side]
    rng.shuffle(builders)
    board, moves, idle = Board(), 0, False
    made: Counter[tuple[Block, Mask]] = Counter()
    while moves < MOST_MOVES and check(board, objective, blocks):
        builders.reverse()
        builder, partner = builders
        partner.tell(builder, board)
        idea = builder.best_idea(board)
        if idea and made[idea.block, idea.place] < _SAME_MOVES_BEFORE_STARTING_OVER:
            made[idea.block, idea.place] += 1
            moves += len(idea.in_the_way) + 1
            board = board.with_changes(dict.fromkeys(idea.in_the_way))
            board = board.place(idea.block, cells_of(idea.place))
        elif idea or idle:
            moves += max(len(board), 1)
            board, made = Board(), Counter()
        idle = idea is None
    return min(moves, MOST_MOVES)


def passes_in_silence(
    objective: Objective, blocks: Blocks, rng: Random, mends: bool = False
) -> bool:
    """Each copies their own face, from their own edge, and leaves the other's blocks alone.

    Blocks that neither sees are hidden last. With `mends`, each also rearranges their own.
    """
    builders = [Builder(side, objective.face(side), blocks, rng) for side in Side]
    rng.shuffle(builders)
    board, rests, owners = Board(), 0, dict[Block, Builder]()
    for builder in builders * 20:
        if rests > 3 or not check(board, objective, blocks):
            break
        fixed = {block for block in board if not mends or owners[block] is not builder}
        idea = builder.silent_idea(board, fixed, may_hide=rests > 1)
        rests = 0 if idea else rests + 1
        if idea:
            board = board.with_changes(dict.fromkeys(idea.in_the_way))
            board, owners[idea.block] = board.place(idea.block, cells_of(idea.place)), builder
    return not check(board, objective, blocks)


class Builder:
    def __init__(self, side: Side, face: Face, blocks: Blocks, rng: Random) -> None:
        self._side, self._rng = side, rng
        self._card = _sights(side, face)
        self._heard: deque[Sight] = deque(maxlen=_REMEMBERED_SQUARES)
        self._tries: Counter[tuple[Block, Mask]] = Counter()
        outline = sum(sum(sight.cells) for sight in self._card if sight.colour)
        self._within_outline = {
            block: sorted(mask for mask in positions(block) if not mask & ~outline)
            for block in blocks
        }
        self._places = self._possible_places()

    def tell(self, partner: "Builder", board: Board) -> None:
        """Call one square that shows the wrong colour, if there is one."""
        showing = _sights(self._side, face_of(board, self._side))
        wrong = [
            wanted
            for wanted, shown in zip(self._card, showing, strict=True)
            if shown.colour and wanted != shown and wanted not in partner._heard
        ]
        if wrong:
            partner._heard.append(self._rng.choice(wrong))
            partner._places = partner._possible_places()

    def best_idea(self, board: Board) -> Idea | None:
        idea = min(self._ideas(board), default=None)
        if idea:
            self._tries[idea.block, idea.place] += 1
        return idea

    def silent_idea(self, board: Board, fixed: set[Block], may_hide: bool) -> Idea | None:
        seen, edge = {sight.colour for sight in self._card}, 3 * (self._side is Side.NORTH)

        def reluctance(idea: Idea) -> float:
            depth = sum(abs(y - edge) for _, y, _ in cells_of(idea.place))
            return idea.reluctance + _PER_ROW_FROM_OWN_EDGE * depth

        ideas = (i for i in self._ideas(board) if not fixed & {i.block, *i.in_the_way})
        idea = min((i for i in ideas if may_hide or i.block in seen), key=reluctance, default=None)
        if idea:
            self._tries[idea.block, idea.place] += 1
        return idea

    def _ideas(self, board: Board) -> Iterator[Idea]:
        """Ways to put a wrong or unused block right, or to prop one up with any other."""
        views = {block: self._places[block].get(mask, 0) for block, mask in board.items()}
        loads = {block: _with_all_on_top(block, board) for block in board}
        wrong = [
            block
            for block, places in self._places.items()
            if board.get(block) not in places or views[block] & board.occupied
        ]
        gaps = _gaps(board.occupied) | self._props_wanted(wrong, board)
        colours = Counter(sight.colour for sight in (*self._card, *self._heard))
        for block, places in self._places.items():
            for place, view in places.items():
                if block not in wrong and not (place & gaps or board[block] & gaps << LAYER):
                    continue
                lifted = set(loads.get(block, ()))
                for other, cells in board.items():
                    if cells & (place | view) or place & views[other]:
                        lifted |= loads[other]
                left = board.occupied - sum(board[other] for other in lifted)
                unchanged = place == board.get(block) and lifted == loads[block]
                if unchanged or not place & footholds(left):
                    continue
                reluctance = (
                    _PER_BLOCK_IN_THE_WAY * len(lifted - {block})
                    + _PER_GAP * (_gaps(left | place).bit_count() - (place & gaps).bit_count())
                    + _PER_EARLIER_TRY * self._tries[block, place]
                    + _PER_CUBE_AT_AN_EDGE * (place & _EDGE_ROWS).bit_count()
                    + _PER_STOREY * ((place.bit_length() - 1) // LAYER)
                    + (_PER_SQUARE_SHOWN * colours[block] or _NOT_KNOWN_TO_SHOW)
                    + _RIGHT_ALREADY * (block not in wrong)
                    + _WHIM * self._rng.random()
                )
                yield Idea(reluctance, block, place, lifted - {block})

    def _props_wanted(self, wrong: list[Block], board: Board) -> Mask:
        """The gaps under the blocks that have nowhere free to stand."""
        wanted = 0
        for block in wrong:
            free = [
                place
                for place, view in self._places[block].items()
                if not (place | view) & board.occupied
            ]
            if free and not any(place & footholds(board.occupied) for place in free):
                wanted |= min((_gaps(board.occupied | place) for place in free), key=int.bit_count)
        return wanted

    def _possible_places(self) -> dict[Block, dict[Mask, Mask]]:
        """Where each block could show as it must, and the cells that would hide it there."""
        known = [*self._card, *self._heard]
        places = {}
        for block, masks in self._within_outline.items():
            wanted = [sight.cells for sight in known if sight.colour is block]
            taken = sum({sight.cells[0] for sight in known if sight.colour is not block})
            places[block] = {
                mask: sum({cell for cells in wanted for cell in _before(mask, cells)})
                for mask in masks
                if not mask & taken and all(mask & sum(cells) for cells in wanted)
            }
        return places


def _sights(side: Side, face: Face) -> list[Sight]:
    return [
        Sight(_cells_behind(side, row, column), colour)
        for row, squares in enumerate(face)
        for column, colour in enumerate(squares)
    ]


@cache
def _cells_behind(side: Side, row: int, column: int) -> tuple[Mask, ...]:
    last = SIZE - 1
    if side is Side.SOUTH:
        return tuple(mask_of([(column, y, last - row)]) for y in range(SIZE))
    return _cells_behind(Side.SOUTH, row, last - column)[::-1]


def _before(mask: Mask, cells: tuple[Mask, ...]) -> Iterator[Mask]:
    for cell in cells:
        if cell & mask:
            return
        yield cell


def _gaps(occupied: Mask) -> Mask:
    return (occupied >> LAYER | occupied >> 2 * LAYER | occupied >> 3 * LAYER) & ~occupied


def _with_all_on_top(block: Block, board: Board) -> set[Block]:
    roof = board[block] << LAYER & ~board[block]
    above = [other for other in board if board[other] & roof]
    return {block}.union(*(_with_all_on_top(other, board) for other in above))
