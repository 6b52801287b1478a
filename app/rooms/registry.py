"""The rooms of this process: loaded on demand, and let go when nothing is happening."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeAlias

from app.lobby.next_match import opening
from app.match.modes.registry import MODES
from app.model.person import Person
from app.model.practice import Practice
from app.model.settings import Format, Settings
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.rooms import clearing, stored_inputs
from app.rooms.codes import new_code
from app.rooms.room import LiveRoom
from app.rooms.services import RoomServices
from app.store.accounts import claims, players
from app.store.cluster import notices, ownership
from app.store.cluster.ownership import Elsewhere
from app.store.db.errors import CorruptLogError, RoomLostError, StorageError
from app.store.eventlog import log
from app.store.rooms import lookups
from app.translatable import _

logger = logging.getLogger(__name__)

_NOTICES_MS = 1000
_DISK_MS = 10_000
_UNLOAD_MS = 60_000
_RELEASES_AT_ONCE = 1000
_STOP_SECONDS = 5
_ANY_TIME = 2**62
# When everyone returns at once, moves and heartbeats must not queue behind thousands of claims.
_LOADS_AT_ONCE = 32

SignOut: TypeAlias = Callable[[Iterable[str]], Awaitable[None]]


class ElsewhereError(Exception):
    def __init__(self, owner: Elsewhere) -> None:
        self.owner = owner


def no_such_room() -> RefusalError:
    return RefusalError(
        "no_such_room", _("There is no room with that code. Check it, or ask for the link again.")
    )


class Registry:
    def __init__(self, services: RoomServices) -> None:
        self._services = services
        self._rooms: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._load_slots = asyncio.Semaphore(_LOADS_AT_ONCE)
        self._visitors: Counter[str] = Counter()
        self._claimed: set[str] = set()
        """What the database may hold to be ours, in memory or not."""
        self._removing: str | None = None
        # One at a time, or a record could go back to a room that is being removed too.
        self._removal = asyncio.Lock()
        self._abandonments = 0
        self._jobs: list[asyncio.Task[None]] = []
        self._stopping = False

    @property
    def loaded(self) -> int:
        return len(self._rooms)

    @property
    def is_in_play(self) -> bool:
        return any(room.is_in_play for room in self._rooms.values())

    @property
    def secret(self) -> bytes:
        return self._services.heartbeat.secret

    @asynccontextmanager
    async def running(self, sign_out: SignOut) -> AsyncIterator[None]:
        """`sign_out` closes the sockets of devices that another process has signed out."""
        await self._services.heartbeat.start(self)
        jobs = [self._services.heartbeat.run(), self._every(_UNLOAD_MS, self._tidy)]
        if self._services.database.is_shared:
            jobs.append(self._every(_NOTICES_MS, self._restart_clocks))
            jobs.append(self._every(_NOTICES_MS, partial(self._read_notices, sign_out)))
        else:
            jobs.append(self._every(_DISK_MS, self._services.database.tend_disk))
        self._jobs = [asyncio.create_task(job) for job in jobs]
        try:
            with suppress(StorageError):  # the next tidying does it
                await self._restart_clocks()
            yield
        finally:
            await self.stop()

    async def stop(self) -> None:
        """Pause every turn, and hand the rooms back."""
        if self._stopping:
            return
        self._stopping = True
        for job in self._jobs:
            job.cancel()
        clock = self.clock() or self._services.time.now()
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS):
                await asyncio.gather(*(room.close() for room in self._rooms.values()))
                await self._services.heartbeat.stop(clock)

    async def require_health(self) -> None:
        """Raises `StorageError` unless a move could be saved now."""
        if self._stopping:
            raise StorageError("the server is stopping")
        await self._services.heartbeat.probe()
        if self._services.database.is_failing:
            raise StorageError("the latest write failed")

    def clock(self) -> int | None:
        """Up to when time would count, were the process to die now. None if no clock runs."""
        if not any(room.has_running_clock for room in self._rooms.values()):
            return None
        now, stalled = self._services.time.now(), self._services.stalled
        return min((one.stalled_since or now for one in stalled if not one.is_closed), default=now)

    def stall(self, since: int) -> None:
        for room in self._rooms.values():
            room.stall(since)

    def abandon(self) -> None:
        self._abandonments += 1
        while self._rooms:
            self._rooms.popitem()[1].abandon()

    async def create(
        self,
        host: PlayerId,
        settings: Settings,
        practice: Practice | None = None,
        format: Format | None = None,
        awaits_friend: bool = False,
    ) -> str:
        code, time = new_code(), self._services.time
        settings = await stored_inputs.filled_in(settings, host, self._services)
        events = opening(host, settings, practice, format, awaits_friend)
        first = log.Change(seq=1, at=time.now(), events=events, actor=host)
        await self._services.database.write(log.create_room, code, host, first, time.date())
        return code

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[LiveRoom]:
        """The room, which stays in memory for as long as the visit lasts.

        Raises `ElsewhereError` if another process has it.
        """
        self._visitors[code] += 1
        try:
            room = self._rooms.get(code)
            yield room if room and not room.is_closed else await self._load_once(code)
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]

    def if_loaded(self, code: str) -> LiveRoom | None:
        return self._rooms.get(code)

    def update_person(self, person: Person) -> None:
        for room in self._rooms.values():
            room.update_person(person)

    async def merge(self, alias: PlayerId) -> None:
        """After the database has. A room that is not in memory follows when it is loaded."""
        for room in list(self._rooms.values()):
            await room.notice_merge(alias)

    async def forget(self, player: PlayerId) -> None:
        """Take a player who has deleted themselves out of every room."""
        self.update_person(Person.plain(player, None))
        for code in await self._services.database.read(lookups.rooms_of, player):
            # A room's log may be broken. Another process hears of this by a notice.
            with suppress(RefusalError, ElsewhereError):
                async with self.visit(code) as room:
                    await room.remove_member(player)

    async def remove(self, code: str, read: clearing.WorkerRead) -> None:
        """For good. Another process that has the room hears of it by a notice."""
        database = self._services.database
        async with self._removal:
            self._removing = code
            try:
                if loading := self._loading.get(code):
                    await asyncio.wait([loading])
                if room := self._rooms.pop(code, None):
                    await room.close()
                    # They come back, and are told that there is no such room.
                    room.abandon()
                self._claimed.discard(code)
                if not await database.write(ownership.seize, code, database.node):
                    raise no_such_room()
                await clearing.remove_room(database, code, read)
            finally:
                self._removing = None
                self._claimed.add(code)  # so that it is released, if it is still there

    async def _load_once(self, code: str) -> LiveRoom:
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        # One visitor giving up must not cancel the load for the others.
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveRoom:
        try:
            async with self._load_slots:
                room = self._rooms[code] = await self._open(code)
        except CorruptLogError as error:
            logger.error("A room's log can't be replayed: %s", error)
            raise RefusalError(
                "room_broken", _("This room's records can't be read. Please make a new room.")
            ) from None
        finally:
            del self._loading[code]
        return room

    async def _open(self, code: str) -> LiveRoom:
        database = self._services.database
        if self._stopping or code == self._removing:
            raise RoomLostError
        await self._services.heartbeat.require()
        abandonments = self._abandonments
        self._claimed.add(code)
        date = self._services.time.date()
        claim = await database.write(ownership.claim, code, database.node, date)
        if not isinstance(claim, ownership.Claim):
            self._claimed.discard(code)
            raise ElsewhereError(claim) if claim else no_such_room()
        room = LiveRoom(code, claim.epoch, self._services, self.update_person)
        await room.open(claim.stopped_at)
        if self._stopping or abandonments != self._abandonments:
            room.abandon()
            raise RoomLostError
        return room

    async def _tidy(self) -> None:
        database, date = self._services.database, self._services.time.date()
        await self._unload_idle_rooms()
        await self._end_idle_matches()
        if await database.read(claims.has_expired, date):
            await database.write(claims.drop_expired, date)
            await database.wipe_deleted()

    async def _unload_idle_rooms(self) -> None:
        database = self._services.database
        for code, room in list(self._rooms.items()):
            if room.is_closed or (room.is_at_rest and code not in self._visitors):
                self._rooms.pop(code).unload()
        # This undoes no claim: one under way is in `_loading`, and a later one is written later.
        for _batch in range(0, len(self._claimed), _RELEASES_AT_ONCE):
            idle = self._claimed - self._rooms.keys() - self._loading.keys()
            if codes := list(idle)[:_RELEASES_AT_ONCE]:
                await database.write(ownership.release, database.node, 0, codes)
                self._claimed -= {*codes} - self._rooms.keys() - self._loading.keys()

    async def _restart_clocks(self) -> None:
        """These run whenever their room could be played in, so it must not wait for a visit."""
        modes = [name for name, mode in MODES.items() if not mode.pause_stops_clock]
        await self._attend_to(dict.fromkeys(modes, _ANY_TIME))

    async def _end_idle_matches(self) -> None:
        """They end by themselves once their room is loaded, even if nobody comes back to it."""
        now, started_at = self._services.time.now(), self._services.started_at
        since = {name: now - ms for name, mode in MODES.items() if (ms := mode.idle_limit_ms)}
        if due := {name: at for name, at in since.items() if at >= started_at}:
            await self._attend_to(due)

    async def _attend_to(self, still_since: dict[str, int]) -> None:
        for code in await self._services.database.read(lookups.unattended_matches, still_since):
            with suppress(RefusalError, ElsewhereError):
                async with self.visit(code):
                    pass

    async def _read_notices(self, sign_out: SignOut) -> None:
        database = self._services.database
        waiting = await database.read(notices.waiting, database.node)
        if not waiting:
            return
        await sign_out(device for notice in waiting for device in notice.signed_out.split())
        for notice in waiting:
            if room := self._rooms.pop(notice.room or "", None):
                room.abandon()
        changed = {notice.player_id for notice in waiting if notice.player_id}
        for alias in await database.read(players.aliases, changed):
            await self.merge(alias)
        for person in (await database.read(players.people, changed)).values():
            if person.name is None:
                await self.forget(person.id)
            else:
                self.update_person(person)
        await database.write(notices.dismiss, database.node, [notice.id for notice in waiting])

    async def _every(self, interval: int, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self._services.time.sleep(interval)
            try:
                await job()
            except StorageError as error:
                logger.warning("The database did not answer: %s", error)
            except Exception:
                logger.exception("A periodic job failed, and will be tried again")
