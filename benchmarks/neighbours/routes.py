"""The worst that the visitor can do with each route: many requests at once, for the most data."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle
from typing import Any

import msgspec
from fastapi.routing import iter_route_contexts

from app.web.routes import router
from benchmarks.neighbours.clients import ACCEPTED, answers, request
from benchmarks.neighbours.commands import Case
from benchmarks.neighbours.crowd import Crowd
from benchmarks.neighbours.old_room import Person

_AT_ONCE = 100
_numbers = count()

_OWNERS = "Only the owner can, and it changes the server for everyone."
EXEMPT = {
    "PUT /api/owner/tunnel": _OWNERS,
    "DELETE /api/owner/tunnel": _OWNERS,
    "PUT /api/owner/room-makers": _OWNERS,
    "DELETE /api/owner/rooms/{typed}": _OWNERS,
    "DELETE /api/owner/players/{player}": _OWNERS,
    "DELETE /api/owner/unused": _OWNERS,
    "POST /api/owner/players/{player}/sign-in-link": "It costs what one's own link does.",
    "POST /api/owner/preview": "A wrong key costs what it does at POST /api/owner.",
    "POST /api/owner/sign-in-key": "A wrong key costs what it does at POST /api/owner.",
    "POST /api/claims/{claim}/approve": _OWNERS,
    "GET /api/owner/backup": "Only the owner can, and it is one copy of a file by SQLite.",
}


def _renamed(_: "_Visit") -> object:
    return {"name": f"Name {next(_numbers)}"}


def _at_the_door(visit: "_Visit") -> object:
    return {"room": visit.crowd.room.code, "name": "Someone"}


def _no_body(_: "_Visit") -> None:
    return None


_CHANGES: dict[str, Callable[["_Visit"], object]] = {
    "POST /api/players": _renamed,
    "PATCH /api/players/me": _renamed,
    "PUT /api/players/me": _renamed,
    "PUT /api/players/me/look": lambda _: {
        "colour": ("tomato", "amber")[next(_numbers) % 2],
        "emblem": "sun",
    },
    "DELETE /api/players/me": _no_body,
    "POST /api/players/me/sign-in-link": _no_body,
    "POST /api/players/me/recovery-key": _no_body,
    "POST /api/players/me/lock-out-others": _no_body,
    "DELETE /api/players/me/devices": _no_body,
    "DELETE /api/players/me/devices/current": _no_body,
    "POST /api/sign-in/preview": lambda visit: {"key": visit.key},
    "POST /api/sign-in": lambda visit: {"key": visit.key},
    "POST /api/rooms": _no_body,
    "POST /api/matches/{key}/objectives/{number}/practice": lambda _: {"side": "south"},
    "POST /api/matches/{key}/shares": _no_body,
    "DELETE /api/matches/{key}/shares": _no_body,
    "POST /api/owner": lambda _: {"key": "wrong"},
    "POST /api/claims": _at_the_door,
    "POST /api/claims/advice": _at_the_door,
    "DELETE /api/claims/{claim}": _no_body,
}
_QUERIES = {
    "GET /api/matches": "?limit=100",
    "GET /join": "?code={typed}",
    "GET /owner": "?search=someone",
}


class _Visit:
    """From an address that has had time to save up all its allowances."""

    def __init__(self, name: str) -> None:
        self._name = name
        self.key: str = ""
        self._address = f"2001:db8:{next(_numbers) % 2**16:x}::1"

    async def prepare(self, crowd: Crowd) -> None:
        self.crowd, room = crowd, crowd.room
        version = (await crowd.gather())["version"]
        self._fields = {"typed": room.code, "key": room.match, "number": 1, "version": version}
        self._fields["path"] = "js/pages/room.js"
        if "{claim}" in self._name:
            claim = await self._fetch("POST", "/api/claims", room.host, _at_the_door(self))
            self._fields["claim"] = claim["id"]
        if "/api/sign-in" in self._name:
            made = await self._fetch("POST", "/api/players/me/recovery-key", room.watchers[0])
            self.key = made["key"]

    async def attack(self, crowd: Crowd) -> None:
        method, pattern = self._name.split()
        path = (pattern.replace(":path", "") + _QUERIES.get(self._name, "")).format(**self._fields)
        callers, body = self._callers(), _CHANGES.get(self._name, _no_body)
        encodings = cycle(("identity", "gzip"))

        async def ask() -> None:
            headers = self._headers(next(callers)) | {"accept-encoding": next(encodings)}
            status, _ = await request(crowd.port, method, path, headers, body(self))
            answers[ACCEPTED if status < 400 else str(status)] += 1

        asking = [asyncio.create_task(crowd.repeat(ask)) for _ in range(_AT_ONCE)]
        # The first answer can take longer than the case.
        for out_of_time in asyncio.as_completed(asking):
            await out_of_time
            if answers[ACCEPTED]:
                break
        for task in asking:
            task.cancel()
        # These wait behind whatever the server's threads and workers still have to do for the case.
        for last in ("/api/players/me/recovery-key", "/api/daily/month"):
            await self._fetch("GET", last, crowd.room.host)

    def _callers(self) -> Iterator[Person | None]:
        room = self.crowd.room
        half = len(room.past_visitors) // 2
        others: dict[str, Sequence[Person | None]] = {
            "DELETE /api/players/me/devices/current": room.past_visitors[:half],
            "DELETE /api/players/me": room.past_visitors[half:-100],
            "POST /api/claims/advice": [None],
            "GET /api/rooms/{typed}/objectives": room.watchers,
        }
        return cycle(others.get(self._name, [room.host]))

    def _headers(self, caller: Person | None) -> dict[str, str]:
        signed_in = {"authorization": f"Bearer {caller.token}"} if caller else {}
        return {"x-forwarded-for": self._address, **signed_in}

    async def _fetch(self, method: str, path: str, caller: Person, body: object = None) -> Any:
        status = 429
        while status == 429:
            headers = self._headers(caller)
            status, answer = await request(self.crowd.port, method, path, headers, body)
        return msgspec.json.decode(answer)


def names() -> list[str]:
    """HEAD does the work of GET, and sends less. FastAPI itself adds the schema's route."""
    routes = iter_route_contexts(router.routes)
    found = [f"{method} {route.path}" for route in routes for method in sorted(route.methods or ())]
    return [name for name in found if not name.startswith("HEAD")] + ["GET /openapi.json"]


def _case(name: str) -> Case:
    visit = _Visit(name)
    return Case(visit.prepare, visit.attack, is_refused=name == "POST /api/owner")


ROUTES = {
    name: _case(name)
    for name in names()
    if name in _CHANGES or (name.startswith("GET") and name not in EXEMPT)
}
