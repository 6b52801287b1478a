"""A big screen's socket. It needs no player."""

import asyncio

from fastapi import WebSocket

from app.model.turn import PlayerId
from app.protocol import parsing
from app.protocol.commands import Sync
from app.protocol.errors import RefusalError
from app.protocol.messages import Refused, encode
from app.translatable import Translate
from app.web.services import quota_of, services_of
from app.web.socket.sending import send_all

_POINTS_A_FRAME = 20


async def attend_screen(
    socket: WebSocket, code: str, opened_by: PlayerId | None, translate: Translate
) -> None:
    async with services_of(socket).rooms.visit(code) as room:
        with room.screens.open(translate, opened_by) as outbox:
            sender = asyncio.create_task(send_all(socket, outbox))
            try:
                while (message := await socket.receive())["type"] == "websocket.receive":
                    text, command_id = message.get("text") or "", None
                    await quota_of(socket).rooms.take(_POINTS_A_FRAME, len(text))
                    try:
                        command_id, fields = parsing.parse_envelope(text)
                        command = parsing.parse_command(fields)
                        if isinstance(command, Sync):
                            await room.tick()
                        room.screens.answer(outbox, command_id or "", command)
                    except RefusalError as refusal:
                        outbox.put_reply(encode(Refused.of(command_id, refusal, translate)))
            finally:
                sender.cancel()
