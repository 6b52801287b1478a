"""Who plays what. A group plays match after match of one kind, each with new people."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from rigs.faults.ledger import Json, Ledger
from rigs.faults.players import Client, Habits
from rigs.faults.site import Site
from rigs.faults.steps import Table


class Kind(NamedTuple):
    seats: int
    settings: Callable[[Random], Json]
    talks: bool = False
    comes_and_goes: bool = False
    """One more arrives in mid-match, and another leaves."""


def _training(rng: Random) -> Json:
    # Short turns, so that many are scored while things break.
    return {"target": rng.randint(1, 3), "turn_seconds": rng.randint(5, 10), "turns": 12}


def _race(rng: Random) -> Json:
    return {"together": True, "same_cards": True, "turn_seconds": rng.randint(6, 10)}


def _party(rng: Random) -> Json:
    cards = {"same_cards": True, "turn_seconds": rng.randint(6, 10)}
    return {"rules": "party", "together": True, "rounds": 4, **cards}


def _daily(rng: Random) -> Json:
    """Today's tries are ranked. A past day's card has yet to be made."""
    ago = timedelta(days=rng.choice([0, rng.randint(2, 300)]))
    return {"rules": "daily", "day": (datetime.now(UTC) - ago).date().isoformat()}


def _journey(rng: Random) -> Json:
    return {"rules": "journey", "stage": rng.randint(1, 14)}


def _rush(_: Random) -> Json:
    return {"rules": "rush"}


KINDS = (
    Kind(4, _race, talks=True),
    Kind(1, _daily),
    Kind(1, _rush),
    Kind(2, _journey),
    Kind(2, _training, talks=True),
    Kind(2, _daily),
    Kind(2, _rush),
    Kind(1, _journey),
    Kind(8, _party, comes_and_goes=True),
)


class Group:
    def __init__(self, site: Site, kind: Kind, ledger: Ledger, rng: Random) -> None:
        self._site, self._kind, self._ledger, self._rng = site, kind, ledger, rng
        self.clients: list[Client] = []

    def has_played_since(self, moment: float) -> bool:
        return any(client.last_accepted_at > moment for client in self.clients)

    async def play(self) -> None:
        while True:
            names = ["Watcher", *"ABCDEFGHI"[: self._kind.seats + self._kind.comes_and_goes]]
            people = await asyncio.gather(*map(self._site.new_player, names))
            settings, self.clients = self._kind.settings(self._rng), []
            if "day" not in settings:
                await self._play_match(people, settings)
            elif self._rng.choice([True, False]):
                # Two rooms at once, which vie to make the card and to be the first try.
                await asyncio.gather(*(self._play_match(people, settings) for _ in range(2)))
            else:
                for _ in range(2):
                    await self._play_match(people, settings)

    async def _play_match(self, people: list[Json], settings: Json) -> None:
        watcher, host, *_ = people
        table = Table(
            (await self._site.make("/api/rooms", settings, host))["code"], self._kind.seats
        )
        async with asyncio.TaskGroup() as tasks:
            for person in people:
                habits = Habits(
                    watches=person is watcher,
                    takes_patches=self._rng.choice([True, False]),
                    talks=self._kind.talks,
                    is_muted=person["name"] == "D",
                    comes_late=person["name"] == "I",
                    leaves_early=person["name"] == "H",
                )
                rng = Random(self._rng.random())
                self.clients.append(Client(self._site, table, person, habits, self._ledger, rng))
                tasks.create_task(self.clients[-1].play())
