"""What is waiting to be sent on one sound socket."""

import asyncio
from collections import deque

from app.protocol.errors import Close

_BACKLOG = 25


class SoundOutbox:
    """A few packets, and the latest status. Sound that finds no room is lost."""

    def __init__(self) -> None:
        self._packets: deque[bytes] = deque()
        self._status: str | None = None
        self._changed = asyncio.Event()
        self.closing: Close | None = None

    def put_sound(self, packet: bytes) -> bool:
        """False if it was dropped."""
        if len(self._packets) >= _BACKLOG:
            return False
        self._packets.append(packet)
        self._changed.set()
        return True

    def put_status(self, status: str) -> None:
        self._status = status
        self._changed.set()

    def close(self, code: Close) -> None:
        self.closing = self.closing or code
        self._changed.set()

    async def take(self) -> str | bytes | None:
        """The next frame, or None when it is time to close."""
        while not self.closing:
            if status := self._status:
                self._status = None
                return status
            if self._packets:
                return self._packets.popleft()
            self._changed.clear()
            await self._changed.wait()
        return None
