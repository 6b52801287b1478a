"""Endless objectives: shape a street, cut it into blocks, and keep it if it has the right grade."""

from random import Random
from typing import NamedTuple

from app.rules.blocks import SHAPES, Block, Blocks, Level, level_of
from app.rules.board import Board
from app.rules.cutting import crosswise_start, cut_into_blocks, hidden_start, with_split_bar
from app.rules.faces import Objective, blocks_in
from app.rules.grading import grade_of
from app.rules.street import random_street
from app.rules.teamwork import faces_differ, needs_depth

USUAL_GRADES = {Level.EASY: range(3, 6), Level.HARD: range(6, 9)}

# By the number of blocks, the lowest and highest grade that any set of so many reaches in a few
# tries. `benchmarks.grades` times every set at each of them.
_GRADE_LIMITS = {
    4: (1, 1),
    5: (1, 1),
    6: (1, 2),
    7: (2, 3),
    8: (2, 4),
    9: (3, 5),
    10: (3, 7),
    11: (4, 10),
}

# A split bar needs a street of three rows, which fewer blocks seldom fill.
_LEAST_BLOCKS_WITH_A_SPLIT = 10
# Above this, few cards pass in silence anyway, and a split bar would add a third to the moves.
_MOST_GRADE_WITH_A_SPLIT = 7
# Up to here, a split bar is enough, and no block is hidden unless that is asked for.
_MOST_GENTLE_GRADE = 5

# A set of blocks hides them as Hard does if it has the red one, and otherwise as Easy does.
_CHANCE_TO_HIDE = {Level.EASY: 0.15, Level.HARD: 0.8}
_MOST_HIDDEN_BLOCKS = {Level.EASY: 1, Level.HARD: 2}
_LARGEST_HIDDEN_BLOCK = {Level.EASY: 2, Level.HARD: 4}


class GradedObjective(NamedTuple):
    faces: Objective
    grade: int


def generate_objective(level: Level, rng: Random) -> Objective:
    """Half a card. Nothing but `rng` decides it, so it is as secret as `rng` is."""
    return Objective.of(generate_building(level, rng))


def generate_building(level: Level, rng: Random) -> Board:
    """A gap-free building of one of the level's usual grades, which takes two to build."""
    hides = rng.random() < _CHANCE_TO_HIDE[level]
    return _find_building(level.blocks, USUAL_GRADES[level], rng, hides)


def generate_graded(
    blocks: Blocks, grade: int, rng: Random, hides: bool | None = None, is_lesson: bool = False
) -> GradedObjective:
    """An objective of that grade, or of the nearest one in `grades_for(blocks)`.

    `hides` says whether a block is on neither face. Ask for one only with eight blocks or more,
    since fewer may leave no room, and the search would not end. A lesson need not take two.
    """
    faces = Objective.of(generate_graded_building(blocks, grade, rng, hides, is_lesson))
    return GradedObjective(faces, _nearest_grade(blocks, grade))


def generate_graded_building(
    blocks: Blocks, grade: int, rng: Random, hides: bool | None = None, is_lesson: bool = False
) -> Board:
    grade = _nearest_grade(blocks, grade)
    return _find_building(blocks, range(grade, grade + 1), rng, hides, is_lesson)


def grades_for(blocks: Blocks) -> range:
    """The grades at which these blocks can be dealt."""
    if len(blocks) not in _GRADE_LIMITS or len(set(blocks)) < len(blocks):
        raise ValueError(f"A building needs at least {min(_GRADE_LIMITS)} blocks, each once.")
    lowest, highest = _GRADE_LIMITS[len(blocks)]
    # Without single cubes to fill the last holes, most streets can't be cut, and tries are dear.
    has_cubes = sum(len(SHAPES[block]) == 1 for block in blocks) >= 2
    return range(lowest, (highest if has_cubes else lowest) + 1)


def _nearest_grade(blocks: Blocks, grade: int) -> int:
    return min(grades_for(blocks), key=lambda offered: abs(offered - grade))


def _find_building(
    blocks: Blocks, wanted: range, rng: Random, hides: bool | None, is_lesson: bool = False
) -> Board:
    """Try buildings of the kind that most often has a wanted grade, until one has."""
    grades = grades_for(blocks)
    above_lowest = (wanted[0] + wanted[-1]) / 2 - grades[0]
    # Fitted by measurement: the lowest grade wants almost no tangle, and the highest all of it.
    tangle = min((above_lowest + 0.3) / (0.8 * len(grades) + 0.2), 1)
    is_lesson |= _cubes(blocks) == len(blocks)  # single cubes always make two walls
    splits = len(blocks) >= _LEAST_BLOCKS_WITH_A_SPLIT and not is_lesson
    splits &= wanted[0] <= _MOST_GRADE_WITH_A_SPLIT
    if splits and hides is None and wanted[-1] <= _MOST_GENTLE_GRADE:
        hides = False
    while True:
        board = _try_building(blocks, tangle, hides, is_lesson, splits, rng)
        if board is None:
            continue
        objective = Objective.of(board)
        if (
            faces_differ(objective, _cubes(blocks))
            and (is_lesson or needs_depth(objective, blocks))
            and _hides_fairly(objective, blocks, hides)
            and grade_of(objective, blocks) in wanted
        ):
            return board


def _try_building(
    blocks: Blocks, tangle: float, hides: bool | None, is_lesson: bool, splits: bool, rng: Random
) -> Board | None:
    """As `tangle` rises from 0 to 1, streets deepen, and blocks hide or run from south to north."""
    # Few blocks seldom make a deep street, or one with room to hide in.
    bulk = (len(blocks) / len(Block)) ** 3
    is_hard = level_of(blocks) is Level.HARD
    if hides is None:
        hides = rng.random() < bulk * (tangle if is_hard else tangle**2 / 2)
    depth = 3 if hides or splits or rng.random() < bulk / 2 else 2
    if hides and is_hard and rng.random() < (bulk * tangle) ** 2:
        depth = 4
    street = random_street(_cubes(blocks), depth, rng)
    if hides:
        start = hidden_start(street, _hideable(blocks), rng)
    else:
        start = Board() if is_lesson or splits else crosswise_start(street, blocks, rng)
    if start is not None and splits:
        start = with_split_bar(start, street, blocks, rng)
    if start is None:
        return None
    return cut_into_blocks(street, blocks, start, 30 ** (2 * tangle - 1), rng)


def _hides_fairly(objective: Objective, blocks: Blocks, hides: bool | None) -> bool:
    hidden = set(blocks) - blocks_in(objective.south) - blocks_in(objective.north)
    return (
        hides in (None, bool(hidden))
        and len(hidden) <= _MOST_HIDDEN_BLOCKS[level_of(blocks)]
        and hidden.issubset(_hideable(blocks))
    )


def _hideable(blocks: Blocks) -> Blocks:
    largest = _LARGEST_HIDDEN_BLOCK[level_of(blocks)]
    return tuple(block for block in blocks if len(SHAPES[block]) <= largest)


def _cubes(blocks: Blocks) -> int:
    return sum(len(SHAPES[block]) for block in blocks)
