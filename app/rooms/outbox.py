"""What is waiting to be sent on one socket."""

import asyncio
from collections.abc import Callable

from app.protocol.errors import Close

_BACKLOG = 256


class Outbox:
    """Bounded, so that nobody waits for a slow client and it can't use up memory.

    A client that falls far behind gets one fresh state in place of all the news that it missed.
    """

    def __init__(self, fresh_state: Callable[[], str]) -> None:
        self._fresh_state = fresh_state
        self._frames: list[tuple[str, bool]] = []
        self._wake: asyncio.Future[None] | None = None
        self.closing: Close | None = None

    def put_news(self, frame: str) -> None:
        """Queue a frame that a whole state makes unnecessary."""
        self._put(frame, is_reply=False)

    def put_reply(self, frame: str) -> None:
        self._put(frame, is_reply=True)

    def close(self, code: Close) -> None:
        """Close the socket once what is queued has been sent."""
        self.closing = self.closing or code
        self._notify()

    def release(self) -> None:
        """Its socket has gone. Drop the reference back to it, so that both are freed at once."""
        self.close(Close.TRY_AGAIN)
        self._fresh_state = str

    async def take(self) -> str | None:
        """The next frame, or None when it is time to close."""
        while not self._frames:
            if self.closing:
                return None
            self._wake = asyncio.get_running_loop().create_future()
            await self._wake
        return self._frames.pop(0)[0]

    def _put(self, frame: str, is_reply: bool) -> None:
        if self.closing:
            return
        self._frames.append((frame, is_reply))
        if len(self._frames) > _BACKLOG:
            self._catch_up()
        self._notify()

    def _catch_up(self) -> None:
        replies = [entry for entry in self._frames if entry[1]]
        if len(replies) > _BACKLOG // 2:
            self._frames.clear()
            self.closing = Close.TRY_AGAIN
        else:
            self._frames = [(self._fresh_state(), False), *replies]

    def _notify(self) -> None:
        if self._wake and not self._wake.done():
            self._wake.set_result(None)
