"""The bot knows of the other face only what it is told."""

from random import Random

import pytest

from app.model.bots import Manner
from app.rules.blocks import Level
from app.rules.clues import Spot, clues_of_face
from app.rules.faces import Objective, Side
from app.rules.generator import generate_objective
from app.rules.solver import buildings
from tests.bot.scenes import Scene


def twins(level, seed):
    """Two objectives that differ only on the south face, and a square in which they do."""
    one = generate_objective(level, Random(seed))
    others = map(Objective.of, buildings(clues_of_face(Side.NORTH, one.north), level))
    other = next(objective for objective in others if objective.south != one.south)
    first, second = (clues_of_face(Side.SOUTH, objective.south) for objective in (one, other))
    alike = next(spot for spot in first if first[spot] and first[spot] is second[spot])
    return one, other, alike, next(spot for spot in first if first[spot] is not second[spot])


def played(objective, level, builds, call: Spot):
    scene = Scene(level=level, objective=objective, builds=builds)
    scene.play(5)
    scene.do("call", row=call.row, column=call.column)
    for _ in range(8):
        scene.play(5)
        scene.do("say", phrase="help_me")
    scene.play(20)
    return scene.bot.sent


@pytest.mark.parametrize("builds", Manner)
@pytest.mark.parametrize(("level", "seed"), [(Level.EASY, 0), (Level.HARD, 2)])
def test_its_actions_do_not_change_when_only_the_hidden_face_does(level, seed, builds):
    one, other, alike, different = twins(level, seed)
    actions = played(one, level, builds, alike)
    assert {"place", "say", "ask", "done"} <= {sent.command["type"] for sent in actions}
    assert played(other, level, builds, alike) == actions
    # The comparison can tell: once the difference is called out, the bot acts on it.
    assert played(one, level, builds, different) != played(other, level, builds, different)
