"""What a scripted builder does next."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from typing import Any

from rigs.faults.ledger import Json
from rigs.play import solution

_CALL_CHANCE = 0.05
_RUSH_PASSES = 3


@dataclass(slots=True)
class Table:
    """A room's builders, who tell each other their faces."""

    code: str
    seats: int
    faces: dict[tuple[int, str], Any] = field(default_factory=dict)
    plans: dict[int, dict[str, Any]] = field(default_factory=dict)
    has_begun: asyncio.Event = field(default_factory=asyncio.Event)

    def plan(self, turn: Json, builder: str) -> dict[str, Any] | None:
        self.has_begun.set()
        objective = turn["objective"]
        if self.faces.setdefault((objective, builder), turn["face"]) != turn["face"]:
            # A server that lost a deal has dealt that number again. The audit will say so.
            self.faces = {(objective, builder): turn["face"]}
            self.plans.pop(objective, None)
        south, north = (self.faces.get((objective, turn[side])) for side in ("south", "north"))
        if turn["faces"]:
            south, north = turn["faces"]["south"], turn["faces"]["north"]
        if objective not in self.plans and south and north:
            self.plans[objective] = solution(south, north, turn["blocks"])
        return self.plans.get(objective)


def next_step(state: Json, table: Table, rng: Random) -> Json | None:
    me, match = state["you"], state["match"]
    if not match:
        is_everyone_here = len(state["players"]) == table.seats
        return {"type": "start"} if state["host"] == me and is_everyone_here else None
    turn = match["turn"]
    if not turn or me not in (turn["south"], turn["north"]):
        return None
    if turn["phase"] in ("waiting", "paused"):
        return None if me in turn["ready"] else {"type": "ready"}
    if turn["phase"] == "building" and (step := _build(me, match, table, rng)):
        return {**step, "objective": turn["objective"]}
    return None


def _build(me: str, match: Json, table: Table, rng: Random) -> Json | None:
    turn = match["turn"]
    if match["mode"]["name"] == "rush" and turn["passed"] >= _RUSH_PASSES:
        # Builders this quick would keep a rush going for many minutes.
        return None if me in turn["proposals"] else {"type": "agree", "choice": "discard"}
    if not (plan := table.plan(turn, me)):
        return None
    if rng.random() < _CALL_CHANCE:
        return {"type": "call", "row": rng.randrange(4), "column": rng.randrange(4)}
    for block, cells in plan.items():
        if block not in turn["board"]:
            return {"type": "place", "block": block, "cells": cells}
    return None if me in turn["done"] else {"type": "done", "revision": turn["revision"]}
