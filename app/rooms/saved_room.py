"""A room's state, kept equal to its log."""

from collections.abc import Callable
from typing import TypeVar

from sqlmodel import Session

from app.match.decide import outage
from app.match.decide.draft import Draft
from app.model.events import MatchEnded
from app.model.state import Room
from app.model.turn import PlayerId
from app.rooms.services import RoomServices
from app.store.cluster import ownership
from app.store.db.errors import RoomLostError, StorageError
from app.store.eventlog import codec, log
from app.store.eventlog.codec import Snapshot
from app.store.eventlog.log import Change, Commit

T = TypeVar("T")

_CHECKPOINT_EVERY = 200


class SavedRoom:
    """The state moves on only after its change is on disk."""

    def __init__(self, code: str, epoch: int, services: RoomServices) -> None:
        self._code = code
        self._epoch = epoch
        self._services = services
        self._snapshot = Snapshot(Room(), seq=0, at=0, receipts={})
        self._since_checkpoint = 0
        self.in_step = False
        """False until loaded, and again after a commit whose outcome is unknown."""
        self.is_closed = False
        """Once the room is no longer this process's to change."""
        self._stalled_since: int | None = None

    @property
    def room(self) -> Room:
        return self._snapshot.room

    @property
    def stalled_since(self) -> int | None:
        """Since when nothing could be saved. The time from then on is owed to the builders."""
        since = self._stalled_since
        return None if since is None else max(since, self._snapshot.at)

    @property
    def shown_room(self) -> Room:
        since = self.stalled_since
        return self.room if since is None else outage.with_clocks_stopped(self.room, since)

    @property
    def seq(self) -> int:
        return self._snapshot.seq

    @property
    def last_change_at(self) -> int:
        return self._snapshot.at

    def receipt(self, player: PlayerId, command_id: str) -> int | None:
        """The `seq` that a command led to, if it has been applied already."""
        receipts = self._snapshot.receipts.get(player)
        return receipts.get(command_id) if receipts else None

    def stall(self, since: int) -> None:
        self._stalled_since = min(since, self._stalled_since or since)
        self._services.stalled.add(self)

    async def resume(self, given_back: Draft) -> None:
        # Cleared first, since this commit can be held up too.
        since, self._stalled_since = self._stalled_since, None
        try:
            if given_back.events:
                await self.commit(given_back, None, None)
        except StorageError:
            self._stalled_since = since
            raise
        if self._stalled_since is None:
            self._services.stalled.discard(self)

    async def require_writable(self) -> None:
        """Raises `StorageError` rather than queue a change behind a database that is down."""
        if not self.is_closed:
            await self._services.heartbeat.require()
        if self.is_closed:
            raise RoomLostError

    async def write_beside(self, update: Callable[[Session], T]) -> T:
        """Store what is not part of the log, under the same fence."""
        await self.require_writable()
        return await self._services.database.write(
            ownership.as_owner, self._code, self._epoch, update
        )

    async def load(self) -> None:
        database = self._services.database
        self._snapshot, self._since_checkpoint = await database.read(log.load, self._code)
        self.in_step = True

    async def commit(self, draft: Draft, actor: PlayerId | None, command_id: str | None) -> None:
        change = Change(self.seq + 1, draft.context.now, draft.events, actor, command_id)
        checkpoint = self._checkpoint_after(change, draft.room)
        self.in_step = False
        await self._services.writer.commit(
            Commit(
                self._code, change, draft.room, self._services.time.date(), checkpoint, self._epoch
            )
        )
        log.advance(self._snapshot, change, draft.room)
        self._since_checkpoint = 0 if checkpoint else self._since_checkpoint + 1
        self.in_step = True

    def _checkpoint_after(self, change: Change, room: Room) -> str | None:
        # A room is usually left when a match has ended, and then loads with nothing to replay.
        ends_a_match = any(isinstance(event, MatchEnded) for event in change.events)
        if self._since_checkpoint < _CHECKPOINT_EVERY and not ends_a_match:
            return None
        receipts = {player: dict(ids) for player, ids in self._snapshot.receipts.items()}
        snapshot = Snapshot(room, change.seq, change.at, receipts)
        log.advance(snapshot, change, room)
        return codec.encode_snapshot(snapshot)
