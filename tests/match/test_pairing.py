"""Computed schedules, for every size and as people come and go."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from app.match.modes.pairing import fairest_pairs, round_robin
from app.match.modes.registry import MODES
from app.model.settings import Settings


@pytest.mark.parametrize("players", range(4, 17))
def test_nobody_meets_or_sits_out_twice_before_all_have_once(players):
    rounds = MODES["party"].rounds(Settings("party", together=True, rounds=30), players)
    met, built, past = Counter(dict.fromkeys(combinations(range(players), 2), 0)), Counter(), []
    for pairs in rounds:
        assert len({seat for pair in pairs for seat in pair}) == players // 2 * 2
        assert fairest_pairs(range(players), past, pairs) == pairs
        past += pairs
        met.update(tuple(sorted(pair)) for pair in pairs)
        built.update(seat for pair in pairs for seat in pair)
        assert max(met.values()) - min(met.values()) <= 1
        assert max(built.values()) - min(built[seat] for seat in range(players)) <= 1


@pytest.mark.parametrize("seed", range(20))
def test_as_people_come_and_go_partners_stay_new_and_arrivals_build_at_once(seed):
    rng, past = Random(seed), []
    present = list(range(size := rng.randint(9, 12)))
    for number in range(4):
        if number:
            present.remove(rng.choice(present))
            present.append(size + number)
        plan = round_robin(len(present))
        pairs = fairest_pairs(present, past, plan[number])
        builders = {seat for pair in pairs for seat in pair}
        assert builders <= set(present)
        assert len(builders) == len(present) // 2 * 2
        assert not number or present[-1] in builders
        assert not {*map(frozenset, pairs)} & {*map(frozenset, past)}
        past += pairs
