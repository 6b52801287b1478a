"""Time dealing, checking and solving. Exits with 1 if a target is missed.

python -m benchmarks.rules
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom
from statistics import quantiles
from time import perf_counter

from app.rules.blocks import Level
from app.rules.board import Board
from app.rules.checking import check
from app.rules.clues import Clues, Spot, clues_of_face
from app.rules.faces import Objective, Side
from app.rules.generator import generate_building, generate_objective
from app.rules.search import SearchLimitError
from app.rules.solver import buildings, solve
from app.rules.space import SIZE

SAMPLES = 1000
MAX_STEPS = 10_000


@dataclass(frozen=True)
class Case:
    name: str
    calls: list[Callable[[], object]]
    target_p99_ms: float | None = None


def main() -> int:
    missed = False
    print(f"{'milliseconds':<36}{'p50':>8}{'p99':>8}{'max':>8}  target for p99")
    for level in Level:
        for case in cases(level):
            times = [milliseconds(call) for call in case.calls]
            percentiles = quantiles(times, n=100)
            p50, p99 = percentiles[49], percentiles[98]
            verdict = ""
            if case.target_p99_ms is not None:
                met = p99 < case.target_p99_ms
                missed |= not met
                verdict = f"  {case.target_p99_ms} {'met' if met else 'MISSED'}"
            print(f"{level:<6}{case.name:<30}{p50:8.3f}{p99:8.3f}{max(times):8.3f}{verdict}")
    return int(missed)


def cases(level: Level) -> Iterator[Case]:
    rng = Random(0)
    boards = [generate_building(level, rng) for _ in range(SAMPLES)]
    objectives = [Objective.of(board) for board in boards]
    solved = list(zip(boards, objectives, strict=True))
    yield Case("deal a card", [partial(deal_a_card, level)] * SAMPLES, 20)
    yield Case("check a building", [partial(check, b, o, level) for b, o in solved], 0.2)
    yield Case("solve two faces", [partial(solve, o, level) for o in objectives])
    yield Case(
        "solve one face",
        [partial(first_building, clues_of_face(Side.SOUTH, o.south), level) for o in objectives],
    )
    yield Case(
        "rework for a random call",
        [partial(first_building, with_a_random_call(o, level, rng), level, b) for b, o in solved],
    )


def deal_a_card(level: Level) -> tuple[Objective, Objective]:
    rng = SystemRandom()
    return generate_objective(level, rng), generate_objective(level, rng)


def with_a_random_call(objective: Objective, level: Level, rng: Random) -> Clues:
    """The south face and one north square, which is usually wrong and often impossible."""
    spot = Spot(Side.NORTH, rng.randrange(SIZE), rng.randrange(SIZE))
    return clues_of_face(Side.SOUTH, objective.south) | {spot: rng.choice(level.blocks)}


def first_building(clues: Clues, level: Level, near: Board | None = None) -> None:
    with suppress(SearchLimitError):
        next(buildings(clues, level, near=near, max_steps=MAX_STEPS), None)


def milliseconds(call: Callable[[], object]) -> float:
    start = perf_counter()
    call()
    return (perf_counter() - start) * 1000


if __name__ == "__main__":
    sys.exit(main())
