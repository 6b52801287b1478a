"""A player's sound socket, once they have been let in. It never waits for the room."""

import asyncio

from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketState

from app.protocol import sound
from app.protocol.errors import Close, malformed
from app.rooms.talk.relay import Relay, SoundConnection
from app.store.accounts.players import Player
from app.web import metrics
from app.web.limits import Limit, TooOftenError
from app.web.services import quota_of, services_of
from app.web.socket.limits import COOLING_SECONDS
from app.web.socket.sending import send_all


async def attend_sound(socket: WebSocket, code: str, player: Player) -> None:
    """Raises `RefusalError` at the first frame that is malformed or over the limit."""
    services, peer = services_of(socket), _peer_of(socket)
    async with services.rooms.visit(code) as room:
        try:
            with room.relay.connected(player.id, peer) as connection:
                await _exchange(socket, room.relay, connection, player)
        except TooOftenError:
            # Wait before closing, or the client would reconnect immediately.
            await asyncio.sleep(COOLING_SECONDS)
            raise


def _peer_of(socket: WebSocket) -> int:
    try:
        return int(socket.query_params.get("peer", ""))
    except ValueError:
        raise malformed("peer") from None


async def _exchange(
    socket: WebSocket, relay: Relay, connection: SoundConnection, player: Player
) -> None:
    limiter, pace = services_of(socket).limiter, quota_of(socket).rooms
    sender = asyncio.create_task(send_all(socket, connection.outbox))
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            if socket.application_state is not WebSocketState.CONNECTED:
                return  # signed out or dismissed, and carrying on regardless
            limiter.spend(Limit.SOUND, player.id)
            _take_in(message, relay, connection)
            await pace.take(1 + len(connection.audience) // 8)
    finally:
        sender.cancel()


def _take_in(message: Message, relay: Relay, connection: SoundConnection) -> None:
    frame: str | bytes = message.get("bytes") or message.get("text") or ""
    if len(frame) > sound.MAX_FRAME_BYTES:
        connection.outbox.close(Close.TOO_LARGE)
    elif isinstance(frame, bytes):
        connection.speak(frame)
        metrics.SOUND_PACKETS.inc()
    else:
        relay.listen(connection, sound.parse_listen(frame))
