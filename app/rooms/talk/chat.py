"""Saying something to the whole room, in writing."""

from msgspec.structs import asdict

from app.match.typed_text import one_line
from app.protocol.commands import Chat
from app.protocol.errors import RefusalError
from app.protocol.messages import Chatted
from app.protocol.views import ChatLine
from app.rooms.connections import Connection, Connections
from app.rooms.saved_room import SavedRoom
from app.store.rooms import chat
from app.translatable import _

MAX_LENGTH = 500


async def post(
    command: Chat,
    sender: Connection,
    command_id: str,
    connections: Connections,
    saved: SavedRoom,
    code: str,
) -> None:
    """Store a line, then show it to everyone."""
    by, text = sender.viewer.id, one_line(command.text)
    if not text:
        raise RefusalError("bad_chat", _("There is nothing in that message. Write something."))
    if len(text) > MAX_LENGTH:
        raise RefusalError(
            "bad_chat",
            _("That message is too long. Keep it to %(count)s characters."),
            count=MAX_LENGTH,
        )
    sender.quota.store_text(text)
    number = await saved.write_beside(lambda db: chat.add(db, code, by, command_id, text))
    if number is not None and (name := connections.roster.name(saved.room, by)):
        line = ChatLine(number, by, name, text)
        connections.chat = [*connections.chat, line][-chat.LINES_SHOWN :]
        connections.send(Chatted(**asdict(line), seq=saved.seq))
