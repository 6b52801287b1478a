"""Everyone who is connected to a room, and what each of them is sent."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from app.match.roster import Roster
from app.model import events as ev
from app.model.person import Person
from app.model.presence import Presence
from app.model.revisit import Revisit
from app.model.state import Match, Role
from app.model.turn import PlayerId
from app.protocol.errors import Close
from app.protocol.messages import Held, Message, Moved, Patch, Pointed, State, encode
from app.protocol.patches import changes
from app.protocol.records import BestTurn, NewRecord
from app.protocol.views import ChatLine, HandView, VoicePeer
from app.rooms.outbox import Outbox
from app.rooms.quota import Quota
from app.rooms.saved_room import SavedRoom
from app.rooms.screens import Screens
from app.rooms.services import RoomServices
from app.rooms.talk.relay import Relay
from app.view.match import ViewMemory
from app.view.room import Extras, RoomView, Viewer
from app.view.secrets import is_hidden_table
from app.view.table import hidden_move_view, move_view

# Events after which the blocks that were in builders' hands mean nothing.
_HANDS_EMPTIED = (ev.ObjectiveEnded, ev.TurnPaused, ev.SidesSwapped)


@dataclass(eq=False, slots=True)
class Connection:
    """One socket. A player can have several, and is online while any is open."""

    viewer: Viewer
    outbox: Outbox
    quota: Quota
    takes_patches: bool = False
    last_state: State | None = None
    """If it takes patches: what the next applies to."""
    hand: HandView | None = None
    """The block that its player holds, if this socket was the last to say so."""
    voice: VoicePeer | None = None
    """This socket's place in the voice call, if it has joined."""

    def tell(self, news: Message) -> None:
        self.outbox.put_news(encode(news))

    def reply(self, answer: Message) -> None:
        self.outbox.put_reply(encode(answer))


