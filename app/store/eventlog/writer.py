"""Commit the changes of all rooms, as many to a transaction as are waiting."""

from collections.abc import Sequence
from itertools import compress

from sqlmodel import Session

from app.match.model.events import TableEvent
from app.store.db.batches import Batches
from app.store.db.database import Database
from app.store.db.errors import RoomLostError
from app.store.eventlog import entries, log
from app.store.eventlog.log import Commit

# A shorter wait costs CPU, and a longer one shows in the slowest moves.
_GATHER_SECONDS = 0.005


class Writer:
    """A quiet server commits at once. On a busy one, changes gather between two commits."""

    def __init__(self, database: Database, gather_seconds: float = _GATHER_SECONDS) -> None:
        self._database = database
        self._batches = Batches(self._write, gather_seconds)

    async def commit(self, commit: Commit) -> None:
        """Returns once the change is on disk. After `StorageError`, it may be or not."""
        if not await self._batches.submit(commit):
            raise RoomLostError

    async def _write(self, commits: list[Commit]) -> list[bool]:
        if _is_one_statement(commits):
            return await self._database.write_statement(entries.add, commits)
        return await self._database.write(append, commits)


def append(session: Session, commits: Sequence[Commit]) -> list[bool]:
    """Write the entries and all that follows from them. For each, whether it was written."""
    written = entries.add(session.connection(), commits)
    for commit in compress(commits, written):
        log.derive(session, commit)
    return written


def _is_one_statement(commits: Sequence[Commit]) -> bool:
    """Nearly always, since no other table follows from what happens between two deals."""
    events = (event for commit in commits for event in commit.change.events)
    return (
        len(commits) <= entries.IN_ONE_STATEMENT
        and not any(commit.checkpoint for commit in commits)
        and all(isinstance(event, TableEvent) for event in events)
    )
