"""Commit the changes of all rooms, as many to a transaction as are waiting."""

import asyncio
from itertools import compress

from sqlmodel import Session

from app.store import bare, log, ownership
from app.store.database import Database, is_outage
from app.store.engines import is_shared
from app.store.errors import RoomLostError
from app.store.log import Commit

_Waiting = tuple[Commit, asyncio.Future[None]]

_GATHER_SECONDS = 0.002


class Writer:
    """A quiet server commits at once. On a busy one, changes gather between two commits.

    A room has one change under way at most, so a commit of several shows that others will follow.
    """

    def __init__(self, database: Database, gather_seconds: float = _GATHER_SECONDS) -> None:
        self._database = database
        self._gather_seconds = gather_seconds
        self._waiting: list[_Waiting] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, commit: Commit) -> None:
        """Returns once the change is on disk. After `StorageError`, it may be or not."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        await done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
            if len(batch) > 1:
                await asyncio.sleep(self._gather_seconds)
        self._draining = None

    async def _write(self, batch: list[_Waiting]) -> None:
        failures: list[Exception | None]
        try:
            held = await self._append([commit for commit, _ in batch])
            failures = [None if is_held else RoomLostError() for is_held in held]
        except Exception as error:
            if len(batch) > 1 and not is_outage(error):
                # One room's bad change must not refuse the others' moves.
                for waiting in batch:
                    await self._write([waiting])
                return
            failures = [error] * len(batch)
        for (_, done), failure in zip(batch, failures, strict=True):
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    async def _append(self, commits: list[Commit]) -> list[bool]:
        """Which of the commits were written."""
        if bare.can_take(commits):
            return await self._database.write_statement(bare.append, commits)
        return await self._database.write(_append_with_results, commits)


def _append_with_results(session: Session, commits: list[Commit]) -> list[bool]:
    """On SQLite the file's lock is the fence."""
    held = ownership.fence(session, commits) if is_shared(session) else [True] * len(commits)
    if any(held):
        log.append(session, list(compress(commits, held)))
    return held
