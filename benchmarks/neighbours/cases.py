"""The costliest things that a visitor can do. The order keeps the old match longest."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count, permutations
from typing import NamedTuple, TypeAlias

from app.model.turn import Choice
from app.protocol import commands as cmd
from app.rules.blocks import Block
from benchmarks.neighbours.clients import ACCEPTED, Socket, answers, request
from benchmarks.neighbours.crowd import Crowd

Act: TypeAlias = Callable[[Crowd], Awaitable[object]]

GREY, HERE, THERE = Block.GREY, ((0, 0, 0),), ((1, 0, 0),)
_REQUESTS_AT_ONCE = 100
_addresses = count()


class Case(NamedTuple):
    prepare: Act
    attack: Act
    is_refused: bool = False
    """Otherwise a case in which nothing is accepted has measured nothing, and fails."""


async def _give_up(c: Crowd) -> None:
    """Each time a hard card is dealt, sooner than the worker can make them."""
    for objective in count(c.turn["objective"]):
        await asyncio.gather(*(b.send(cmd.Agree(objective, Choice.GIVE_UP)) for b in c.builders))
        if not c.has_time:
            return


async def _sound(c: Crowd) -> None:
    for builder in c.builders:
        await builder.send(cmd.SetVoice(on=True))
    peers = {voice["player"]: voice["peer"] for voice in (await c.host.state())["voices"]}
    pairs = permutations(c.builders)
    await asyncio.gather(*(c.repeat(partial(a.talk, peers[a.id], peers[b.id])) for a, b in pairs))


async def _preview(c: Crowd) -> None:
    holds = [cmd.Hold(c.turn["objective"], GREY, cells) for cells in (HERE, THERE)] * 60
    await asyncio.gather(*(c.repeat(partial(one.preview, *holds)) for one in c.builders))


async def _set_role(c: Crowd) -> None:
    def toggle(one: Socket) -> Awaitable[None]:
        return one.send(cmd.SetRole(one.id, "player"), cmd.SetRole(one.id, "watcher"))

    await asyncio.gather(*(c.repeat(partial(toggle, one)) for one in c.watchers[:10]))


async def _open_tabs(c: Crowd) -> None:
    async def open_and_close(tab: Socket) -> None:
        answers[ACCEPTED] += await tab.open()
        await tab.close()

    tabs = [c.tab(watcher) for watcher in c.room.watchers * 4]
    await asyncio.gather(*(c.repeat(partial(open_and_close, tab)) for tab in tabs))


def _route(method: str, pattern: str) -> Case:
    async def attack(c: Crowd) -> None:
        """From an address that has had time to save up all its allowances."""
        address = f"2001:db8:{next(_addresses):x}::1"
        headers = {"x-forwarded-for": address, "authorization": f"Bearer {c.room.host.token}"}

        async def ask() -> None:
            status, _ = await request(c.port, method, pattern.format(code=c.room.code), headers)
            answers[ACCEPTED if status < 400 else str(status)] += 1

        asking = [asyncio.create_task(c.repeat(ask)) for _ in range(_REQUESTS_AT_ONCE)]
        # The first answer can take longer than the case.
        for out_of_time in asyncio.as_completed(asking):
            await out_of_time
            if answers[ACCEPTED]:
                break
        for task in asking:
            task.cancel()

    return Case(Crowd.gather, attack)


async def _remove_the_room(c: Crowd) -> None:
    """The host owns the server too."""
    headers = {"authorization": f"Bearer {c.room.host.token}"}
    status, _ = await request(c.port, "DELETE", f"/api/owner/rooms/{c.room.code}", headers)
    answers[ACCEPTED if status < 400 else str(status)] += 1


_UNREADABLE = {"type": "place", "cells": [0] * 7000}

CASES: dict[str, Case] = {
    "preview": Case(Crowd.build, _preview),
    "agree": Case(Crowd.build, _give_up),
    "sync": Case(Crowd.gather, lambda c: c.flood(c.all, cmd.Sync())),
    "sound": Case(Crowd.gather, _sound),
    "malformed": Case(Crowd.gather, lambda c: c.flood(c.all, _UNREADABLE), is_refused=True),
    "set_role": Case(Crowd.gather, _set_role),
    "connect": Case(Crowd.gather, _open_tabs),
    "start": Case(Crowd.go_to_the_lobby, lambda c: c.flood([c.host], cmd.Start(), cmd.Finish())),
    "QR code": _route("GET", "/r/{code}/qr.svg"),
    "new rooms": _route("POST", "/api/rooms"),
    "spreadsheet": _route("GET", "/api/matches.csv"),
    "remove the room": Case(Crowd.gather, _remove_the_room),
}
