from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.rules.blocks import Block, Level
from app.rules.board import Board
from app.rules.clues import Spot, clues_of, clues_of_face
from app.rules.faces import Objective, Side
from app.rules.generator import generate_building, generate_objective
from app.rules.search import SearchLimitError
from app.rules.solver import build_order, buildings, solve
from tests.rules import naive
from tests.rules.samples import heap, heaps, levels, planted, repeatable, rngs

SOUTH, NORTH = Side.SOUTH, Side.NORTH


def tally(layouts):
    return Counter(frozenset(layout.items()) for layout in layouts)


def coloured_spots(clues):
    return [spot for spot in clues if clues[spot]]


def unmoved(board, near):
    return sum(board[block] == near[block] for block in near)


@repeatable
@given(levels, rngs)
def test_any_planted_building_is_among_those_found_for_its_faces(level, rng):
    building = planted(level, rng, columns=(1, 2))
    assert building in buildings(clues_of(Objective.of(building)), level)


@repeatable
@given(levels, rngs, st.integers(0, 32))
def test_buildings_are_found_for_any_part_of_any_faces(level, rng, known):
    squares = clues_of(Objective.of(planted(level, rng)))
    clues = dict(rng.sample(list(squares.items()), known))
    found = list(islice(buildings(clues, level), 3))
    assert found
    assert all(naive.fits(naive.layout_of(board), clues, level) for board in found)


# Brute force takes seconds on many objectives. These seeds give some on which it is quick.
@pytest.mark.parametrize(
    ("level", "seed"), [(Level.EASY, 0), (Level.EASY, 4), (Level.EASY, 6), (Level.HARD, 20)]
)
@pytest.mark.parametrize("change", ["none", "forget", "swap"])
def test_the_buildings_are_exactly_those_of_brute_force(level, seed, change):
    rng = Random(seed)
    clues = clues_of(generate_objective(level, rng))
    first, second = rng.sample(coloured_spots(clues), 2)
    if change == "forget":
        del clues[first], clues[second]
    elif change == "swap":
        clues[first], clues[second] = clues[second], clues[first]
    found = map(naive.layout_of, buildings(clues, level))
    assert tally(found) == tally(naive.buildings(clues, level))


@pytest.mark.parametrize(
    "clues",
    [
        pytest.param({Spot(SOUTH, 3, 0): Block.RED}, id="a block of another level"),
        pytest.param({Spot(SOUTH, 3, 0): Block.PINK, Spot(NORTH, 3, 3): None}, id="see-through"),
        pytest.param({Spot(SOUTH, 2, 0): Block.PINK, Spot(SOUTH, 3, 0): None}, id="floating"),
        pytest.param({Spot(SOUTH, 3, 0): Block.PINK, Spot(SOUTH, 3, 2): Block.PINK}, id="split"),
        pytest.param({Spot(SOUTH, 3, column): None for column in range(3)}, id="too little room"),
        pytest.param(
            {
                Spot(side, 0, column): Level.EASY.blocks[4 * (side is NORTH) + column]
                for side in Side
                for column in range(4)
            },
            id="too few cubes",
        ),
    ],
)
@pytest.mark.parametrize("near", [None, planted(Level.EASY, Random(0))], ids=["", "near"])
def test_a_contradiction_is_proved_in_few_steps(clues, near):
    assert list(buildings(clues, Level.EASY, near=near, max_steps=1000)) == []


def test_faces_that_no_building_has_are_solved_by_none():
    assert solve(Objective.of(Board()), Level.EASY) is None


@repeatable
@given(levels, rngs)
def test_a_mistaken_call_gets_an_answer_within_a_modest_bound(level, rng):
    objective = generate_objective(level, rng)
    calls = rng.sample(list(clues_of_face(NORTH, objective.north).items()), rng.randint(1, 16))
    clues = clues_of_face(SOUTH, objective.south) | dict(calls)
    clues[calls[0][0]] = rng.choice(level.blocks)
    board = next(buildings(clues, level, max_steps=5000), None)
    assert board is None or naive.fits(naive.layout_of(board), clues, level)


def test_running_out_of_steps_is_not_mistaken_for_having_no_building():
    one_for_each_block = len(Level.HARD.blocks)
    assert next(buildings({}, Level.HARD, max_steps=one_for_each_block))
    with pytest.raises(SearchLimitError):
        next(buildings({}, Level.HARD, max_steps=one_for_each_block - 1))


@pytest.mark.parametrize("near", [None, heap(Level.HARD.blocks, Random(0))], ids=["", "near"])
def test_the_bound_covers_the_whole_enumeration(near):
    with pytest.raises(SearchLimitError):
        list(islice(buildings({}, Level.HARD, near=near, max_steps=500), 501))


@repeatable
@given(levels, rngs, st.integers(1, 10))
def test_a_right_start_is_built_upon(level, rng, count):
    building = planted(level, rng)
    start = Board({block: building[block] for block in build_order(building)[:count]})
    clues = clues_of_face(SOUTH, Objective.of(building).south)
    assert unmoved(next(buildings(clues, level, near=start)), start) == count


@pytest.mark.parametrize("seed", range(4))
def test_a_board_to_stay_near_changes_the_order_and_nothing_else(seed):
    rng = Random(seed)
    building = generate_building(Level.HARD, rng)
    near = building.remove(build_order(building)[0])
    clues = clues_of(Objective.of(building))
    ordered = list(buildings(clues, Level.HARD, near=near))
    kept = [unmoved(board, near) for board in ordered]
    assert kept == sorted(kept, reverse=True)
    unordered = buildings(clues, Level.HARD)
    assert tally(ordered) == tally(unordered)


@repeatable
@given(heaps)
def test_build_order_puts_each_block_after_all_that_it_rests_on(heap):
    board, cells = Board(), heap.cells()
    for block in build_order(heap):
        assert not naive.shifted(cells[block], dz=1) & naive.filled(board.cells())
        board = board.place(block, cells[block])
    assert board == heap
