"""The visitor's sockets and requests. They do little with an answer, to outpace the server."""

import asyncio
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from app.protocol import sound
from app.protocol.commands import Command, Hold, Ping, Sync
from benchmarks.neighbours.old_room import Person

ACCEPTED = "accepted"
_BACK_OFF_SECONDS = 0.1
_ROUNDS_OF_SOUND = 200  # more than the limit lets through
_ids = count()

answers: Counter[str] = Counter()
"""Since it was last cleared: how many were accepted, and how many refused in each way."""


class Socket:
    """It is sent whole states, since those cost the most."""

    def __init__(self, url: str, address: str, person: Person) -> None:
        self.id = person.id
        self._url = url
        self._headers = {"authorization": f"Bearer {person.token}", "x-forwarded-for": address}
        self._socket: ClientConnection | None = None
        self._replies: asyncio.Queue[str] = asyncio.Queue()
        self._state = b""

    async def open(self) -> bool:
        """Unless it is open. Whether it was let in."""
        if self._socket:
            return True
        socket = await connect(
            self._url,
            additional_headers=self._headers,
            proxy=None,
            open_timeout=None,
            ping_interval=None,
        )
        first = msgspec.json.decode(await socket.recv())
        if first["type"] != "state":
            answers[first["code"]] += 1
            await socket.close()
            return False
        self._socket, self._replies = socket, asyncio.Queue()
        self._reading = asyncio.create_task(self._read(socket))
        return True

    async def close(self) -> None:
        if self._socket:
            self._socket.transport.abort()
            await self._reading

    async def send(self, *commands: Command | dict[str, Any]) -> None:
        """All at once. Then it waits for their answers."""
        answers.update(await self._exchange(commands))

    async def preview(self, *holds: Hold) -> None:
        """As the pages do, with no id and so no answer."""
        if await self.open() and (socket := self._socket):
            with suppress(ConnectionClosed):
                for hold in holds:
                    await socket.send(msgspec.json.encode(hold), text=True)
            await self.send(Ping())

    async def talk(self, peer: int, partner: int) -> None:
        """On a new sound socket until it is turned away. Who hears whom changes all the time."""
        url = f"{self._url.partition('?')[0]}/sound?peer={peer}"
        with suppress(ConnectionClosed):
            async with connect(
                url, additional_headers=self._headers, proxy=None, max_queue=None
            ) as socket:
                first = msgspec.json.decode(await socket.recv())
                answers[first.get("code", ACCEPTED)] += 1
                for peers in ([], [partner]) * _ROUNDS_OF_SOUND:
                    await socket.send(msgspec.json.encode(sound.Listen(peers, 10**6)), text=True)
                    await socket.send(bytes(sound.MAX_FRAME_BYTES))
                await socket.wait_closed()

    async def state(self) -> Any:
        self._state = b""
        while not self._state:
            await self._exchange([Sync()])
        return msgspec.json.decode(self._state)

    async def _exchange(self, commands: Sequence[Command | dict[str, Any]]) -> list[str]:
        outcomes: list[str] = []
        if await self.open() and (socket := self._socket):
            with suppress(ConnectionClosed):
                for command in commands:
                    frame = msgspec.to_builtins(command) | {"id": f"c{next(_ids)}"}
                    await socket.send(msgspec.json.encode(frame), text=True)
            while len(outcomes) < len(commands) and "closed" not in outcomes:
                outcomes.append(await self._replies.get())
        if "too_fast" in outcomes:
            await asyncio.sleep(_BACK_OFF_SECONDS)
        return outcomes

    async def _read(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while frame := await socket.recv(decode=False):
                if frame.startswith(b'{"type":"state"'):
                    self._state = frame
                elif frame.startswith((b'{"type":"ack"', b'{"type":"error"')):
                    reply = msgspec.json.decode(frame)
                    if reply["id"]:
                        self._replies.put_nowait(reply.get("code", ACCEPTED))
        self._socket = None
        self._replies.put_nowait("closed")


async def request(
    port: int, method: str, path: str, headers: dict[str, str], body: object = None
) -> tuple[int, bytes]:
    """On a connection of its own, which costs the server more than one that is kept."""
    sent = b"" if body is None else msgspec.json.encode(body)
    headers = headers | {"content-type": "application/json", "content-length": str(len(sent))}
    lines = [f"{method} {path} HTTP/1.1", f"host: 127.0.0.1:{port}"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write("\r\n".join([*lines, "", ""]).encode() + sent)
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        answer = await reader.readexactly(int(length[1]) if length else 0)
    finally:
        writer.close()
    status = int(head.split()[1])
    if status == 429:
        await asyncio.sleep(_BACK_OFF_SECONDS)
    return status, answer
