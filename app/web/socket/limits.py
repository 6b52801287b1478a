"""Which limits a socket and its frames count against."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from app.protocol import commands as cmd
from app.protocol.errors import Close, RefusalError
from app.protocol.messages import Ack, Refused
from app.rooms.connections import Connection
from app.rooms.room import LiveRoom
from app.web import metrics
from app.web.limits import Cap, Limit, Limiter, TooOftenError
from app.web.middleware.proxies import address_of
from app.web.services import services_of

COOLING_SECONDS = 1

_OWN_LIMITS: dict[type[cmd.Command], Limit] = {
    cmd.CallOut: Limit.CALLS,
    cmd.Say: Limit.GESTURES,
    cmd.Ask: Limit.GESTURES,
    cmd.Point: Limit.GESTURES,
    cmd.Chat: Limit.CHAT,
    cmd.React: Limit.REACTIONS,
    cmd.SetVoice: Limit.VOICE,
    cmd.SendSignal: Limit.SIGNALS,
}


@contextmanager
def counted_for_address(socket: HTTPConnection) -> Iterator[None]:
    limiter, address = services_of(socket).limiter, address_of(socket)
    limiter.spend(Limit.REQUESTS, address)
    with limiter.holding(Cap.ADDRESS_SOCKETS, address), metrics.SOCKETS.track_inprogress():
        yield


def count_command(limiter: Limiter, sender: Connection, command: cmd.Command) -> None:
    """Raises `TooOftenError`."""
    if not _lets_go(sender, command):
        usual = Limit.HOLDS if isinstance(command, cmd.Hold) else Limit.COMMANDS
        limiter.spend(_OWN_LIMITS.get(type(command), usual), sender.viewer.id)


async def refuse_frame(
    limiter: Limiter,
    room: LiveRoom,
    sender: Connection,
    command_id: str | None,
    command: cmd.Command | None,
    refusal: RefusalError,
) -> None:
    """Refusing takes work too, so a socket that carries on regardless is closed.

    `command` is given if the frame could be read, and was only over its limit.
    """
    player, translate = sender.viewer.id, sender.viewer.translate
    # An error would tell whoever resends a change that it had not been made.
    if command_id and command and (seq := await room.receipt(player, command_id, command)):
        sender.reply(Ack(command_id, seq))
    elif command_id or not command:  # a preview gets no answer
        sender.reply(Refused.of(command_id, refusal, translate))
    try:
        limiter.spend(Limit.BAD_FRAMES, player)
    except TooOftenError as flooding:
        sender.reply(Refused.of(None, flooding, translate))
        # Wait before closing, or the client would reconnect immediately.
        await asyncio.sleep(COOLING_SECONDS)
        sender.outbox.close(Close.TRY_AGAIN)


def _lets_go(sender: Connection, command: cmd.Command) -> bool:
    """Of a block or the microphone. It always passes, or they would seem held for ever."""
    if isinstance(command, cmd.Hold):
        return sender.hand is not None and command.block is None and command.cells is None
    return isinstance(command, cmd.SetVoice) and sender.voice is not None and not command.on
