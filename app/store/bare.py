"""The short way to disk, for changes that are nothing but an entry in the log.

That is nearly all of them. One statement, which is its own transaction, takes a whole batch: each
further one would cost a round trip, or a wait for the interpreter's lock.
"""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection

from app.match import events as ev
from app.store.log import Commit, row_of

# On SQLite each length is another statement to keep prepared. More can share a transaction's cost.
_MOST = 64

# The fence is that of `ownership.fence`. Without the codes, the planner would read all the rooms.
_ON_POSTGRESQL = """
    WITH held AS (
        UPDATE rooms SET head = next.seq
        FROM json_to_recordset(CAST(%s AS json)) AS next (
            room text, epoch int, seq int, at bigint, actor text, command_id text, events text
        )
        WHERE rooms.code = ANY(%s)
            AND rooms.code = next.room AND rooms.epoch = next.epoch AND rooms.head = next.seq - 1
        RETURNING next.*
    ), added AS (
        INSERT INTO changes (room, seq, at, actor, command_id, events)
        SELECT room, seq, at, actor, command_id, events FROM held
    )
    SELECT room, epoch FROM held
"""


def can_take(commits: Sequence[Commit]) -> bool:
    """No other table follows from what happens at a table between two deals."""
    events = (event for commit in commits for event in commit.change.events)
    return (
        # The fence would pass two changes for one place in a log, and write one of them.
        len({commit.code for commit in commits}) == len(commits) <= _MOST
        and not any(commit.checkpoint for commit in commits)
        and all(isinstance(event, ev.TableEvent) for event in events)
    )


def append(connection: Connection, commits: Sequence[Commit]) -> list[bool]:
    """Which of the commits were written."""
    if connection.dialect.name == "postgresql":
        return _append_fenced(connection, commits)
    rows = [row_of(commit.code, commit.change) for commit in commits]
    marks = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
    values = tuple(value for row in rows for value in row.values())
    connection.exec_driver_sql(f"INSERT INTO changes ({', '.join(rows[0])}) VALUES {marks}", values)
    return [True] * len(commits)


def _append_fenced(connection: Connection, commits: Sequence[Commit]) -> list[bool]:
    rows = [row_of(commit.code, commit.change) | {"epoch": commit.epoch} for commit in commits]
    values = (msgspec.json.encode(rows).decode(), [commit.code for commit in commits])
    written = connection.exec_driver_sql(_ON_POSTGRESQL, values)
    held = {(code, epoch) for code, epoch in written.all()}
    return [(commit.code, commit.epoch) in held for commit in commits]
