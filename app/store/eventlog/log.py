"""A room's append-only log: starting it, what follows from it, and replaying it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial, reduce

import msgspec
from sqlalchemy import bindparam, insert
from sqlmodel import Session, col, select

from app.match.apply.room import apply
from app.match.modes.registry import next_mode
from app.model.events import Event, PlayersMerged
from app.model.state import Role, Room
from app.model.turn import PlayerId
from app.store.db.engines import Upsert, upsert
from app.store.db.errors import CorruptLogError
from app.store.db.tables import ChangeRow, CheckpointRow, MemberRow, RoomRow
from app.store.eventlog import codec
from app.store.eventlog.codec import Snapshot
from app.store.history import results
from app.store.rooms.groups import Purpose

RECEIPTS_KEPT = 100
_ACTORS_KEPT = 64  # more than a room holds at once

_CHECKPOINT = select(CheckpointRow.state).filter_by(
    room=bindparam("room"), layout=codec.SNAPSHOT_LAYOUT
)
_CHANGES = (
    select(ChangeRow)
    .where(ChangeRow.room == bindparam("room"), ChangeRow.seq > bindparam("after"))
    .order_by(col(ChangeRow.seq))
)


class Change(msgspec.Struct, frozen=True):
    seq: int
    at: int
    events: Sequence[Event]
    actor: PlayerId | None = None
    command_id: str | None = None


class Commit(msgspec.Struct, frozen=True):
    """A change on its way to the database, with the room as it leaves it."""

    code: str
    change: Change
    room: Room
    date: int
    checkpoint: str | None = None
    epoch: int = 0


def advance(snapshot: Snapshot, change: Change, room: Room) -> None:
    """Move a snapshot past a change, given the room that the change leads to."""
    snapshot.room, snapshot.seq, snapshot.at = room, change.seq, change.at
    for event in change.events:
        if isinstance(event, PlayersMerged) and (ids := snapshot.receipts.pop(event.alias, None)):
            snapshot.receipts[event.into] = snapshot.receipts.get(event.into, {}) | ids
    if change.actor is not None and change.command_id is not None:
        # Put last, so that those who have not acted for longest go first.
        receipts = snapshot.receipts[change.actor] = snapshot.receipts.pop(change.actor, {})
        receipts[change.command_id] = change.seq
        while len(receipts) > RECEIPTS_KEPT:
            del receipts[next(iter(receipts))]
        while len(snapshot.receipts) > _ACTORS_KEPT:
            unseated = (p for p in snapshot.receipts if room.members.get(p) is not Role.PLAYER)
            del snapshot.receipts[next(unseated)]


def create_room(session: Session, code: str, host: PlayerId, opening: Change, date: int) -> None:
    room = reduce(partial(apply, at=opening.at), opening.events, Room())
    purpose = Purpose.of(next_mode(room))
    session.add(
        RoomRow(code=code, host_id=host, head=opening.seq, created_at=date, purpose=purpose)
    )
    session.flush()
    session.add(MemberRow(room=code, player_id=host, active_at=date))
    session.connection().execute(insert(ChangeRow), row_of(code, opening))


def derive(session: Session, commit: Commit) -> None:
    """Write what follows from an entry: results, and a checkpoint."""
    change = commit.change
    results.record(session, commit.code, change.seq, change.events, commit.room, commit.date)
    if commit.checkpoint:
        row = {"room": commit.code, "seq": change.seq, "layout": codec.SNAPSHOT_LAYOUT}
        keep = _replacing(upsert(session, CheckpointRow))
        session.connection().execute(keep, {**row, "state": commit.checkpoint})


@cache
def _replacing(insert: Upsert) -> Upsert:
    newer = {name: insert.excluded[name] for name in ("seq", "layout", "state")}
    return insert.on_conflict_do_update(index_elements=insert.table.primary_key, set_=newer)


def load(session: Session, code: str) -> tuple[Snapshot, int]:
    """The room as its log leaves it, and how many changes were replayed to get there."""
    snapshot = _checkpoint(session, code) or Snapshot(Room(), seq=0, at=0, receipts={})
    start = snapshot.seq
    for change in changes(session, code, after=start):
        if change.seq != snapshot.seq + 1:
            raise CorruptLogError(f"change {snapshot.seq + 1} is missing")
        room = snapshot.room
        try:
            for event in change.events:
                room = apply(room, event, change.at)
        except (LookupError, ValueError) as error:
            raise CorruptLogError(f"change {change.seq} does not apply: {error!r}") from error
        advance(snapshot, change, room)
    return snapshot, snapshot.seq - start


def changes(
    session: Session, code: str, after: int = 0, until: int | None = None
) -> Iterator[Change]:
    query = _CHANGES if until is None else _CHANGES.where(ChangeRow.seq <= until)
    for row in session.connection().execute(query, {"room": code, "after": after}):
        yield Change(row.seq, row.at, codec.decode_events(row.events), row.actor, row.command_id)


def _checkpoint(session: Session, code: str) -> Snapshot | None:
    if state := session.connection().execute(_CHECKPOINT, {"room": code}).scalar():
        with suppress(msgspec.DecodeError):
            return codec.decode_snapshot(state)
    return None


def row_of(code: str, change: Change) -> dict[str, object]:
    return {
        "room": code,
        "seq": change.seq,
        "at": change.at,
        "actor": change.actor,
        "command_id": change.command_id,
        "events": codec.encode_events(change.events),
    }
