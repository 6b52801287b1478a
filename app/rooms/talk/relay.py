"""Passing a room's sound from each speaker to those who ask for it and may hear it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from app.model.state import Role, Room
from app.model.turn import Phase, PlayerId
from app.protocol import sound
from app.protocol.errors import Close, RefusalError
from app.protocol.views import VoicePeer
from app.rooms.talk.sound_outbox import SoundOutbox
from app.translatable import _


@dataclass(eq=False, slots=True)
class SoundConnection:
    """The sound socket of one peer in the call."""

    peer: int
    outbox: SoundOutbox = field(default_factory=SoundOutbox)
    asks_for: list[int] = field(default_factory=list)
    audience: list["SoundConnection"] = field(default_factory=list)
    received: int = 0
    sent: int = 0
    confirmed: int = 0

    def speak(self, packet: bytes) -> None:
        frame = sound.spoken_by(self.peer, packet)
        for listener in self.audience:
            listener.hear(frame)
        self.received += 1
        if self.received % sound.CONFIRM_EVERY == 0:
            self.send_status()

    def hear(self, frame: bytes) -> None:
        keeps_up = self.sent - self.confirmed < sound.MAX_UNCONFIRMED * len(self.asks_for)
        if keeps_up and self.outbox.put_sound(frame):
            self.sent += 1

    def send_status(self) -> None:
        status = sound.SoundStatus(bool(self.audience), self.received)
        self.outbox.put_status(sound.encode_status(status))


class Relay:
    """Audiences are worked out when something changes, so a packet needs nothing of the room."""

    __slots__ = ("_connections", "_tables", "_voices")

    def __init__(self) -> None:
        self._connections: dict[int, SoundConnection] = {}
        self._voices: dict[int, VoicePeer] = {}
        self._tables: dict[int, int | None] = {}

    def follow(self, voices: list[VoicePeer], room: Room) -> None:
        """To be told of every change in the call, the members or the turns."""
        self._voices = {v.peer: v for v in voices if room.members.get(v.player) is Role.PLAYER}
        self._tables = {voice.peer: _private_table(room, voice.player) for voice in voices}
        for peer in self._connections.keys() - self._voices.keys():
            self._dismiss(peer)
        self._route()

    @contextmanager
    def connected(self, player: PlayerId, peer: int) -> Iterator[SoundConnection]:
        """In place of any that this peer had. Raises `RefusalError` unless it is the player's."""
        if peer not in self._voices or self._voices[peer].player != player:
            raise RefusalError("not_in_voice", _("Join voice first."))
        self._dismiss(peer)
        connection = self._connections[peer] = SoundConnection(peer)
        connection.send_status()
        self._route()
        try:
            yield connection
        finally:
            if self._connections.get(peer) is connection:
                self._dismiss(peer)
                self._route()

    def listen(self, listener: SoundConnection, request: sound.Listen) -> None:
        listener.confirmed = request.received
        if request.peers != listener.asks_for:
            listener.asks_for = request.peers
            self._route()

    def _dismiss(self, peer: int) -> None:
        if connection := self._connections.pop(peer, None):
            connection.audience = []
            connection.outbox.close(Close.LEFT)

    def _route(self) -> None:
        connections = self._connections.values()
        for speaker in connections:
            was_wanted = bool(speaker.audience)
            speaker.audience = [other for other in connections if self._hears(other, speaker)]
            if bool(speaker.audience) != was_wanted:
                speaker.send_status()

    def _hears(self, listener: SoundConnection, speaker: SoundConnection) -> bool:
        return (
            listener is not speaker
            and speaker.peer in listener.asks_for
            and not self._voices[speaker.peer].muted
            and self._tables[listener.peer] == self._tables[speaker.peer]
        )


def _private_table(room: Room, player: PlayerId) -> int | None:
    """While pairs build at once, each hears only itself. None for those who talk in the open."""
    match = room.running
    at_once = match and (match.settings.together or len(match.tables) > 1)
    turn = match.table_of(player) if match and at_once else None
    return turn.number if turn and turn.phase not in (Phase.WAITING, Phase.PAUSED) else None
