"""Every stage can be finished, and the effort rises. The players are simulated."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from app.features.journey.stages import STAGES
from app.match.cards import FreshCards
from app.model.settings import Settings
from app.protocol import commands as cmd
from app.rules.faces import blocks_in
from app.rules.generator import generate_graded
from rigs.simulated_pair import moves_needed
from tests.match.simulation import Simulation

CARDS = 3


@pytest.mark.parametrize("number", range(1, len(STAGES) + 1))
def test_a_player_with_a_solver_finishes_the_stage_in_its_par_time(number):
    stage = STAGES[number - 1]
    player = Simulation(number, 1, Settings("journey", stage=number))
    player.deal = FreshCards(player.rng).deal
    player.run("p0", cmd.Ready())
    player.wait(3000)
    for _ in range(stage.objectives):
        [turn] = player.room.running.tables.values()
        hidden = {*turn.blocks} - blocks_in(turn.faces.south) - blocks_in(turn.faces.north)
        assert (turn.blocks, turn.grade) == stage.recipe[:2]
        assert stage.recipe.hides in (None, bool(hidden))
        player.wait(stage.par_ms[0] // stage.objectives)
        player.pass_objective(turn)
    [result] = player.room.match.results
    assert stage.stars(result.passed, result.last_pass_ms) == 2


def test_a_pair_that_builds_by_eye_needs_more_moves_for_each_run_of_stages():
    rng = Random(0)

    def effort(stage):
        blocks, grade, *kind = stage.recipe
        cards = (generate_graded(blocks, grade, rng, *kind).faces for _ in range(CARDS))
        return stage.objectives * fmean(moves_needed(faces, blocks, rng) for faces in cards)

    runs = [STAGES[start : start + 5] for start in range(0, len(STAGES), 5)]
    efforts = [sum(map(effort, run)) for run in runs]
    assert all(earlier < later for earlier, later in pairwise(efforts)), efforts


def test_the_first_stages_are_small_and_untimed_and_the_last_is_the_most_hurried():
    assert [(len(s.recipe.blocks), s.seconds) for s in STAGES[:3]] == [(n, None) for n in (4, 6, 8)]
    timed = [stage for stage in STAGES if stage.seconds]
    assert min(timed, key=lambda s: s.seconds / s.moves / s.objectives) is STAGES[-1]
