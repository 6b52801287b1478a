"""Cutting the shape of a building into blocks."""

from functools import cache
from random import Random

from app.rules.blocks import SHAPES, Block, Blocks, positions
from app.rules.board import Board
from app.rules.options import bits
from app.rules.space import SIZE, SPACE, Mask, cells_of, mask_of
from app.rules.teamwork import is_split

_INNER_ROWS = mask_of(cell for cell in cells_of(SPACE) if 0 < cell[1] < SIZE - 1)


def hidden_start(street: Mask, hideable: Blocks, rng: Random) -> Board | None:
    """One of these blocks, where neither builder sees it. None if there is no room."""
    indoors = street & street << SIZE & street >> SIZE & _INNER_ROWS
    return _any_of({block: _positions_within(indoors, block) for block in hideable}, rng)


def crosswise_start(room: Mask, blocks: Blocks, rng: Random) -> Board | None:
    """One of these blocks, running from south to north. None if there is no room."""
    fitting = {b: [*filter(is_crosswise, _positions_within(room, b))] for b in blocks}
    return _any_of(fitting, rng)


def with_split_bar(start: Board, street: Mask, blocks: Blocks, rng: Random) -> Board | None:
    """Add a bar of two cubes, of which each builder sees one. None if there is no room."""
    bars = [block for block in blocks if len(SHAPES[block]) == 2 and block not in start]
    free = _positions_within(street - start.occupied, bars[0])
    fitting = [position for position in free if is_split(position, street)]
    return Board({**start, rng.choice(bars): rng.choice(fitting)}) if fitting else None


def _any_of(positions: dict[Block, list[Mask]], rng: Random) -> Board | None:
    if not (fitting := [block for block in positions if positions[block]]):
        return None
    block = rng.choice(fitting)
    return Board({block: rng.choice(positions[block])})


def cut_into_blocks(
    street: Mask, blocks: Blocks, start: Board, crosswise: float, rng: Random
) -> Board | None:
    """One try at filling the street around `start`. Large blocks go first, as cubes fit anywhere.

    A position that runs from south to north is `crosswise` times as likely as one that doesn't.
    """
    masks = dict(start)
    free = street - sum(masks.values())
    rest = [block for block in blocks if block not in masks]
    rng.shuffle(rest)
    rest.sort(key=lambda block: -len(SHAPES[block]))
    for block in rest:
        choices = _positions_within(free, block)
        if SHAPES[block] == SHAPES[rest[-1]]:
            # Nothing smaller will come to fill what this shape skips.
            choices = [mask for mask in choices if mask & free & -free]
        if not choices:
            return None
        weights = [crosswise if is_crosswise(mask) else 1 for mask in choices]
        [masks[block]] = rng.choices(choices, weights)
        free -= masks[block]
    return Board(masks)


def _positions_within(room: Mask, block: Block) -> list[Mask]:
    starting_at = _positions_by_first_cell(block)
    return [mask for cell in bits(room) for mask in starting_at[cell] if mask & room == mask]


@cache
def _positions_by_first_cell(block: Block) -> list[list[Mask]]:
    starting_at: list[list[Mask]] = [[] for _ in range(SIZE**3)]
    for mask in sorted(positions(block)):
        starting_at[next(bits(mask))].append(mask)
    return starting_at


@cache
def is_crosswise(position: Mask) -> bool:
    return len({y for _, y, _ in cells_of(position)}) > 1
