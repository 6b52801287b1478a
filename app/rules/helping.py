"""Helping a pair from where they stand."""

from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from app.rules.blocks import SHAPES, Block, Blocks
from app.rules.board import Board
from app.rules.clues import clues_of
from app.rules.faces import Objective
from app.rules.search import SearchLimitError
from app.rules.solver import buildings, solve
from app.rules.space import Mask, footholds

_MOST_STEPS = 100_000


class Puzzle(NamedTuple):
    faces: Objective
    blocks: Blocks
    placed: tuple[tuple[Block, Mask], ...]


def nearest_building(puzzle: Puzzle) -> Board:
    """One that passes, and keeps as many of the placed blocks as it can. Empty if there is none."""
    faces, blocks, pile = puzzle.faces, puzzle.blocks, Board(dict(puzzle.placed))
    with suppress(SearchLimitError):
        return next(buildings(clues_of(faces), blocks, near=pile, max_steps=_MOST_STEPS), Board())
    return solve(faces, blocks) or Board()


def block_to_show(pile: Board, goal: Board, faces: Objective) -> Block:
    """One that can go there now. A misplaced one comes first, then the one the cards show least."""
    right = sum(mask for block, mask in pile.items() if goal[block] == mask)

    def worth(block: Block) -> tuple[bool, bool, bool, int]:
        place = goal[block]
        shown = max([*chain(*face)].count(block) for face in (faces.south, faces.north))
        is_firm = not place & ~footholds(right | place)
        return not place & right, is_firm, block in pile, len(SHAPES[block]) - shown

    return max(goal, key=worth)
