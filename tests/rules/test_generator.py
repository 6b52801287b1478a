import os
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random, SystemRandom

import pytest

from app.rules.blocks import SHAPES, Level
from app.rules.board import Board
from app.rules.checking import check
from app.rules.faces import Objective, blocks_in, mirrored
from app.rules.generator import generate_building, generate_objective
from app.rules.solver import build_order, solve
from tests.rules import naive

COUNT = 500

each_level = pytest.mark.parametrize("level", Level)


@cache
def deck(level):
    """Buildings, each with its objective."""
    rng = Random(2013)
    boards = [generate_building(level, rng) for _ in range(COUNT)]
    return [(board, Objective.of(board)) for board in boards]


def hidden_blocks(level):
    return [set(level.blocks) - blocks_in(o.south) - blocks_in(o.north) for _, o in deck(level)]


def extent(board, axis):
    return len({cell[axis] for cells in board.cells().values() for cell in cells})


@each_level
def test_every_building_can_be_built_block_by_block_and_passes(level):
    for building, objective in deck(level):
        board, cells = Board(), building.cells()
        for block in build_order(building):
            board = board.place(block, cells[block])
        assert set(board) == set(level.blocks)
        assert check(board, objective, level) == ()


@each_level
def test_every_objective_needs_both_builders(level):
    for _, objective in deck(level):
        south, north = sum(objective.south, ()), sum(mirrored(objective.north), ())
        assert sum(a != b for a, b in zip(south, north, strict=True)) >= 4
        assert set(south) - set(north)
        assert set(north) - set(south)


@each_level
def test_the_solver_finds_a_passing_building_from_the_faces_alone(level):
    for _, objective in deck(level):
        assert check(solve(objective, level), objective, level) == ()


def test_hard_mostly_hides_a_block_or_two_and_any_can_be_the_one():
    hidden = hidden_blocks(Level.HARD)
    assert sum(map(bool, hidden)) >= COUNT * 2 / 3
    assert set(map(len, hidden)) == {0, 1, 2}
    assert set().union(*hidden) == set(Level.HARD.blocks)


def test_easy_hides_one_small_block_now_and_then():
    hidden = hidden_blocks(Level.EASY)
    assert COUNT / 10 <= sum(map(bool, hidden)) <= COUNT / 4
    assert set(map(len, hidden)) == {0, 1}
    assert {len(SHAPES[block]) for block in set().union(*hidden)} == {1, 2}


@each_level
def test_a_street_is_in_one_piece_under_an_uneven_skyline(level):
    for board, objective in deck(level):
        ground = {(x, y) for x, y, z in naive.filled(board.cells()) if z == 0}
        joins = {x for x, y in ground if (x + 1, y) in ground}
        assert len(joins) == extent(board, 0) - 1
        skyline = [sum(map(bool, column)) for column in zip(*objective.south, strict=True)]
        assert len(set(skyline) - {0}) > 1


@each_level
@pytest.mark.parametrize("axis", range(3), ids=["width", "depth", "height"])
def test_buildings_vary_in_size(level, axis):
    sizes = Counter(extent(board, axis) for board, _ in deck(level))
    if (level, axis) == (Level.EASY, 1):
        assert set(sizes) == {3}  # a split bar lies between two rows
    else:
        assert max(sizes.values()) <= COUNT * (0.9 if axis == 1 else 0.8)


@each_level
def test_objectives_do_not_repeat_and_every_colour_turns_up_in_every_square(level):
    objectives = [objective for _, objective in deck(level)]
    assert len(set(objectives)) == COUNT
    faces = [sum(face, ()) for o in objectives for face in (o.south, o.north)]
    for squares in zip(*faces, strict=True):
        assert set(squares) >= set(level.blocks)


@each_level
def test_system_randomness_will_do(level):
    assert solve(generate_objective(level, SystemRandom()), level)


def test_a_seed_gives_the_same_cards_and_solutions_whatever_the_hash_seed():
    script = """
from random import Random
from app.rules.blocks import Level
from app.rules.generator import generate_objective
from app.rules.solver import solve
for seed in range(20):
    for level in Level:
        print(solve(generate_objective(level, Random(seed)), level))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in "12"
    )
    assert first == second
