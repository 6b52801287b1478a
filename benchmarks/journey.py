"""Measure each stage's `moves`, from which its par times follow: `python -m benchmarks.journey`."""

from functools import cache
from random import Random
from statistics import median_low

from app.features.journey.stages import STAGES
from app.match.cards import Recipe
from app.rules.generator import generate_graded
from rigs.simulated_pair import moves_needed

CARDS = 150


@cache
def median_moves(recipe: Recipe) -> int:
    rng, (blocks, grade, hides, is_lesson) = Random(0), recipe
    cards = (generate_graded(blocks, grade, rng, hides, is_lesson).faces for _ in range(CARDS))
    moves: list[int] = [moves_needed(faces, blocks, rng) for faces in cards]
    return median_low(moves)


def main() -> None:
    print("Stage  moves: stated  measured  in all   clock and pars, in seconds")
    for number, stage in enumerate(STAGES, start=1):
        moves, (two, three) = median_moves(stage.recipe), stage.par_ms
        print(
            f"{number:5}{stage.moves:15}{moves:10}{moves * stage.objectives:8}"
            f"{stage.seconds or '':>8}{two // 1000:6}{three // 1000:6}",
            flush=True,
        )


if __name__ == "__main__":
    main()
