"""Getting a socket to the process that has its room, so that any load balancer works."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from urllib.parse import urlencode

from fastapi import WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketState
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from app.protocol.errors import Close, RefusalError
from app.rooms.registry import ElsewhereError
from app.store.cluster.liveness import LEASE_MS
from app.translatable import _
from app.web import i18n
from app.web.cluster.forward_auth import HEADER, ForwardProof, is_forwarded
from app.web.socket.sending import send_frame

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = LEASE_MS / 1000 + 4
_FIRST_RETRY_SECONDS = 0.1
_LONGEST_RETRY_SECONDS = 0.8
_PASSED_ON = {*Close, CloseCode.SERVICE_RESTART, CloseCode.POLICY_VIOLATION}


async def reach_room(
    socket: WebSocket, route: str, token: str, attend: Callable[[], Awaitable[None]]
) -> None:
    """Attend to the socket here, or forward it. An owner that doesn't answer is waited out.

    `route` is what follows `/ws/`.
    """
    loop = asyncio.get_running_loop()
    give_up_at, pause = loop.time() + _PATIENCE_SECONDS, _FIRST_RETRY_SECONDS
    while socket.application_state is WebSocketState.CONNECTED:
        try:
            return await attend()
        except ElsewhereError as error:
            owner = error.owner
        if is_forwarded(socket):
            # The room has moved on. The first process looks again, so none forwards twice.
            return await _close(socket, Close.TRY_AGAIN)
        if owner.node and owner.url and await _forward(socket, route, token, owner.node, owner.url):
            return None
        if loop.time() > give_up_at:
            _warn_once(owner.url)
            raise RefusalError(
                "room_unreachable",
                _("The server that has this room can't be reached. Try again in a moment."),
            )
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
    return None


async def _forward(socket: WebSocket, route: str, token: str, node: str, url: str) -> bool:
    """False if the owner never spoke. Nothing of the player's has been read by then."""
    proof = ForwardProof.to(node, route, token, socket)
    query = urlencode({**socket.query_params, "lang": i18n.language_of(socket)})
    try:
        async with connect(
            f"ws{url.removeprefix('http')}/ws/{route}?{query}",
            additional_headers={"authorization": f"Bearer {proof.token}", HEADER: proof.request},
            proxy=None,
            compression=None,
            max_size=None,
            open_timeout=2,
            # A frozen owner is noticed at about the time that it loses its rooms.
            ping_interval=1.5,
            ping_timeout=4,
            close_timeout=0.25,
        ) as owner:
            if not owner.response or owner.response.headers.get_all(HEADER) != [proof.answer]:
                return False
            await _relay(socket, owner, await owner.recv())
    except (OSError, TimeoutError, WebSocketException):
        return False
    return True


async def _relay(socket: WebSocket, owner: ClientConnection, first: str | bytes) -> None:
    both = (
        asyncio.create_task(_to_player(socket, owner, first)),
        asyncio.create_task(_to_owner(socket, owner)),
    )
    try:
        await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in both:
            task.cancel()


async def _to_player(socket: WebSocket, owner: ClientConnection, frame: str | bytes) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, ConnectionClosed):
        while True:
            await send_frame(socket, frame)
            frame = await owner.recv()
    code = owner.close_code
    await _close(socket, code if code and code in _PASSED_ON else Close.TRY_AGAIN)


async def _to_owner(socket: WebSocket, owner: ClientConnection) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        text = message.get("text")
        # If the owner has gone, its last frames are still on their way to the player.
        with suppress(ConnectionClosed):
            await owner.send(message["bytes"] if text is None else text)


async def _close(socket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        await socket.close(code)


@cache
def _warn_once(url: str | None) -> None:
    if url:
        logger.error("Another process can't be reached at its LABOCA_NODE_URL, %s", url)
    else:
        logger.error("Another process uses this database. Give each its own LABOCA_NODE_URL")
