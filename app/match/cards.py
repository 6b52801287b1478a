"""Where objectives come from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple, Protocol

from app.model.state import Original
from app.rules.blocks import Block, Blocks, Level
from app.rules.faces import Objective
from app.rules.generator import GradedObjective, generate_graded
from app.rules.grading import grade_of
from app.rules.twins import twin_of


def blocks_named(names: str) -> Blocks:
    return tuple(block for block in Block if block in names.split())


FOUR = blocks_named("black white green pink")
FIVE = blocks_named("black white green pink yellow")
SIX = blocks_named("black white green pink purple blue")
SEVEN = blocks_named("black white grey green pink purple blue")
EIGHT = blocks_named("black white grey green pink purple yellow blue")
NINE = blocks_named("black white grey green pink purple orange yellow blue")
EASY, HARD = Level.EASY.blocks, Level.HARD.blocks


class Recipe(NamedTuple):
    """The kind of objective that a mode asks for."""

    blocks: Blocks
    grade: int
    hides: bool | None = None
    """Whether a block is on neither face. None leaves it to chance."""
    is_lesson: bool = False
    """Then it need not take two."""


class Wanted(NamedTuple):
    table: int
    """A turn's number."""
    ordinal: int
    """1 for the table's first objective."""
    blocks: Blocks
    grade: int
    hides: bool | None = None
    is_lesson: bool = False


class WantedOfSet(NamedTuple):
    card_set: str
    wanted: Wanted
    """Its `ordinal` is the place in the set. The rest is for the first room that gets there."""


class StoredCard(NamedTuple):
    faces: Objective
    grade: int
    blocks: Blocks
    """Empty for those of the recipe."""


class CardSource(Protocol):
    def deal(self, wanted: Wanted) -> GradedObjective: ...


@dataclass(frozen=True, slots=True)
class FreshCards:
    """Each is made anew, and is as secret as `rng`."""

    rng: Random

    def deal(self, wanted: Wanted) -> GradedObjective:
        return self.job(wanted)()

    def job(self, wanted: Wanted) -> Callable[[], GradedObjective]:
        """For another process to run, if need be."""
        # A card takes hundreds of draws, and the system's source makes a system call for each.
        rng = Random(self.rng.getrandbits(256))
        return partial(generate_graded, wanted.blocks, wanted.grade, rng, *wanted[4:])


@dataclass(frozen=True, slots=True)
class Twins:
    original: Original | GradedObjective
    rng: Random

    def deal(self, wanted: Wanted) -> GradedObjective:
        twin = twin_of(self.original.faces, wanted.blocks, self.rng)
        return GradedObjective(twin, self.original.grade)


@dataclass(frozen=True, slots=True)
class SameObjective:
    faces: Objective
    grade: int | None = None

    def deal(self, wanted: Wanted) -> GradedObjective:
        return GradedObjective(self.faces, self.grade or grade_of(self.faces, wanted.blocks))
