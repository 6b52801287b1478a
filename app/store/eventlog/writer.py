"""Commit the changes of all rooms, as many to a transaction as are waiting."""

from collections.abc import Sequence
from itertools import compress

import msgspec
from sqlalchemy import Connection, insert
from sqlmodel import Session

from app.store.db.database import Database
from app.store.db.errors import RoomLostError
from app.store.db.tables import ChangeRow
from app.store.eventlog import log
from app.store.eventlog.batches import Batches
from app.store.eventlog.log import Commit, row_of

_INSERT = insert(ChangeRow)

# A unique (room, seq) is no fence: a stale owner could get there first, and its conflict
# would roll back the other rooms' changes. Without the codes, the planner would read all the rooms.
_FENCED = """
    WITH held AS (
        UPDATE rooms SET head = next.seq
        FROM json_to_recordset(CAST(%s AS json)) AS next (
            place int, epoch int, room text, seq int, at bigint, actor text, command_id text,
            events text
        )
        WHERE rooms.code = ANY(%s)
            AND rooms.code = next.room AND rooms.epoch = next.epoch AND rooms.head = next.seq - 1
        RETURNING next.*
    ), added AS (
        INSERT INTO changes (room, seq, at, actor, command_id, events)
        SELECT room, seq, at, actor, command_id, events FROM held
    )
    SELECT place FROM held
"""


def _add_entries(connection: Connection, commits: Sequence[Commit]) -> list[bool]:
    """For each commit, whether it was written. It is not if its writer has lost the room."""
    if connection.dialect.name == "postgresql":
        return _add_fenced(connection, commits)
    # On SQLite the file's lock is the fence.
    connection.execute(_INSERT, [row_of(commit.code, commit.change) for commit in commits])
    return [True] * len(commits)


def _add_fenced(connection: Connection, commits: Sequence[Commit]) -> list[bool]:
    rows = [
        {"place": place, "epoch": commit.epoch, **row_of(commit.code, commit.change)}
        for place, commit in enumerate(commits)
    ]
    values = (msgspec.json.encode(rows).decode(), [commit.code for commit in commits])
    written = set(connection.exec_driver_sql(_FENCED, values).scalars())
    return [place in written for place in range(len(commits))]


# A shorter wait costs CPU, and a longer one shows in the slowest moves.
_GATHER_SECONDS = 0.01


class Writer:
    """A quiet server commits at once. On a busy one, changes gather between two commits."""

    def __init__(self, database: Database, gather_seconds: float = _GATHER_SECONDS) -> None:
        self._batches = Batches[Commit, bool](
            lambda commits: database.write(append, commits), gather_seconds
        )

    async def commit(self, commit: Commit) -> None:
        """Returns once the change is on disk. After `StorageError`, it may be or not."""
        if not await self._batches.submit(commit):
            raise RoomLostError


def append(session: Session, commits: Sequence[Commit]) -> list[bool]:
    """Write the entries and all that follows from them. For each, whether it was written."""
    written = _add_entries(session.connection(), commits)
    for commit in compress(commits, written):
        log.derive(session, commit)
    return written
