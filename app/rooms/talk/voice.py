"""Who is in the call, and the signals by which their browsers find each other for WebRTC."""

from app.model.state import Role, Room
from app.protocol.commands import SendSignal, SetVoice
from app.protocol.errors import RefusalError
from app.protocol.messages import Signalled, VoiceJoined
from app.protocol.views import VoicePeer
from app.rooms.connections import Connection, Connections
from app.rooms.talk.ice import IceServers
from app.translatable import _


def set_voice(
    command: SetVoice,
    sender: Connection,
    connections: Connections,
    room: Room,
    ice: IceServers,
    date: int,
) -> None:
    player = sender.viewer.id
    if not command.on:
        sender.voice = None
    elif room.members.get(player) is not Role.PLAYER:
        raise RefusalError("not_player", _("Voice is for the players. You can chat."))
    else:
        peer = sender.voice.peer if sender.voice else next(connections.peer_numbers)
        # One microphone each, or a player's two devices would echo each other.
        for connection in connections.of(player):
            connection.voice = None
        sender.voice = VoicePeer(peer, player, command.muted, command.relay, command.no_webrtc)
        # Everyone may have a new connection to make, so everyone gets fresh credentials.
        for connection in connections.all:
            if connection.voice:
                connection.tell(
                    VoiceJoined(
                        connection.voice.peer, ice.offer(connection.viewer.id, date), ice.relay_only
                    )
                )
    connections.send_state()


def pass_signal(signal: SendSignal, sender: Connection, connections: Connections) -> None:
    """Peer numbers mean something only within one room, so a signal can't leave it."""
    if sender.voice is None:
        raise RefusalError("not_in_voice", _("Join voice first."))
    for connection in connections.all:
        if connection.voice and connection.voice.peer == signal.to:
            connection.tell(Signalled(sender=sender.voice.peer, data=signal.data))
            return
    raise RefusalError("no_such_peer", _("That person is not in this room's voice call."))
