"""Letting a socket into a room, and reading the commands on the room's own socket."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.match.view.room import Viewer
from app.metering import without_waiting
from app.protocol import parsing
from app.protocol.commands import Command, Hold
from app.protocol.errors import Close, ErrorCode, RefusalError, storage_refusal
from app.protocol.messages import Refused, encode
from app.rooms.connections import Connection
from app.rooms.room import LiveRoom
from app.store.accounts.players import Account
from app.store.db.errors import StorageError
from app.translatable import Translate
from app.web import i18n, metrics
from app.web.addresses import route_path
from app.web.cluster.forwarding import reach_room
from app.web.guesses import find_room
from app.web.identity import find_device, require_signed_in, tokens_of
from app.web.limits import Cap, Limiter
from app.web.middleware.security import is_foreign
from app.web.services import services_of
from app.web.socket.direct import DirectSocket, direct_socket_of, leaves_within
from app.web.socket.limits import allows_preview, count_command, counted_for_address, refuse_frame
from app.web.socket.sending import send_all
from app.web.socket.sound import attend_sound

_PATH = re.compile("/ws/([^/]+)(/sound)?")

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
    # After a hold-up, most who are queued have given up. Serving them would keep the queue full.
    if await leaves_within(socket, 0.005):
        return
    services, translate = services_of(socket), i18n.translations(i18n.language_of(socket)).gettext
    try:
        with counted_for_address(socket), services.open_sockets.tracking(socket, tokens_of(socket)):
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


async def _attend(socket: WebSocket, code: str, player: Account, translate: Translate) -> None:
    services = services_of(socket)
    limiter = services.limiter
    watch, patches = (
        socket.query_params.get(name, "").lower() in ("1", "true", "yes")
        for name in ("watch", "patches")
    )
    async with services.rooms.visit(code) as room:
        connection = await room.connect(Viewer(player.id, translate), watch, patches)
        if direct := direct_socket_of(socket):
            connection.outbox.send_now = direct.send_now
        sender = asyncio.create_task(send_all(socket, connection.outbox))
        take = without_waiting(partial(_take_preview, room, connection, limiter))
        try:
            # One command at a time, so a client that sends too much only slows itself.
            while await _answer(await _receive(socket, direct, take), room, connection, limiter):
                pass
        finally:
            sender.cancel()
            room.disconnect(connection)


async def _receive(
    socket: WebSocket, direct: DirectSocket | None, take: Callable[[bytes], bool]
) -> Message:
    """Previews take the shortcut only meanwhile, so that none overtakes a command."""
    if not direct:
        return await socket.receive()
    direct.take_now = take
    try:
        return await socket.receive()
    finally:
        direct.take_now = None


def _take_preview(room: LiveRoom, sender: Connection, limiter: Limiter, frame: bytes) -> bool:
    """False for any other frame, and for one that is over the limit."""
    if sender.outbox.closing or not (hold := parsing.parse_preview(frame)):
        return False
    if not allows_preview(limiter, sender, hold):
        return False
    room.show_preview(sender, hold)
    return True


async def _answer(message: Message, room: LiveRoom, sender: Connection, limiter: Limiter) -> bool:
    """False once the socket has closed."""
    if message["type"] != "websocket.receive":
        return False
    if sender.outbox.closing:
        return True
    if _is_too_large(message.get("text") or message.get("bytes") or ""):
        sender.outbox.close(Close.TOO_LARGE)
        return True
    command: Command | None = None
    command_id, started = None, perf_counter()
    try:
        command_id, fields = parsing.parse_envelope(message.get("text"))
        command = parsing.parse_command(fields)
        count_command(limiter, sender, command)
    except RefusalError as refusal:
        command_id = command_id or parsing.salvage_id(message.get("text"))
        await refuse_frame(limiter, room, sender, command_id, command, refusal)
        return True
    if command_id:
        await room.handle(sender, command_id, command)
        metrics.command_seconds(fields["type"]).observe(perf_counter() - started)
    elif isinstance(command, Hold):
        room.show_preview(sender, command)
    return True


def _is_too_large(frame: str | bytes) -> bool:
    """Our own server never lets such a frame through, but another ASGI server may."""
    return len(frame.encode() if isinstance(frame, str) else frame) > parsing.MAX_FRAME_BYTES


async def _turn_away(socket: WebSocket, refusal: RefusalError, translate: Translate) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(encode(Refused.of(None, refusal, translate)))
        await socket.close(_CLOSE.get(refusal.code, Close.BARRED))
