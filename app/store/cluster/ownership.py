"""Which process has a room. Each claim raises the room's epoch, and an old epoch can't write."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import ColumnElement, bindparam, case, exists
from sqlmodel import Session, col, func, select, update

from app.store.cluster import notices
from app.store.db.errors import RoomLostError
from app.store.db.tables import ChangeRow, NodeRow, RoomRow

T = TypeVar("T")

_ROOM = col(RoomRow.code) == bindparam("room")
_OWNER = select(RoomRow.owner, NodeRow.url).outerjoin(NodeRow).where(_ROOM)
# Waiting for a frozen process's lock would hold up every room's moves.
_LOCK_IF_FREE = (
    select(RoomRow.epoch, RoomRow.stopped_at)
    .where(_ROOM, col(RoomRow.owner).is_(None))
    .with_for_update(key_share=True, skip_locked=True)
)
_HEAD = (
    select(func.coalesce(func.max(ChangeRow.seq), 0))
    .where(ChangeRow.room == bindparam("room"))
    .scalar_subquery()
)
_TAKE = (
    update(RoomRow)
    .where(_ROOM)
    .values(owner=bindparam("node"), epoch=RoomRow.epoch + 1, head=_HEAD, claimed_head=_HEAD)
    .values(opened_at=bindparam("date"))
)


@dataclass(frozen=True, slots=True)
class Claim:
    epoch: int
    stopped_at: int
    """The last time that counts for any clock that the log leaves running."""


@dataclass(frozen=True, slots=True)
class Elsewhere:
    """Another process has the room, or is just taking it."""

    node: str | None = None
    url: str | None = None


def claim(session: Session, code: str, node: str, date: int = 0) -> Claim | Elsewhere | None:
    """Take a room that has no other owner. None if there is no such room."""
    run = session.connection().execute
    found = run(_OWNER, {"room": code}).first()
    if found is None:
        return None
    owner, url = found
    if owner == node:
        release(session, node, 0, [code])
    elif owner:
        return Elsewhere(owner, url)
    free = run(_LOCK_IF_FREE, {"room": code}).first()
    if free is None:
        return Elsewhere()
    run(_TAKE, {"room": code, "node": node, "date": date})
    return Claim(free.epoch + 1, free.stopped_at)


def seize(session: Session, code: str, node: str) -> bool:
    """Take a room from whichever process has it, to remove it. False if there is no such room."""
    taken = update(RoomRow).filter_by(code=code).values(owner=node, epoch=RoomRow.epoch + 1)
    if not session.exec(taken).rowcount:
        return False
    notices.post_removal(session, code)
    return True


def release(session: Session, node: str, clock: int, codes: Collection[str] | None = None) -> None:
    """Leave some or all of a process's rooms to whoever asks next, stopped as of `clock`."""
    mine: list[ColumnElement[bool]] = [col(RoomRow.owner) == node]
    if codes is not None:
        mine.append(col(RoomRow.code).in_(codes))
    # An owner that wrote nothing never got to pause the clocks of the one before it.
    wrote = exists().where(
        col(ChangeRow.room) == RoomRow.code, col(ChangeRow.seq) > RoomRow.claimed_head
    )
    session.connection().execute(
        update(RoomRow)
        .where(*mine)
        .values(
            owner=None,
            epoch=RoomRow.epoch + 1,
            stopped_at=case((wrote, clock), else_=RoomRow.stopped_at),
        )
    )


def as_owner(session: Session, code: str, epoch: int, work: Callable[[Session], T]) -> T:
    """For what a room writes beside its log. Raises `RoomLostError`."""
    held = select(RoomRow.code).where(RoomRow.code == code, RoomRow.epoch == epoch)
    if session.exec(held.with_for_update(key_share=True)).first() is None:
        raise RoomLostError
    return work(session)
