"""uvicorn, set up to serve the game."""

import asyncio
import socket
import sys

import uvicorn
from fastapi import FastAPI

from app.hosting.network import own_address
from app.protocol.parsing import MAX_FRAME_BYTES
from app.web.middleware.sizes import MAX_HEAD_BYTES
from app.web.services import Services

UNREAD_MS = 15_000


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        self._services: Services = app.state.services
        config = uvicorn.Config(
            app,
            # httptools would keep headers of any length.
            http="h11",
            h11_max_incomplete_event_size=MAX_HEAD_BYTES,
            ws="websockets-sansio",
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,
            # A silent socket is noticed within 8 s, so its turn pauses within 11.
            ws_ping_interval=4,
            ws_ping_timeout=4,
            forwarded_allow_ips=list(self._services.config.trusted_proxies),
            timeout_graceful_shutdown=5,
            # Paths hold room codes, which uvicorn would log.
            access_log=False,
            log_config=None,
            log_level="warning",
            server_header=False,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn closes a connection only once all is sent, so one that never reads would stay.
        if sys.platform == "linux":
            for listener in sockets or ():
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MS)
        for listener in sockets or ():
            await self._services.lasting.resume(own_address(*listener.getsockname()[:2]))
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Before the sockets close, so that players see their turn paused.
        await self._services.rooms.stop()
        # uvicorn would fail at a socket that its client is closing, and leave the others open.
        await self._services.open_sockets.close_all()
        await asyncio.sleep(0)
        await super().shutdown(sockets)
