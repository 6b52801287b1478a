"""Letting a socket into a room, and reading the commands on the room's own socket."""

import asyncio
import re
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from time import perf_counter

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.model.days import FURTHEST_EAST, FURTHEST_WEST
from app.protocol import parsing
from app.protocol.commands import Command, Hold
from app.protocol.errors import Close, ErrorCode, RefusalError, storage_refusal
from app.protocol.messages import Refused, encode
from app.rooms.connections import Connection
from app.rooms.quota import points_for
from app.rooms.room import LiveRoom
from app.store.accounts.players import Account
from app.store.db.errors import StorageError
from app.translatable import Translate
from app.view.room import Viewer
from app.web import i18n, metrics
from app.web.addresses import route_path
from app.web.cluster.forwarding import reach_room
from app.web.guesses import find_room
from app.web.identity import find_device, require_signed_in, tokens_of
from app.web.limits import Cap, Limiter
from app.web.middleware.security import is_foreign
from app.web.services import quota_of, services_of
from app.web.socket.limits import count_command, counted_for_address, refuse_frame
from app.web.socket.screen import attend_screen
from app.web.socket.sending import send_all
from app.web.socket.sound import attend_sound

_POINTS_TO_CONNECT = 60
_PATH = re.compile("/ws/([^/]+)(/sound|/screen)?")

_CLOSE: dict[ErrorCode, Close] = {
    "unknown_player": Close.UNKNOWN_PLAYER,
    "other_player": Close.UNKNOWN_PLAYER,
    "no_such_room": Close.NO_ROOM,
    "room_broken": Close.BROKEN,
    "room_unreachable": Close.TRY_AGAIN,
    "storage_unavailable": Close.TRY_AGAIN,
    "too_fast": Close.TRY_AGAIN,
}


def with_sockets(app: ASGIApp) -> ASGIApp:
    """Sockets go round FastAPI's router, which would keep a third more memory for each."""

    def dispatch(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] == "websocket":
            return _serve(WebSocket(scope, receive, send))
        return app(scope, receive, send)

    return dispatch


async def _serve(socket: WebSocket) -> None:
    path = _PATH.fullmatch(route_path(socket))
    if path is None or is_foreign(socket):
        await socket.close()
        return
    # Accepted before anything else is checked: a browser can't see why a handshake failed.
    await socket.accept()
    services, translate = services_of(socket), i18n.translations(i18n.language_of(socket)).gettext
    try:
        with counted_for_address(socket), services.open_sockets.tracking(socket, tokens_of(socket)):
            await quota_of(socket).requests.take(_POINTS_TO_CONNECT)
            if path[2] == "/screen":
                await _serve_screen(socket, path[1], translate)
                return
            expected = socket.query_params.get("player")
            device = await require_signed_in(socket, await find_device(socket), expected)
            code, _ = await find_room(socket, path[1])
            with services.limiter.holding(Cap.PLAYER_SOCKETS, device.player.id):
                if path[2]:
                    attend = partial(attend_sound, socket, code, device.player)
                else:
                    attend = partial(_attend, socket, code, device.player, translate)
                await reach_room(socket, code + (path[2] or ""), device.token, attend)
    except RefusalError as refusal:
        await _turn_away(socket, refusal, translate)
    except StorageError:
        await _turn_away(socket, storage_refusal(), translate)


async def _serve_screen(socket: WebSocket, typed: str, translate: Translate) -> None:
    device, (code, _) = await find_device(socket), await find_room(socket, typed)
    attend = partial(attend_screen, socket, code, device.player.id if device else None, translate)
    await reach_room(socket, f"{code}/screen", device.token if device else "none", attend)


async def _attend(socket: WebSocket, code: str, player: Account, translate: Translate) -> None:
    services = services_of(socket)
    watch, patches = (
        socket.query_params.get(name, "").lower() in ("1", "true", "yes")
        for name in ("watch", "patches")
    )
    async with services.rooms.visit(code) as room:
        viewer = Viewer(player.id, translate)
        connection = await room.connect(
            viewer, quota_of(socket), watch, patches, _utc_offset(socket)
        )
        sender = asyncio.create_task(send_all(socket, connection.outbox))
        try:
            # One command at a time, so a client that sends too much only slows itself.
            while (message := await socket.receive())["type"] == "websocket.receive":
                frame = message.get("text") or message.get("bytes") or ""
                command = await _answer(frame, room, connection, services.limiter)
                await connection.quota.rooms.take(points_for(command, room.audience), len(frame))
        finally:
            sender.cancel()
            room.disconnect(connection)


def _utc_offset(socket: WebSocket) -> int | None:
    with suppress(ValueError):
        return min(
            max(int(socket.query_params.get("utc_offset", "")), FURTHEST_WEST), FURTHEST_EAST
        )
    return None


async def _answer(
    frame: str | bytes, room: LiveRoom, sender: Connection, limiter: Limiter
) -> Command | None:
    """Returns the command, if it got as far as the room."""
    if _is_too_large(frame):
        sender.outbox.close(Close.TOO_LARGE)
    if sender.outbox.closing:
        return None
    command: Command | None = None
    text = frame if isinstance(frame, str) else ""
    command_id, started = None, perf_counter()
    try:
        command_id, fields = parsing.parse_envelope(text)
        command = parsing.parse_command(fields)
        count_command(limiter, sender, command)
    except RefusalError as refusal:
        command_id = command_id or parsing.salvage_id(text)
        await refuse_frame(limiter, room, sender, command_id, command, refusal)
        return None
    if command_id:
        await room.handle(sender, command_id, command)
        metrics.command_seconds(fields["type"]).observe(perf_counter() - started)
    elif isinstance(command, Hold):
        room.show_preview(sender, command)
    return command


def _is_too_large(frame: str | bytes) -> bool:
    """Our own server never lets such a frame through, but another ASGI server may."""
    return len(frame.encode() if isinstance(frame, str) else frame) > parsing.MAX_FRAME_BYTES


async def _turn_away(socket: WebSocket, refusal: RefusalError, translate: Translate) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(encode(Refused.of(None, refusal, translate)))
        await socket.close(_CLOSE.get(refusal.code, Close.BARRED))
