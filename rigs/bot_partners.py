"""Scripted stand-ins for people. Each sees only a player's messages, and has its failings."""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from app.bot.steps import Step, next_steps
from app.bot.table import MINE, Table, TableReader, showing
from app.model.turn import Phase
from app.protocol.messages import Asked, Message, Said
from app.rules.blocks import positions
from app.rules.board import Board, IllegalMoveError
from app.rules.clues import Spot
from app.rules.search import SearchLimitError
from app.rules.solver import buildings
from app.rules.space import cells_of

Json = dict[str, Any]

_REPLIES = {"may_i_move": "yes", "may_i_move_some": "yes", "stuck": "help_me"}


@dataclass
class Partner:
    """Does at most one thing every `every_ms`, give or take a third."""

    rng: Random = field(default_factory=lambda: Random(0))
    every_ms: int = 1000
    calls: bool = False
    """Calls a wrong square."""
    calls_late: bool = False
    """Calls one only once the bot has said done, or a check has failed."""
    answers: bool = False
    """Listens: answers a question, and waits for a few seconds when asked to."""
    accepts: bool = False
    """Lets the bot move their blocks, and takes the help that it offers."""
    builds: bool = False
    """Builds their own side, heeding the bot's calls."""
    fumbles: bool = False
    """Builds by eye, one wrong square at a time, with no thought for the other side."""
    hasty: bool = False
    """Says done whenever the bot has, right or wrong."""
    says_done: bool = True

    def __post_init__(self) -> None:
        self._reader = TableReader()
        self._next_at = self._hands_off_until = 0
        self._questions: list[Spot] = []
        self._reaching: Step | None = None
        self._reply: Json | None = None
        self._said_done_at = -1
        self._plan: Board | None = None
        self._planned_for: object = None

    def step(self, messages: list[Message], now: int) -> list[Json]:
        for message in messages:
            self._reader.take(message)
            if isinstance(message, Asked) and self.answers:
                self._questions.append(Spot(MINE, message.row, 3 - message.column))
            elif isinstance(message, Said) and message.phrase == "wait" and self.answers:
                self._hands_off_until = now + 5000
            elif isinstance(message, Said) and message.phrase in _REPLIES and self.accepts:
                self._reply = {"type": "say", "phrase": _REPLIES[message.phrase]}
        if now < self._next_at:
            return []
        table = self._reader.table()
        if table is None or table.phase is not Phase.BUILDING:
            return []
        self._next_at = now + round(self.every_ms * self.rng.uniform(2 / 3, 4 / 3))
        return [{**command, "objective": table.objective} for command in self._act(table, now)]

    def _act(self, table: Table, now: int) -> list[Json]:
        if step := self._reaching:
            self._reaching = None
            return [_move("place" if step.to else "remove", step, table), {"type": "hold"}]
        if reply := self._reply:
            self._reply = None
            return [reply]
        if self._questions:
            return [_call(self._questions.pop(0))]
        view = showing(table.board, MINE)
        wrong = [spot for spot in table.card if view[spot] is not table.card[spot]]
        rash = self.hasty and table.partner_done and self._said_done_at != table.revision
        if self.says_done and not table.done and (rash or not wrong):
            self._said_done_at = table.revision
            return [{"type": "done", "revision": table.revision}]
        prompted = table.partner_done or self._said_done_at == table.revision
        untold = [spot for spot in wrong if spot not in table.called]
        if untold and (self.calls or (self.calls_late and prompted)):
            return [_call(self.rng.choice(untold))]
        if wrong and (self.builds or self.fumbles) and now >= self._hands_off_until:
            self._reaching = self._next_step(table) if self.builds else _by_eye(table, wrong)
        return [_move("hold", self._reaching, table)] if self._reaching else []

    def _next_step(self, table: Table) -> Step | None:
        """Toward any building with their face. They keep to it until they are told otherwise."""
        plan, clues = self._plan, {**table.card, **table.told}
        surprised = table.last and table.last.by_partner
        if plan is None or surprised or clues != self._planned_for:
            with suppress(SearchLimitError):
                plan = next(buildings(clues, table.blocks, near=table.board, max_steps=20_000))
        self._plan, self._planned_for = plan, clues
        steps = next_steps(table.board, plan, {table.held} if table.held else set()) if plan else []
        return min(steps, key=lambda step: step.block not in table.card.values(), default=None)


def _by_eye(table: Table, wrong: list[Spot]) -> Step | None:
    """Put a block where it mends most squares, or else take away one that shouldn't show."""
    best, fewest = None, len(wrong)
    for block in sorted({b for spot in wrong if (b := table.card[spot]) and b is not table.held}):
        for mask in sorted(positions(block)):
            with suppress(IllegalMoveError):
                view = showing(table.board.place(block, cells_of(mask)), MINE)
                if (left := sum(view[spot] is not table.card[spot] for spot in view)) < fewest:
                    best, fewest = Step(block, mask), left
    view = showing(table.board, MINE)
    strays = (seen for spot in wrong if (seen := view[spot]) and seen is not table.held)
    return best or next((Step(block, None) for block in strays), None)


def _call(spot: Spot) -> Json:
    return {"type": "call", "row": spot.row, "column": spot.column}


def _move(kind: str, step: Step, table: Table) -> Json:
    return {"type": kind, "block": step.block, "cells": table.cells(step.to) if step.to else None}
