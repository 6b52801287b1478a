"""Every card for a pair takes two."""

from itertools import chain
from random import Random
from statistics import median

import pytest

from app.features.daily.mode import _FROM_MONDAY
from app.features.journey.stages import STAGES
from app.features.rush.mode import _CLIMB
from app.match.cards import EASY, Recipe
from app.rules.blocks import SHAPES, Level, positions
from app.rules.board import Board
from app.rules.checking import check
from app.rules.faces import Objective, Side, face_of, mirrored
from app.rules.generator import USUAL_GRADES, generate_graded
from app.rules.space import cells_of
from rigs.simulated_pair import moves_needed, passes_in_silence


def cards(recipe, count):
    rng = Random(0)
    return [generate_graded(*recipe[:2], rng, *recipe[2:]).faces for _ in range(count)]


def is_two_walls(faces: Objective, blocks):
    """By trying. A block in a wall is seen whole by that wall's builder."""

    def fits(block, place):
        rows = {y for _, y, _ in cells_of(place)}
        side = Side.SOUTH if rows == {0} else Side.NORTH
        alone = face_of(Board({block: place}), side)
        seen = zip(sum(alone, ()), sum(faces.face(side), ()), strict=True)
        return rows in ({0}, {3}) and all(own in (None, wanted) for own, wanted in seen)

    def search(board, options):
        if not options:
            return not check(board, faces, blocks)
        (block, places), *rest = options
        free = (place for place in places if not place & board.occupied)
        return any(search(board.with_changes({block: place}), rest) for place in free)

    return search(Board(), [(b, [p for p in positions(b) if fits(b, p)]) for b in blocks])


def test_no_mode_deals_two_walls_except_in_a_lesson():
    stages = (stage.recipe for stage in STAGES if not stage.lesson)
    for recipe in {*_FROM_MONDAY, *_CLIMB, *stages}:
        assert not any(is_two_walls(faces, recipe.blocks) for faces in cards(recipe, 3)), recipe
    lessons = cards(Recipe(EASY, 3, is_lesson=True), 10)
    assert sum(is_two_walls(faces, EASY) for faces in lessons) > 5


@pytest.mark.parametrize(("is_lesson", "passes"), [(False, range(4)), (True, range(18, 26))])
def test_a_simulated_pair_that_never_talks_seldom_passes_a_first_card(is_lesson, passes):
    rng, dealt = Random(0), cards(Recipe(EASY, 3, is_lesson=is_lesson), 25)
    for mends in (False, True):
        assert sum(passes_in_silence(faces, EASY, rng, mends) for faces in dealt) in passes
    assert median(moves_needed(faces, EASY, rng) for faces in dealt) <= 17


@pytest.mark.parametrize("level", Level)
def test_each_builder_sees_another_half_of_one_bar(level):
    def squares(face, block):
        return [place for place, one in enumerate(chain(*face)) if one == block]

    bars = [block for block in level.blocks if len(SHAPES[block]) == 2]
    for grade in set(USUAL_GRADES[level]) - {8}:
        for faces in cards(Recipe(level.blocks, grade), 10):
            south, north = faces.south, faces.north
            halves = ((squares(south, bar), squares(mirrored(north), bar)) for bar in bars)
            assert any(len(one) == len(other) == 1 and one != other for one, other in halves)
