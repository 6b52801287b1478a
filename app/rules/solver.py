"""Finding the buildings that fit two faces, or as much of them as is known."""

from collections.abc import Iterator
from itertools import combinations

from app.rules.blocks import Block, Blocks, Level, blocks_of
from app.rules.board import Board
from app.rules.clues import Clues, clues_of
from app.rules.faces import Objective
from app.rules.options import Option, Options, bits
from app.rules.search import Search
from app.rules.space import LAYER


def solve(objective: Objective, level: Level | Blocks) -> Board | None:
    """A building that passes the check, or `None` if there is none."""
    return next(buildings(clues_of(objective), level), None)


def buildings(
    clues: Clues, level: Level | Blocks, *, near: Board | None = None, max_steps: int | None = None
) -> Iterator[Board]:
    """Every gap-free building of all the level's blocks that fits the clues, once each, lazily.

    Those that leave the most blocks of `near` where they are come first.

    A step is one try at placing a block. Iterating beyond `max_steps` in all raises
    `SearchLimitError`, so an iterator that simply ends has proved that there are no more.
    """
    if not set(clues.values()) <= {None, *blocks_of(level)}:
        return iter(())
    options = Options(clues, level)
    search = Search(options, max_steps)
    return _nearest_first(search, options.taken_in(near)) if near else search.buildings()


def build_order(board: Board) -> list[Block]:
    """An order in which to place the blocks, so that each comes after all that it rests on."""
    # Every underside of a block is lower than its lowest roof, so sort by that roof.
    return sorted(board, key=lambda block: next(bits(board[block] & ~(board[block] >> LAYER))))


def _nearest_first(search: Search, standing: list[Option]) -> Iterator[Board]:
    # Clues that contradict each other should cost one search, not one for each choice of blocks.
    if next(search.buildings(), None) is None:
        return
    for count in reversed(range(len(standing) + 1)):
        for kept in combinations(standing, count):
            for board in search.buildings(kept):
                # One that keeps even more has come already.
                if sum(board[option.block] == option.mask for option in standing) == count:
                    yield board
