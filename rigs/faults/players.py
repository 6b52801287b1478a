"""Clients who see a match through, as a browser does, and note all that they are told."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from time import monotonic

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from rigs.faults.ledger import Answer, Json, Ledger, Packet, RoomLedger
from rigs.faults.sightings import sightings_in
from rigs.faults.site import Site
from rigs.faults.steps import Table, next_step
from rigs.faults.voice import talk
from rigs.patches import patched

_HANDSHAKE_SECONDS = 1.5
_EXTRA_PER_FAILURE_SECONDS = 0.1
_SILENCE_SECONDS = 4
_REPEAT_CHANCE = 0.05


@dataclass(frozen=True, slots=True)
class Habits:
    watches: bool
    takes_patches: bool
    talks: bool
    """A watcher, who may not, tries a player's place in the call."""
    is_muted: bool
    """And sends sound all the same."""
    comes_late: bool
    leaves_early: bool


class Client:
    def __init__(
        self, site: Site, table: Table, player: Json, habits: Habits, ledger: Ledger, rng: Random
    ) -> None:
        self._site, self._table, self._player, self._habits = site, table, player, habits
        self._ledger, self._rng = ledger, rng
        self._notes = ledger.rooms.setdefault(table.code, RoomLedger())
        self._socket: ClientConnection | None = None
        self._talking: asyncio.Task[None] | None = None
        self._last_state: Json = {}
        self._state: Json = {"seq": 0}
        """With the moves since."""
        self._unanswered: Json | None = None
        self._accepted: deque[Json] = deque(maxlen=50)
        self._sent = self._failures = self._slow_starts = 0
        self._lost_at: float | None = None
        self.last_accepted_at = 0.0

    def drop(self) -> None:
        """Without a goodbye."""
        if self._socket:
            self._socket.transport.abort()

    async def play(self) -> None:
        """Until the room's match is over."""
        habits = self._habits
        if habits.comes_late:
            await self._table.has_begun.wait()
        route = f"{self._table.code}?watch={habits.watches:d}&patches={habits.takes_patches:d}"
        while True:
            patience = _HANDSHAKE_SECONDS + self._failures * _EXTRA_PER_FAILURE_SECONDS
            try:
                async with self._site.socket(route, self._player, open_timeout=patience) as socket:
                    self._socket = socket
                    return await self._attend(socket)
            except (OSError, TimeoutError, WebSocketException):
                self._failures += 1
            finally:
                if self._talking:
                    self._talking.cancel()
                self._socket = self._talking = None
            if self._sent:
                self._lost_at = self._lost_at or monotonic()
            await asyncio.sleep(self._rng.uniform(0.1, 0.5))

    async def _attend(self, socket: ClientConnection) -> None:
        await self._arrive(socket)
        while self._unanswered or not self._is_over():
            if self._unanswered:
                self._ledger.resent += 1
            else:
                self._unanswered = self._choose()
            # Also with nothing to do, there must be an answer to wait for.
            command = self._unanswered or {"type": "ping", "id": "ping"}
            if command["type"] == "place":
                preview = {name: command[name] for name in ("objective", "block", "cells")}
                await socket.send(json.dumps({"type": "hold", **preview}))
            await socket.send(json.dumps(command))
            while (reply := await self._receive(socket)).get("id") != command["id"]:
                pass
            if self._unanswered and reply.get("code") != "storage_unavailable":
                self._note(command, reply.get("seq"))
            with suppress(TimeoutError):
                async with asyncio.timeout(self._rng.uniform(0.05, 0.5) + self._habits.watches):
                    while True:
                        await self._receive(socket)

    async def _arrive(self, socket: ClientConnection) -> None:
        # As in the browser: a server that is slow to let everyone in gets longer each time.
        patience = _SILENCE_SECONDS * 2 ** min(self._slow_starts, 3)
        try:
            while (await self._receive(socket, patience))["type"] != "state":
                pass
        except TimeoutError:
            self._slow_starts += 1
            raise
        self._failures = self._slow_starts = 0
        if self._lost_at:
            self._ledger.away.append(monotonic() - self._lost_at)
            self._lost_at = None
        if self._habits.talks and self._habits.watches:
            self._start_talking(peer=1)
        elif self._habits.talks:
            joining = {"type": "voice", "id": "voice", "on": True, "relay": True}
            await socket.send(json.dumps({**joining, "muted": self._habits.is_muted}))

    def _start_talking(self, peer: int) -> None:
        code, me = self._table.code, self._player
        self._talking = self._talking or asyncio.create_task(
            talk(
                lambda: self._site.socket(f"{code}/sound?peer={peer}", me),
                lambda: Packet(code, me["id"], self._habits.is_muted, self._state["seq"]),
                lambda: [voice["peer"] for voice in self._state["voices"]],
                self._notes.heard,
            )
        )

    async def _receive(self, socket: ClientConnection, patience: float = _SILENCE_SECONDS) -> Json:
        async with asyncio.timeout(patience):
            frame: Json = json.loads(await socket.recv())
        if frame["type"] == "patch":
            self._ledger.patches += 1
            frame = patched(self._last_state, frame)
        if frame["type"] == "voice_joined":
            self._start_talking(frame["peer"])
        elif frame["type"] in ("state", "board"):
            self._ledger.rewinds += frame["seq"] < self._state["seq"]
            self._take_in(frame)
        self._notes.sightings.update(sightings_in(frame, self._player["id"], self._state["seq"]))
        return frame

    def _take_in(self, frame: Json) -> None:
        if frame["type"] == "state":
            self._state = self._last_state = frame
            return
        match = self._state["match"]
        if frame["turn"] == match["turn"]["number"]:
            match = {**match, "turn": match["turn"] | frame}
        self._state = {**self._state, "seq": frame["seq"], "match": match}

    def _is_over(self) -> bool:
        match = self._state["match"]
        has_gone = self._habits.leaves_early and match and match["round"] > 2
        return bool(has_gone or (match and match["status"] != "playing"))

    def _note(self, command: Json, seq: int | None) -> None:
        self._unanswered = None
        self._notes.answers.append(Answer(self._player["id"], command, seq))
        if seq is not None and command not in self._accepted:
            self._accepted.append(command)
            self._ledger.moves += command["type"] == "place"
            self.last_accepted_at = monotonic()

    def _choose(self) -> Json | None:
        if self._accepted and self._rng.random() < _REPEAT_CHANCE:
            self._ledger.repeated += 1
            return self._rng.choice(self._accepted)
        if command := next_step(self._state, self._table, self._rng):
            self._sent += 1
            return {**command, "id": str(self._sent)}
        return None
