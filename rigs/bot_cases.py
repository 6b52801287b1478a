"""The kinds of partner that the bot must get on with, and one objective with each."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from app.bot.player import BotPlayer
from app.model.bots import BotPace, Manner
from app.model.settings import Calls, Deck
from app.rules.blocks import Level
from app.rules.generator import generate_objective
from rigs.bot_partners import Partner
from rigs.bot_table import Seat, SimulatedTable, bot


@dataclass(frozen=True)
class Case:
    name: str
    partner: Callable[[Random], Seat]
    builds: Manner
    seconds: int = 240
    pace: BotPace = BotPace.STEADY
    calls: Calls = Calls.FEW
    must_finish: float = 0.98
    """The part of the objectives."""
    must_move: float = 0
    """The partner's part of the moves."""


def person(**habits: Any) -> Callable[[Random], Seat]:
    return lambda rng: Seat(Partner(rng, **habits))


def _sharing(name: str, pace: BotPace = BotPace.STEADY, **habits: Any) -> Case:
    return Case(name, person(**habits), Manner.SHARE, pace=pace, must_move=0.45)


CASES = [
    _sharing("by eye, never talks", fumbles=True, every_ms=1500),
    _sharing("by eye, answers", fumbles=True, answers=True, every_ms=1500),
    _sharing("by eye, patient bot", BotPace.PATIENT, fumbles=True, answers=True, every_ms=2500),
    _sharing("by eye, slow newcomer", fumbles=True, answers=True, accepts=True, every_ms=3000),
    _sharing("plans, never talks", builds=True, every_ms=1500),
    _sharing("a block every 5 s", builds=True, every_ms=2500),
    Case("a sharing bot", lambda _: bot(builds=Manner.SHARE), Manner.SHARE, 90),
    Case("a bot that builds all", lambda _: bot(), Manner.SHARE, 90),
    Case("calls wrong squares", person(calls=True), Manner.ALL, 90),
    Case("calls freely", person(calls=True), Manner.ALL, 90, calls=Calls.FREE),
    Case("calls late", person(calls_late=True, every_ms=3000), Manner.ALL),
    Case("only answers", person(answers=True, every_ms=2000), Manner.ALL),
    Case(
        "says done too early",
        person(hasty=True, calls_late=True, answers=True, every_ms=2000),
        Manner.ALL,
    ),
    Case("plans, never talks", person(builds=True, every_ms=1500), Manner.ALL),
    Case("by eye, answers", person(fumbles=True, answers=True, every_ms=1500), Manner.ALL),
    Case("by eye, never talks", person(fumbles=True, every_ms=1500), Manner.ALL, must_finish=0),
]
ONLY_TAPS = Case("only taps its card", person(calls=True), Manner.SHARE, 60, must_finish=0)


def play(case: Case, seed: int, brain: BotPlayer) -> tuple[SimulatedTable, Seat, Seat]:
    """Seeds take turns at both levels and both sides."""
    rng, level = Random(seed), list(Level)[seed % 2]
    objective = generate_objective(level, rng)
    mine, theirs = Seat(brain, case.pace, case.builds), case.partner(rng)
    south, north = (mine, theirs) if seed // 2 % 2 else (theirs, mine)
    table = SimulatedTable(south, north, objective, Deck(level), case.calls)
    table.play(case.seconds)
    return table, mine, theirs
