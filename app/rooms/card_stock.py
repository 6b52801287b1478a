"""Cards that are made ahead by a worker, since making one would hold up every room."""

import logging
from collections import defaultdict, deque
from concurrent.futures import Executor, Future
from random import Random

from app.match.cards import FreshCards, Recipe, Wanted
from app.rules.generator import GradedObjective

logger = logging.getLogger(__name__)

AHEAD = 16
"""Of each recipe that has been asked for. The modes have a few dozen."""


class CardStock:
    """A card belongs to no room until it is dealt. If none is ready, one is made on the spot."""

    def __init__(self, rng: Random, worker: Executor) -> None:
        self._fresh = FreshCards(rng)
        self._worker = worker
        self._coming: dict[Recipe, deque[Future[GradedObjective]]] = defaultdict(deque)

    def deal(self, wanted: Wanted) -> GradedObjective:
        coming = self._coming[Recipe(wanted.blocks, wanted.grade, wanted.hides)]
        made = coming.popleft() if coming and coming[0].done() else None
        while len(coming) < AHEAD:
            coming.append(self._worker.submit(self._fresh.job(wanted)))
        if made and made.exception():
            logger.warning("A worker could not make a card: %s", made.exception())
        elif made:
            return made.result()
        return self._fresh.deal(wanted)

    def close(self) -> None:
        """Or the process would make all that are ordered before it ends."""
        for coming in self._coming.values():
            for card in coming:
                card.cancel()
        self._coming.clear()
