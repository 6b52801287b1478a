"""A room in memory. It takes one thing at a time: decide, commit, then tell everyone."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from app.lobby.next_match import decide, with_format_refitted
from app.match.decide import outage
from app.match.decide.deadlines import (
    ABSENCE_MS,
    apply_due,
    next_deadline,
    pause_for_restart,
    reopen,
)
from app.match.decide.draft import Context, Draft
from app.match.decide.membership import Join
from app.match.decide.waiting import wake
from app.match.names import plain
from app.model import events as ev
from app.model.person import Person
from app.model.turn import PlayerId
from app.protocol import commands as cmd
from app.protocol.errors import Close, RefusalError, storage_refusal
from app.protocol.messages import Ack, Invited, Refused
from app.protocol.records import NewRecord
from app.rooms import transient_commands
from app.rooms.after_a_miss import finish_it, show_how
from app.rooms.bots import Bots
from app.rooms.card_stock import Supply
from app.rooms.connections import Connection, Connections
from app.rooms.deciding import Deciding
from app.rooms.people import People
from app.rooms.quota import Quota
from app.rooms.saved_room import SavedRoom
from app.rooms.screens import Screens
from app.rooms.services import RoomServices
from app.rooms.talk import chat, gestures, voice
from app.rooms.talk.relay import Relay
from app.rooms.timer import RoomTimer
from app.store.db.errors import RoomLostError, StorageError
from app.store.history import records
from app.store.rooms.chat import is_stored
from app.store.rooms.chat import recent as recent_chat
from app.translatable import _
from app.view.room import Viewer

logger = logging.getLogger(__name__)

_NO_CARDS = Supply()
_RETRY_MS = 1000
_JUST_LEFT_MS = 10 * 60_000
_RECOVER_MS = 5000
_SENT_UNASKED = (cmd.Ping, cmd.Sync, cmd.SendSignal, cmd.SetVoice)
_RECORD_MAY_CHANGE = (ev.MatchStarted, ev.TurnEnded, ev.SeatChanged, ev.BotPaced, ev.PlayersMerged)


class LiveRoom:
    def __init__(
        self, code: str, epoch: int, services: RoomServices, tell_rooms: Callable[[Person], None]
    ) -> None:
        self._code = code
        self._services = services
        self._saved = SavedRoom(code, epoch, services)
        self._connections = Connections(self._saved, services)
        self._bots = Bots(self._saved, self._connections, services, self.handle)
        self._people = People(
            self._saved,
            self._connections,
            services.database,
            self._context,
            self._commit,
            tell_rooms,
        )
        self._deciding = Deciding(
            code, self._saved, self._connections, services, self._context, self._commit
        )
        # First come, first served. Without it, every `await` would let another command in.
        self._lock = asyncio.Lock()
        self._deadline: int | None = None
        self._no_timer_before = 0
        self._timer = RoomTimer(services.time, self.tick)

    @property
    def is_at_rest(self) -> bool:
        """Whether it can leave memory. The registry ends a match that is left alone too long."""
        is_well = self._saved.in_step and self._saved.stalled_since is None
        is_busy = self._connections.all or self.has_running_clock or self._lock.locked()
        return is_well and not is_busy

    @property
    def is_in_play(self) -> bool:
        return bool(self._saved.room.running and self._connections.all)

    @property
    def has_running_clock(self) -> bool:
        """A countdown is one too."""
        match = self._saved.room.running
        return bool(match and any(turn.is_under_way for turn in match.tables.values()))

    def may_be_returning(self, name: str) -> bool:
        """Whether a newcomer of that name could be a member who is away.

        A locked room says yes to every name, since it shows strangers nobody.
        """
        room, online = self._saved.room, self._connections.presence.online
        away = (
            member for member in room.members if member not in online and member not in room.bots
        )
        names = (self._connections.roster.name(room, member) or "" for member in away)
        return room.locked or plain(name) in map(plain, names)

    @property
    def is_closed(self) -> bool:
        return self._saved.is_closed

    @property
    def audience(self) -> int:
        return len(self._connections.all) + len(self.screens)

    @property
    def screens(self) -> Screens:
        return self._connections.screens

    @property
    def relay(self) -> Relay:
        return self._connections.relay

    async def receipt(self, player: PlayerId, command_id: str, command: cmd.Command) -> int | None:
        """The `seq` to acknowledge a command with, if it has been carried out before."""
        if isinstance(command, cmd.Chat):
            with suppress(StorageError):
                if await self._services.database.read(is_stored, self._code, player, command_id):
                    return self._saved.seq
        return self._saved.receipt(player, command_id)

    async def open(self, stopped_at: int) -> None:
        """Load the room. Clocks that ran when its last server stopped are paused as of then."""
        async with self._lock:
            await self._load()
            self._connections.chat = await self._services.database.read(recent_chat, self._code)
            await self._people.read(*self._people.shown())
            stopped_at = max(stopped_at, self._saved.last_change_at)
            await self._commit(reopen(self._saved.room, self._context(), stopped_at))
            await self._people.follow_merges()
            await self._people.remove_deleted()
            self._set_timer()

    async def close(self) -> None:
        """The server is stopping. Pause the turns, and take no more commands."""
        self._bots.close()
        async with self._lock:
            # If this fails, the next owner pauses them as of the last heartbeat.
            with suppress(StorageError):
                await self._catch_up()
                context = self._context()
                await self._commit(pause_for_restart(self._saved.room, context, context.now))
            self.unload()

    def unload(self) -> None:
        self._saved.is_closed = True
        self._wake_at(None)

    def abandon(self) -> None:
        """Another process may have the room. Send everyone to look for it."""
        self.unload()
        for connection in self._connections.all:
            connection.outbox.close(Close.TRY_AGAIN)
        self.screens.close(Close.TRY_AGAIN)
        self._bots.close()

    def stall(self, since: int) -> None:
        """Nothing can be saved. Show the clocks stopped, and keep trying."""
        is_news = self._saved.stalled_since is None
        self._saved.stall(since)
        if is_news:
            self._connections.send_state()
        self._wake_at(self._services.time.now() + _RETRY_MS)

    async def connect(
        self, viewer: Viewer, quota: Quota, watch: bool, takes_patches: bool, utc_offset: int | None
    ) -> Connection:
        """Let someone in and queue their first state, or raise `RefusalError`.

        A page gives its `utc_offset`, in minutes. Only then is the room brought up to date for it.
        """
        connections = self._connections
        async with self._lock:
            try:
                await self._catch_up()
                # Another process may have merged them just now, and its notice be on the way.
                await self._people.follow_merges(viewer.id)
                viewer.id = connections.aliases.get(viewer.id, viewer.id)
                draft = decide(self._saved.room, viewer.id, Join(watch), self._context())
                await self._people.read(viewer.id)
                if utc_offset is not None:
                    await self._deciding.move_on(draft, viewer.id, utc_offset)
                if with_format_refitted(draft).events:
                    quota.store_change(draft.events)
                    await self._people.number_namesakes(viewer.id)
                    await self._saved.commit(draft, viewer.id, None)
                if self.is_closed:  # meanwhile, so nothing would ever close this socket
                    raise RoomLostError
            except StorageError as error:
                self._retry_later(error)
                raise
            self._bots.sync_connections(newcomer=quota)
            connection = connections.welcome(viewer, quota, takes_patches, bool(draft.events))
            self._set_timer()
            try:
                await self._deciding.start_if_due()
                if utc_offset is not None:
                    await self._deciding.lead_to_open_try()
            except StorageError as error:
                self._retry_later(error)
            return connection

    def disconnect(self, connection: Connection) -> None:
        self._connections.remove(connection)
        self._bots.sync_connections()
        self._set_timer()

    def update_person(self, person: Person) -> None:
        self._connections.update_person(person)

    def bring_partner(self, player: PlayerId, builders: set[PlayerId], into: str) -> None:
        """Between matches: the one other player who is here, or else the one among `builders`."""
        room, presence = self._saved.room, self._connections.presence
        gone = presence.departed.get(player, 0)
        is_here = player in presence.online or self._services.time.now() < gone + _JUST_LEFT_MS
        others = {*room.seated_people()} & presence.online.keys() - {player}
        if is_here and not room.running:
            for partner in others if len(others) == 1 else others & builders:
                for connection in self._connections.of(partner):
                    connection.tell(Invited(player, into))

    async def notice_merge(self, alias: PlayerId) -> None:
        if alias in self._connections.roster.people:
            self._people.may_have_merges = True
            await self.tick()

    async def remove_member(self, player: PlayerId) -> None:
        """As if the player had left."""
        async with self._lock:
            try:
                await self._catch_up()
                await self._people.remove(player)
            except StorageError as error:
                self._retry_later(error)
        self._connections.close_non_members()

    async def handle(self, sender: Connection, command_id: str, command: cmd.Command) -> None:
        """Carry out a command and queue its ack or error."""
        translate = sender.viewer.translate
        try:
            sender.reply(Ack(command_id, await self._carry_out(sender, command_id, command)))
        except RefusalError as refusal:
            sender.reply(Refused.of(command_id, refusal, translate))
        except StorageError as error:
            self._retry_later(error)
            # Left unanswered, it is sent again to the room's next owner.
            if not self.is_closed:
                sender.reply(Refused.of(command_id, storage_refusal(), translate))
        except Exception:
            self._recover_later()
            failed = RefusalError("server_error", _("The server could not do that. Try again."))
            sender.reply(Refused.of(command_id, failed, translate))
        self._connections.close_non_members()

    def show_preview(self, sender: Connection, hold: cmd.Hold) -> None:
        """It is never answered, even if it can't be shown."""
        now = self._services.time.now()
        try:
            gestures.show(hold, sender, self._connections, self._saved.room, now)
        except RefusalError:
            return

    async def _carry_out(self, sender: Connection, command_id: str, command: cmd.Command) -> int:
        if not isinstance(command, _SENT_UNASKED):
            await self._note_press(sender.viewer.id)
        if isinstance(command, cmd.StoredCommand | cmd.Play):
            return await self._execute(sender, command_id, command)
        connections, saved, time = self._connections, self._saved, self._services.time
        if isinstance(command, cmd.Gesture):
            gestures.show(command, sender, connections, saved.room, time.now())
        elif isinstance(command, cmd.TransientCommand):
            if isinstance(command, cmd.Sync):
                # Whoever asks is in doubt, and must not be told of a turn that is overdue.
                await self.tick()
            transient_commands.carry_out(command, sender, connections, saved.room)
        elif isinstance(command, cmd.ShowHow):
            cards = self._services.cards
            await show_how(command, sender.viewer.id, saved.room.match, connections, cards)
        elif isinstance(command, cmd.FinishIt):
            finish_it(command, sender.viewer.id, saved.room.match, connections)
        elif isinstance(command, cmd.SetVoice):
            voice.set_voice(
                command, sender, connections, saved.room, self._services.ice, time.date()
            )
        elif isinstance(command, cmd.SendSignal):
            voice.pass_signal(command, sender, connections)
        else:
            async with self._lock:
                await chat.post(command, sender, command_id, connections, saved, self._code)
        return saved.seq

    async def _note_press(self, player: PlayerId) -> None:
        self._connections.presence.pressed[player] = self._services.time.now()
        if player in self._saved.room.idle:
            async with self._lock:
                await self._catch_up()
                await self._commit(wake(self._saved.room, self._context(), player))

    async def _execute(
        self, sender: Connection, command_id: str, command: cmd.StoredCommand | cmd.Play
    ) -> int:
        async with self._lock:
            await self._catch_up()  # which may merge the sender into another player
            if (seq := self._saved.receipt(sender.viewer.id, command_id)) is not None:
                return seq
            await self._deciding.carry_out(sender, command_id, command)
            if isinstance(command, cmd.Play):  # which may only start the host's minute
                self._set_timer()
            return self._saved.seq

    async def _catch_up(self) -> None:
        """Get back in step with the log if need be, then with the time."""
        await self._saved.require_writable()
        if not self._saved.in_step:
            await self._load()
            self._bots.sync_connections()
            self._connections.send_state()
            self._connections.close_non_members()
            self._set_timer()
        if (since := self._saved.stalled_since) is not None:
            await self._resume(since)
        if self._people.may_have_merges:
            await self._people.follow_merges()
        if self._deadline is not None and self._deadline <= self._services.time.now():
            await self._apply_due()

    async def _apply_due(self) -> None:
        """A deadline that can't be applied must not keep people from leaving or finishing."""
        try:
            draft = await self._deciding.with_cards(partial(apply_due, self._saved.room))
        except Exception:
            self._recover_later()
        else:
            await self._commit(draft)
            await self._deciding.start_if_due()

    async def _resume(self, since: int) -> None:
        context = self._context()
        draft = outage.resume_turns(self._saved.room, context, since)
        await self._saved.resume(draft)
        # Whoever dropped out meanwhile had no way back in.
        for player, at in context.presence.departed.items():
            if at + ABSENCE_MS > since:
                context.presence.departed[player] = context.now
        self._connections.publish(draft.events, None)
        self._set_timer()

    async def _commit(
        self, draft: Draft, actor: PlayerId | None = None, command_id: str | None = None
    ) -> None:
        if not draft.events:
            return
        self._connections.roster.note_passes(draft.room)
        await self._saved.commit(with_format_refitted(draft), actor, command_id)
        self._connections.follow_aliases()
        if any(isinstance(event, _RECORD_MAY_CHANGE) for event in draft.events):
            await self._load_record()
        self._bots.sync_connections()
        self._connections.publish(draft.events, command_id)
        if not all(isinstance(event, ev.BoardChanged) for event in draft.events):
            self._set_timer()

    async def _load(self) -> None:
        await self._saved.load()
        self._connections.follow_aliases()
        await self._load_record()

    async def _load_record(self) -> None:
        room, read = self._saved.room, self._services.database.read
        record, beaten = None, list[NewRecord]()
        try:
            if room.match:
                record, beaten = await read(records.at_stake, room)
        except StorageError as error:
            # The change is committed, and must be announced with or without the record.
            logger.warning("Could not read a record: %s", error)
        self._connections.record, self._connections.new_records = record, beaten

    def _context(self) -> Context:
        services, connections = self._services, self._connections
        return Context(
            services.time.now(),
            connections.presence,
            connections.roster,
            services.rng,
            _NO_CARDS,
        )

    def _set_timer(self) -> None:
        self._deadline = next_deadline(self._saved.room, self._connections.presence)
        is_well = self._saved.in_step and self._saved.stalled_since is None
        self._wake_at(self._deadline if is_well else self._services.time.now() + _RETRY_MS)

    def _retry_later(self, error: StorageError) -> None:
        if self.is_closed:
            return
        if isinstance(error, RoomLostError):
            self.abandon()
            return
        if self._saved.stalled_since is None:
            logger.warning("A room could not use the database: %s", error)
        self.stall(self._services.time.now())

    def _recover_later(self) -> None:
        """From a fault of our own. The timer may have been left unset."""
        logger.exception("A room met an error, and goes on")
        self._no_timer_before = self._services.time.now() + _RECOVER_MS
        self._wake_at(self._no_timer_before)

    def _wake_at(self, when: int | None) -> None:
        self._timer.set(
            None if self.is_closed or when is None else max(when, self._no_timer_before)
        )

    async def tick(self) -> None:
        """Apply whatever has come due."""
        async with self._lock:
            try:
                await self._catch_up()
                self._set_timer()
            except StorageError as error:
                self._retry_later(error)
            except Exception:
                self._recover_later()
