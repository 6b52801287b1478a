"""Opening the database, and using it without blocking the event loop."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from app.store.db import backups, engines
from app.store.db.disk import Disk, Shortage, require_room
from app.store.db.errors import AlreadyServedError, StorageError, is_outage
from app.store.db.migrate import migrate, require_current

P = ParamSpec("P")
T = TypeVar("T")


_READERS = 4
_FAILURE_SHOWN_SECONDS = 3


class Database:
    """Runs functions of a `Session` on worker threads, each within one transaction."""

    def __init__(self, url: str, date: int | None = None) -> None:
        """Open the database and bring it up to date, or raise `StartupError`."""
        self.node = secrets.token_hex(8)
        """This run of the server."""
        self._failing_until = 0.0
        with ExitStack() as cleanup, engines.in_one_line():
            parsed = engines.parse_url(url)
            if file := engines.file_of(parsed):
                reserve(file, cleanup)
                require_room(file)
                engines.keep_private(file)
            self.file, self.is_shared = file, file is None
            self.engine = cleanup.enter_context(engines.open_engine(parsed, self.node))
            self._writing = engines.for_writing(self.engine)
            date = date or time.time_ns() // 10**6
            migrate(self._writing, partial(backups.take, file or Path(), "upgrade", date))
            self._disk = (
                Disk(file, cleanup.enter_context(engines.outside_transactions(self.engine)))
                if file
                else None
            )
            if self._disk:
                cleanup.callback(self._disk.close)
            # One writer: SQLite takes no more, and it keeps writes in the order they were asked.
            self._writer = cleanup.enter_context(ThreadPoolExecutor(1, "store-write"))
            self._first = self._writer
            if self.is_shared:
                self._first = cleanup.enter_context(ThreadPoolExecutor(1, "store-first"))
            self._readers = cleanup.enter_context(ThreadPoolExecutor(_READERS, "store-read"))
            self._cleanup = cleanup.pop_all()

    def close(self) -> None:
        self._cleanup.close()

    async def read(
        self, query: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await _run(self._readers, partial(_transact, self.engine, query, *args, **kwargs))

    async def write(
        self, update: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the transaction is on disk."""
        work = partial(_transact, self._writing, update, *args, **kwargs)
        try:
            result = await _run(self._writer, self._making_room(work))
        except StorageError as error:
            if is_outage(error):
                self._failing_until = time.monotonic() + _FAILURE_SHOWN_SECONDS
            raise
        self._failing_until = 0
        return result

    async def write_first(
        self, update: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For heartbeats. On PostgreSQL it does not wait behind the other writes."""
        work = partial(_transact, self._writing, update, *args, **kwargs)
        return await _run(self._first, self._making_room(work))

    def _making_room(self, work: Callable[[], T]) -> Callable[[], T]:
        return partial(self._disk.making_room, work) if self._disk else work

    async def tend_disk(self) -> None:
        """To be called every few seconds."""
        if self._disk:
            await _run(self._writer, self._disk.tend)

    async def wipe_deleted(self) -> None:
        """After names or chat were deleted. On SQLite, no copy then stays in the files."""
        if self._disk:
            await _run(self._writer, self._disk.wipe)

    @property
    def shortage(self) -> Shortage | None:
        """Always None for PostgreSQL, whose disk may be elsewhere."""
        return self._disk.shortage if self._disk else None

    @property
    def is_failing(self) -> bool:
        """Whether the latest `write` has just failed. On a full disk a heartbeat may still fit."""
        return time.monotonic() < self._failing_until


@contextmanager
def beside_server(url: str, writing: bool = False) -> Iterator[Session]:
    """One transaction for a command, whether a server is running or not. Never migrates."""
    parsed = engines.parse_url(url)
    engines.require_exists(parsed)
    with (
        engines.in_one_line(),
        engines.open_engine(parsed) as engine,
        Session(engines.for_writing(engine) if writing else engine) as session,
        session.begin(),
    ):
        require_current(session.connection())
        yield session


def reserve(file: Path, cleanup: ExitStack) -> None:
    """Keep every server off a SQLite file until `cleanup` is closed."""
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    try:
        cleanup.enter_context(FileLock(f"{file}.lock", timeout=0, mode=0o600, thread_local=False))
    except Timeout:
        raise AlreadyServedError(
            f"Another La Boca server is using {file}. Stop it first."
        ) from None


async def _run(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(threads, work)
    except DBAPIError as error:
        raise StorageError(str(error.orig)) from error


def _transact(
    engine: Engine, work: Callable[Concatenate[Session, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    with Session(engine, expire_on_commit=False) as session, session.begin():
        return work(session, *args, **kwargs)