class Connections:
    def __init__(self, saved: SavedRoom, services: RoomServices) -> None:
        self._saved = saved
        self._version = services.version
        self._now = services.time.now
        self.all: list[Connection] = []
        self.screens = Screens(saved, self._view)
        self.presence = Presence(self._now(), services.started_at)
        self.roster = Roster()
        self.aliases: dict[PlayerId, PlayerId] = {}
        """The player that each merged id has become."""
        self.record: BestTurn | None = None
        self.new_records: list[NewRecord] = []
        self.chat: list[ChatLine] = []
        self.revisits: list[Revisit] = []
        self.peer_numbers = count(1)
        self.relay = Relay()
        self._memory = ViewMemory()
        self._due: asyncio.Handle | None = None
        self._has_chat_changed = False

    def add(self, viewer: Viewer, quota: Quota, takes_patches: bool = False) -> Connection:
        connection: Connection = Connection(
            viewer, Outbox(lambda: self.whole_state(connection)), quota, takes_patches
        )
        self.all.append(connection)
        self.presence.arrive(viewer.id, self._now())
        return connection

    def welcome(
        self, viewer: Viewer, quota: Quota, takes_patches: bool, has_room_changed: bool
    ) -> Connection:
        """Add a person's socket, with its first state. A second tab is no news to the others."""
        is_news = has_room_changed or viewer.id not in self.presence.online
        connection = self.add(viewer, quota, takes_patches)
        self.roster.forget_earliest_gone(self._saved.room, (line.by for line in self.chat))
        if is_news:
            self.send_state(newcomer=connection)
        else:
            connection.outbox.put_news(self.whole_state(connection))
        return connection

    def of(self, player: PlayerId) -> list[Connection]:
        return [connection for connection in self.all if connection.viewer.id == player]

    def remove(self, connection: Connection) -> None:
        player = connection.viewer.id
        self.all.remove(connection)
        connection.outbox.release()
        if not self.of(player):
            self.presence.depart(player, self._now())
        if connection.voice or player not in self.presence.online:
            self._send_state_soon()
        if connection.hand:
            self.send_from_table(Held(connection.hand.turn, player, None, None))

    def show_hand(self, hand: HandView, sender: Connection) -> None:
        """A player has one hand, whichever of their sockets moves it."""
        if not sender.hand:
            for connection in self.of(hand.by):
                connection.hand = None
        sender.hand = hand if hand.block else None
        self.send_from_table(Held(hand.turn, hand.by, hand.block, hand.cells), but=sender)

    def update_person(self, person: Person) -> None:
        """Someone who has deleted themselves takes their chat with them."""
        for alias in [alias for alias, into in self.aliases.items() if into == person.id]:
            self.update_person(Person(alias, person.name, person.bot, person.look))
        if self.roster.people.get(person.id, person) == person:
            return
        self.roster.update(person)
        if any(line.by == person.id for line in self.chat):
            self._has_chat_changed = True
            self.chat = [
                replace(line, name=person.name) if line.by == person.id else line
                for line in self.chat
                if line.by != person.id or person.name is not None
            ]
        self._send_state_soon()

    def note_alias(self, alias: PlayerId, into: PlayerId) -> None:
        if not self.roster.people[into].bot:  # a bot connects anew
            self.aliases[alias] = into
        if any(line.by == alias for line in self.chat):
            name = self.roster.people[into].name or ""
            self.chat = [replace(c, by=into, name=name) if c.by == alias else c for c in self.chat]
            self._has_chat_changed = True
            self._send_state_soon()

    def follow_aliases(self) -> None:
        """Once the room has given an alias's place away, its sockets go on as that player's."""
        for alias, into in self.aliases.items():
            if alias in self._saved.room.members:
                continue
            self.presence.merge(alias, into)
            for connection in self.of(alias):
                connection.viewer.id, connection.hand = into, None
                connection.voice = connection.voice and replace(connection.voice, player=into)
                connection.outbox.put_news(self.whole_state(connection))

    def whole_state(self, connection: Connection, view: RoomView | None = None) -> str:
        """With the chat, which a state that only reports a change leaves out."""
        view = view or self._view()
        if connection.takes_patches:
            connection.last_state = view.unaddressed(connection.viewer)
        return encode(view.for_viewer(connection.viewer, self.chat))

    def send(self, news: Message) -> None:
        text = encode(news)
        for connection in self.all:
            connection.outbox.put_news(text)

    def send_from_table(self, news: Moved | Held | Pointed, but: Connection | None = None) -> None:
        """Those from whom the table is hidden hear only how many blocks stand."""
        text, match = encode(news), self._saved.room.running
        if isinstance(news, Moved):
            self.screens.send_count(news)
        for connection in self.all:
            if connection is but or (match and _looks_elsewhere(connection, match, news)):
                continue
            if match and is_hidden_table(match, news.turn, connection.viewer.id):
                if isinstance(news, Moved):
                    connection.tell(hidden_move_view(match.tables[news.turn], news.seq))
            else:
                connection.outbox.put_news(text)

    def send_state(self, newcomer: Connection | None = None) -> None:
        if self._due:
            self._due.cancel()
        chat = self.chat if self._has_chat_changed else UNSET
        self._due, self._has_chat_changed = None, False
        self.relay.follow(self._voices(), self._saved.shown_room)
        view = self._view()
        self.screens.send_state(view)
        # Viewers who see alike share state objects, so each message is encoded once. An entry
        # holds the old state too, or it could be freed and its id be used again.
        encoded: dict[tuple[int, int], tuple[State | None, str]] = {}
        for connection in self.all:
            if connection is newcomer:
                connection.outbox.put_news(self.whole_state(connection, view))
                continue
            viewer = connection.viewer
            old, new = connection.last_state, view.unaddressed(viewer)
            if (key := (id(old), id(new))) not in encoded:
                news = Patch(changes(old, new), chat) if old else self._whole(new, viewer, chat)
                encoded[key] = old, encode(news)
            if old:
                connection.last_state = new
                connection.outbox.put_news(encoded[key][1])
            else:
                # Far quicker than encoding it again. Only the type and `seq` come before it.
                addressed = encoded[key][1].replace('"you":""', f'"you":"{viewer.id}"', 1)
                connection.outbox.put_news(addressed)

    def _send_state_soon(self) -> None:
        """Once, if many leave at a time."""
        self.relay.follow(self._voices(), self._saved.shown_room)
        self._due = self._due or asyncio.get_running_loop().call_soon(self.send_state)

    def _whole(self, state: State, viewer: Viewer, chat: list[ChatLine] | UnsetType) -> State:
        if state.match and viewer.id in state.match.seats and viewer.id in self._saved.room.bots:
            state = replace(state, match=replace(state.match, turns=[]))  # it never reads them
        return replace(state, chat=chat)

    def publish(self, events: Sequence[ev.Event], command_id: str | None) -> None:
        """Tell everyone of a committed change. A move, the usual one, is encoded just once."""
        match = self._saved.room.match
        if match and len(events) == 1 and isinstance(move := events[0], ev.BoardChanged):
            self.send_from_table(move_view(match.tables[move.turn], self._saved.seq, command_id))
            return
        if any(isinstance(event, ev.MatchStarted) for event in events):
            self.presence.eager.clear()
        self.revisits = [revisit for revisit in self.revisits if revisit.may_go_on(match)]
        emptied = {event.turn for event in events if isinstance(event, _HANDS_EMPTIED)}
        for connection in self.all:
            if connection.hand and connection.hand.turn in emptied:
                connection.hand = None
            if self._saved.room.members.get(connection.viewer.id) is not Role.PLAYER:
                connection.voice = None
        self.send_state()

    def close_non_members(self) -> None:
        room = self._saved.room
        for connection in self.all:
            if (player := connection.viewer.id) not in room.members:
                connection.outbox.close(Close.BARRED if player in room.removed else Close.LEFT)

    def _voices(self) -> list[VoicePeer]:
        return [connection.voice for connection in self.all if connection.voice]

    def _view(self) -> RoomView:
        extras = Extras(
            seq=self._saved.seq,
            chat_authors=[line.by for line in self.chat],
            stalled=self._saved.stalled_since is not None,
            version=self._version(),
            record=self.record,
            new_records=self.new_records,
            revisits=self.revisits,
            holds=[connection.hand for connection in self.all if connection.hand],
            voices=self._voices(),
        )
        room = self._saved.shown_room
        return RoomView(room, self.roster, self.presence, self._now(), extras, self._memory)


def _looks_elsewhere(connection: Connection, match: Match, news: Message) -> bool:
    """Previews are sent only to those who are looking at that table."""
    return (
        len(match.tables) > 1
        and isinstance(news, Held)
        and connection.viewer.table_in(match).number != news.turn
    )
