"""Which sockets each device has open, so that signing it out closes them."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketState
from websockets.frames import CloseCode

from app.protocol.errors import Close
from app.store.accounts.players import digest

_CLOSE_SECONDS = 1


class OpenSockets:
    """Of this process. The others hear of a sign-out by a notice."""

    def __init__(self) -> None:
        self._by_device: dict[str, list[WebSocket]] = {}

    @contextmanager
    def tracking(self, socket: WebSocket, tokens: Iterable[str]) -> Iterator[None]:
        """From before its tokens are checked, so that no sign-out falls in between."""
        devices = [digest(token) for token in tokens]
        for device in devices:
            self._by_device.setdefault(device, []).append(socket)
        try:
            yield
        finally:
            for device in devices:
                self._by_device[device].remove(socket)
                if not self._by_device[device]:
                    del self._by_device[device]

    async def close(self, devices: Iterable[str]) -> None:
        """Devices are named by the hashes of their tokens."""
        sockets = [socket for device in devices for socket in self._by_device.get(device, ())]
        await _close(sockets, Close.UNKNOWN_PLAYER)

    async def close_all(self) -> None:
        sockets = {socket for sockets in self._by_device.values() for socket in sockets}
        await _close(sockets, CloseCode.SERVICE_RESTART)


async def _close(sockets: Iterable[WebSocket], code: int) -> None:
    async def close(socket: WebSocket) -> None:
        if socket.application_state is WebSocketState.CONNECTED:
            # The other end may have gone, or have stopped reading.
            with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
                await asyncio.wait_for(socket.close(code), _CLOSE_SECONDS)

    await asyncio.gather(*map(close, sockets))
