"""All of the visitor's players in the old room, and getting that room ready for a case."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from time import monotonic
from typing import Any

from app.protocol import commands as cmd
from benchmarks.neighbours.clients import Socket
from benchmarks.neighbours.old_room import OldRoom, Person

_ADDRESS = "192.0.2.1"
_IN_FLIGHT = 8


class Crowd:
    def __init__(self, port: int, room: OldRoom) -> None:
        self.port, self.room = port, room
        self.host, self.partner = self.builders = [self.tab(room.host), self.tab(room.partner)]
        self.watchers = [self.tab(watcher) for watcher in room.watchers]
        self.all = self.builders + self.watchers
        self.turn: dict[str, Any] = {}
        """As the case begins."""
        self.until = 0.0

    def tab(self, person: Person) -> Socket:
        return Socket(f"ws://127.0.0.1:{self.port}/ws/{self.room.code}?watch=1", _ADDRESS, person)

    @property
    def has_time(self) -> bool:
        return monotonic() < self.until

    async def repeat(self, step: Callable[[], Awaitable[object]]) -> None:
        while self.has_time:
            await step()

    async def flood(
        self, senders: Iterable[Socket], *commands: cmd.Command | dict[str, Any]
    ) -> None:
        senders = list(senders)
        batch = commands * max(1, _IN_FLIGHT // len(commands) // len(senders))
        await asyncio.gather(*(self.repeat(partial(one.send, *batch)) for one in senders))

    async def gather(self) -> Any:
        """Everyone is connected. Returns the host's state."""
        for socket in self.all:
            await socket.open()
        state = await self.host.state()
        self.turn = state["match"]["turn"] or {}
        return state

    async def build(self) -> None:
        await self.gather()
        while self.turn["phase"] != "building":
            for builder in self.builders if self.turn["phase"] != "countdown" else ():
                await builder.send(cmd.Ready())
            await asyncio.sleep(0.2)
            await self.gather()

    async def go_to_the_lobby(self) -> None:
        if (await self.gather())["match"]["status"] == "playing":
            await self.host.send(cmd.Finish())
            await self.gather()
