"""A quicker way to send and receive than ASGI's, in which everything has to be awaited.

Only our own uvicorn protocol offers it. Under any other server, frames go the ordinary way.
"""

import asyncio
from collections.abc import Callable
from typing import Protocol

from starlette.requests import HTTPConnection

EXTENSION = "laboca.direct"


class DirectSocket(Protocol):
    take_now: Callable[[bytes], bool] | None
    """Is offered what looks like a short text frame, if none waits. What it leaves is queued."""

    @property
    def has_left(self) -> bool: ...

    def send_now(self, text: str) -> bool:
        """False, with nothing sent, if the client is behind or has left."""

    def send_sound(self, frame: bytes) -> bool:
        """The same, but it may wait a few milliseconds to share a write with others."""


def direct_socket_of(socket: HTTPConnection) -> DirectSocket | None:
    extension = (socket.scope.get("extensions") or {}).get(EXTENSION)
    return extension["protocol"] if extension else None


async def leaves_within(socket: HTTPConnection, seconds: float) -> bool:
    """False if the server can't tell."""
    await asyncio.sleep(seconds)
    direct = direct_socket_of(socket)
    return direct is not None and direct.has_left
