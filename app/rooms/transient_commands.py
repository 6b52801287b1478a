"""Commands that change nothing and are never stored: looking and reacting."""

from app.model.state import Room
from app.protocol.commands import Here, Ping, React, Sync, TransientCommand, Watch
from app.protocol.errors import RefusalError
from app.protocol.messages import Reacted
from app.rooms.connections import Connection, Connections
from app.translatable import _


def carry_out(
    command: TransientCommand, sender: Connection, connections: Connections, room: Room
) -> None:
    viewer = sender.viewer
    match command:
        case Ping() | Here():
            pass
        case Sync():
            sender.outbox.put_news(connections.whole_state(sender))
        case Watch(player):
            if not (room.running and player in room.running.seats):
                raise RefusalError("not_seated", _("That person has no seat in this match."))
            viewer.follows = player
            sender.outbox.put_news(connections.whole_state(sender))
        case React(reaction):
            connections.send(Reacted(viewer.id, reaction))
