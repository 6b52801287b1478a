"""Cards and solutions come from a worker, since making one would hold up every room."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from app.match.cards import CardSource, FreshCards, Recipe, StoredCard, Wanted, WantedOfSet
from app.rules.board import Board
from app.rules.generator import GradedObjective
from app.rules.helping import Puzzle, nearest_building
from app.store.cards import sets
from app.store.db.database import Database

T = TypeVar("T")

AHEAD = 8
"""Of each recipe that has been asked for: one for each table of a full room."""


class _MissingError(Exception):
    def __init__(self, need: Wanted | WantedOfSet | Puzzle) -> None:
        self.need = need


@dataclass(frozen=True, slots=True)
class Supply:
    """What has been fetched for one decision."""

    cards: dict[Wanted, GradedObjective] = field(default_factory=dict)
    stored: dict[WantedOfSet, StoredCard] = field(default_factory=dict)
    buildings: dict[Puzzle, Board] = field(default_factory=dict)

    def deal(self, wanted: Wanted) -> GradedObjective:
        if wanted not in self.cards:
            raise _MissingError(wanted)
        return self.cards[wanted]

    def of_set(self, wanted: WantedOfSet) -> StoredCard:
        if wanted not in self.stored:
            raise _MissingError(wanted)
        return self.stored[wanted]

    def nearest(self, puzzle: Puzzle) -> Board:
        if puzzle not in self.buildings:
            raise _MissingError(puzzle)
        return self.buildings[puzzle]


class CardStock:
    """A card belongs to no room until it is dealt. If none is ready, only that room waits."""

    def __init__(self, rng: Random, worker: Executor, given: CardSource | None = None) -> None:
        """With a `given` source, every card comes from that."""
        self._fresh = FreshCards(rng)
        self._worker = worker
        self._given = given
        self._coming: dict[Recipe, deque[Future[GradedObjective]]] = defaultdict(deque)

    async def supply(self, decide: Callable[[Supply], T], database: Database) -> T:
        """A decision is pure, so it is made again each time that it has asked for something."""
        supply = Supply()
        while True:
            try:
                return decide(supply)
            except _MissingError as missing:
                need = missing.need
            if isinstance(need, Wanted):
                supply.cards[need] = await self.take(need)
            elif isinstance(need, WantedOfSet):
                supply.stored[need] = await self.of_set(need, database)
            else:
                supply.buildings[need] = await self.nearest(need)

    async def take(self, wanted: Wanted) -> GradedObjective:
        if self._given:
            return self._given.deal(wanted)
        coming = self._coming[Recipe(*wanted[2:])]
        while len(coming) <= AHEAD:
            coming.append(self._worker.submit(self._fresh.job(wanted)))
        return await asyncio.wrap_future(coming.popleft())

    async def of_set(self, need: WantedOfSet, database: Database) -> StoredCard:
        """The first room to ask for it makes it."""
        name, wanted = need
        if card := await database.read(sets.find, name, wanted.ordinal):
            return card
        card = StoredCard(*await self.take(wanted), wanted.blocks)
        return await database.write(sets.keep_first, name, card, wanted.ordinal)

    async def nearest(self, puzzle: Puzzle) -> Board:
        return await asyncio.wrap_future(self._worker.submit(nearest_building, puzzle))

    def close(self) -> None:
        """Or the process would make all that are ordered before it ends."""
        for coming in self._coming.values():
            for card in coming:
                card.cancel()
        self._coming.clear()
