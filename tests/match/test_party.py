from collections import Counter
from itertools import combinations, pairwise

import pytest

from app.match.modes.registry import MODES
from app.model.settings import Settings
from rigs.play import begin_turn, builders, pass_objective, say_done, start_match

POINTS = {15: 10, 20: 9, 25: 8, 30: 7, 40: 6, 50: 5, 60: 4, 80: 3, 100: 2, 120: 1}


def points_after(players, seconds):
    south, north = builders(players)
    begin_turn(south, north)
    pass_objective(south, north, seconds)
    return south.match["turns"][-1]["points"]


def test_each_band_ends_on_its_second(server):
    players = start_match(server, 5, rules="party")
    for seconds, points in list(POINTS.items())[:-1]:
        assert points_after(players, seconds) == points
        assert points_after(players, seconds + 0.001) == points - 1
    assert points_after(players, 119.999) == 1


def test_the_bands_stretch_with_the_turn(server):
    players = start_match(server, 3, rules="party", turn_seconds=240)
    assert players[0].match["party_bands_ms"] == [seconds * 2000 for seconds in POINTS]
    assert [points_after(players, seconds) for seconds in (30, 31, 239)] == [10, 9, 1]


def test_there_is_only_one_check(server):
    ada, ben, _ = start_match(server, 3, rules="party")
    begin_turn(ada, ben)
    say_done(ada, ben)
    match = ada.match
    assert (match["turn"]["number"], match["turns"][0]["points"]) == (2, 0)
    assert match["reveals"][-1]["outcome"] == "failed"
    assert "unused_blocks" in match["reveals"][-1]["faults"]


@pytest.mark.parametrize(
    ("players", "meetings", "longest_wait"), [(3, 4, 1), (4, 2, 2), (5, 2, 3), (6, 2, 3)]
)
def test_everyone_meets_everyone_and_nobody_waits_long(players, meetings, longest_wait):
    pairs = [pair for (pair,) in MODES["party"].rounds(Settings(rules="party"), players)]
    met = Counter(tuple(sorted(pair)) for pair in pairs)
    assert met == dict.fromkeys(combinations(range(players), 2), meetings)
    for seat in range(players):
        turns = [-1, *(number for number, pair in enumerate(pairs) if seat in pair)]
        assert max(later - earlier - 1 for earlier, later in pairwise(turns)) <= longest_wait
