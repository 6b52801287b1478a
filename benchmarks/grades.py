"""Compare grades with a simulated pair's moves, and time dealing. Exits with 1 on a missed target.

python -m benchmarks.grades [moves | silence | dealing]
"""

import argparse
import sys
from collections.abc import Sequence
from random import Random
from statistics import correlation, median, quantiles
from time import process_time
from typing import NamedTuple

from app.rules.blocks import Blocks, Level
from app.rules.faces import Objective
from app.rules.generator import USUAL_GRADES, generate_graded, generate_objective, grades_for
from app.rules.grading import grade_of
from rigs.block_sets import every_set
from rigs.simulated_pair import MOST_MOVES, moves_needed, passes_in_silence

CARDS = 300
TRIES_PER_CARD = 5
LEAST_CORRELATION = 0.6

DEALS_OF_A_LEVEL, DEALS_OF_ANOTHER_SET = 1000, 200
TARGET_P99_MS = 250
"""A worker makes the cards, and only the room that finds none ready waits for one."""
SILENT_CARDS, MOST_SILENT_PASSES = 100, 0.15


class Played(NamedTuple):
    grade: int
    tries: list[int]
    """The moves of each try."""


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the grades, and time dealing to them.")
    parser.add_argument("part", nargs="?", choices=["moves", "silence", "dealing"])
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    parts = {"moves": compare_with_moves, "silence": try_in_silence, "dealing": time_dealing}
    met = [
        part(Random(arguments.seed))
        for name, part in parts.items()
        if arguments.part in (None, name)
    ]
    return int(not all(met))


def compare_with_moves(rng: Random) -> bool:
    small_sets = [blocks for blocks in every_set() if len(blocks) < len(Level.EASY.blocks)]
    groups = {
        f"{level}, every grade": [play_any_grade(level.blocks, rng) for _ in range(CARDS)]
        for level in Level
    }
    groups["smaller sets"] = [play_any_grade(rng.choice(small_sets), rng) for _ in range(CARDS)]
    groups["all three"] = [card for cards in groups.values() for card in cards]
    met = all(rank_correlation(cards) >= LEAST_CORRELATION for cards in groups.values())
    for level in Level:
        groups[f"{level}, usual grades"] = [
            play(generate_objective(level, rng), level.blocks, rng) for _ in range(CARDS)
        ]
    print(f"{'':<20}{'correlation':>12}{'of one try':>12}{'moves p5 / p50 / p95':>24}  gave up")
    for name, cards in groups.items():
        first_tries = [Played(card.grade, card.tries[:1]) for card in cards]
        cuts = quantiles([median(card.tries) for card in cards], n=20)
        gave_up = sum(card.tries.count(MOST_MOVES) for card in cards) / TRIES_PER_CARD / len(cards)
        print(
            f"{name:<20}{rank_correlation(cards):12.2f}{rank_correlation(first_tries):12.2f}"
            f"{f'{cuts[0]:.0f} / {cuts[9]:.0f} / {cuts[18]:.0f}':>24}{gave_up:9.1%}"
        )
    for grade in sorted({card.grade for card in groups["all three"]}):
        moves = [median(card.tries) for card in groups["all three"] if card.grade == grade]
        print(f"grade {grade}: {median(moves):.0f} moves")
    print(f"Target of {LEAST_CORRELATION} across every grade {'met' if met else 'MISSED'}")
    return met


def try_in_silence(rng: Random) -> bool:
    """The last row has cards that need not take two, to show that the silent pair can pass."""
    print("Level  grade  talking: moves   silent: copies  also mends")
    rows = [(level, grade, False) for level in Level for grade in USUAL_GRADES[level]]
    shares = []
    for level, grade, is_lesson in (*rows, (Level.EASY, 3, True)):
        blocks, count = level.blocks, SILENT_CARDS
        cards = [generate_graded(blocks, grade, rng, None, is_lesson).faces for _ in range(count)]
        moves = median(moves_needed(faces, blocks, rng) for faces in cards)
        copies, mends = (
            sum(passes_in_silence(faces, blocks, rng, habit) for faces in cards) / count
            for habit in (False, True)
        )
        print(f"{level:7}{grade:5}{moves:16}{copies:17.0%}{mends:12.0%}", flush=True)
        shares.append(copies)
    return sum(shares[:3]) / 3 < MOST_SILENT_PASSES


def play_any_grade(blocks: Blocks, rng: Random) -> Played:
    return play(generate_graded(blocks, rng.choice(grades_for(blocks)), rng).faces, blocks, rng)


def play(objective: Objective, blocks: Blocks, rng: Random) -> Played:
    tries = [moves_needed(objective, blocks, rng) for _ in range(TRIES_PER_CARD)]
    return Played(grade_of(objective, blocks), tries)


def rank_correlation(cards: list[Played]) -> float:
    """Spearman's, between the grade and the median moves."""
    grades, moves = [card.grade for card in cards], [median(card.tries) for card in cards]
    return correlation(ranks(grades), ranks(moves))


def ranks(values: Sequence[float]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def time_dealing(rng: Random) -> bool:
    levels = {level.blocks: level for level in Level}
    rows = []
    for blocks in every_set():
        for grade in grades_for(blocks):
            deals = DEALS_OF_A_LEVEL if blocks in levels else DEALS_OF_ANOTHER_SET
            times = [dealing_ms(blocks, grade, rng) for _ in range(deals)]
            p99 = quantiles(times, n=100, method="inclusive")[98]
            rows.append((p99, median(times), max(times), grade, blocks))
    print(f"{'CPU ms: p50':>12}{'p99':>6}{'max':>6}  grade  both levels, and the slowest sets")
    slowest = sorted(rows)[-5:]
    for row in rows:
        p99, p50, longest, grade, blocks = row
        if blocks in levels or row in slowest:
            name = levels.get(blocks, " ".join(blocks))
            print(f"{p50:12.1f}{p99:6.1f}{longest:6.1f}{grade:7}  {name}")
    met = slowest[-1][0] < TARGET_P99_MS
    print(f"Target of {TARGET_P99_MS} ms {'met' if met else 'MISSED'} over {len(rows)} cases")
    return met


def dealing_ms(blocks: Blocks, grade: int, rng: Random) -> float:
    start = process_time()
    generate_graded(blocks, grade, rng)
    return (process_time() - start) * 1000


if __name__ == "__main__":
    sys.exit(main())
