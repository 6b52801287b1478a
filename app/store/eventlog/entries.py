"""Adding entries to the logs of many rooms, in as few statements as can be.

Each further one would cost a round trip, or a wait for the interpreter's lock.
"""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection

from app.store.db.engines import run_on_sqlite
from app.store.eventlog.log import Commit, row_of

IN_ONE_STATEMENT = 64
"""On SQLite each length is another statement to keep prepared."""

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


def add(connection: Connection, commits: Sequence[Commit]) -> list[bool]:
    """For each commit, whether it was written. It is not if its writer has lost the room."""
    if connection.dialect.name == "postgresql":
        return _add_fenced(connection, commits)
    # On SQLite the file's lock is the fence.
    for start in range(0, len(commits), IN_ONE_STATEMENT):
        _insert(connection, commits[start : start + IN_ONE_STATEMENT])
    return [True] * len(commits)


def _insert(connection: Connection, commits: Sequence[Commit]) -> None:
    rows = [row_of(commit.code, commit.change) for commit in commits]
    marks = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
    values = tuple(value for row in rows for value in row.values())
    run_on_sqlite(connection, f"INSERT INTO changes ({', '.join(rows[0])}) VALUES {marks}", values)


def _add_fenced(connection: Connection, commits: Sequence[Commit]) -> list[bool]:
    rows = [
        {"place": place, "epoch": commit.epoch, **row_of(commit.code, commit.change)}
        for place, commit in enumerate(commits)
    ]
    values = (msgspec.json.encode(rows).decode(), [commit.code for commit in commits])
    written = set(connection.exec_driver_sql(_FENCED, values).scalars())
    return [place in written for place in range(len(commits))]
