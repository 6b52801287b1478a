"""Keeping a SQLite database within its disk.

Commits go to a write-ahead log, which is copied into the file now and then and begun again. If the
two ever fill the disk, that copy has no room, and nothing can be written or even deleted. So the
log stays small, and the file may not grow into the room that the log needs.
"""

import logging
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

from sqlalchemy import Connection, event
from sqlalchemy.exc import OperationalError
from sqlalchemy.pool import ConnectionPoolEntry

from app.store.db import leftovers
from app.store.db.errors import StartupError

logger = logging.getLogger(__name__)

T = TypeVar("T")

Shortage: TypeAlias = Literal["low", "full"]

LOW_BYTES = 250_000_000
# Moves wait while the log is copied: longer if it is larger, and more often if it is smaller.
MAX_LOG_PAGES = 2000
_MIN_LOG_PAGES = 16
_KEPT_FOR_LOG_BYTES = 2_000_000
_FULL_BYTES = 100_000
_INDEX_BYTES = 32_768
# A quota or a limit on a file's size shows as the second.
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE")


def require_room(file: Path) -> None:
    """Even to read, SQLite makes an index of its log. It would only say "disk I/O error"."""
    if shutil.disk_usage(file.parent).free < _INDEX_BYTES and not Path(f"{file}-shm").exists():
        raise StartupError(f"The disk that holds {file} is full. Free some space on it.")


class Disk:
    """Use it on the writer's thread alone.

    Before SQLite 3.51.3, copying the log while another thread commits could corrupt the database.
    """

    def __init__(self, file: Path, kept: Connection) -> None:
        """`kept` is the connection that the writer never gives back to the pool."""
        self.shortage: Shortage | None = None
        self._file, self._log = file, Path(f"{file}-wal")
        self._driver: sqlite3.Connection = kept.connection.driver_connection  # type: ignore[assignment]
        self._limits: tuple[str, ...] = ()
        self._log_written_at = 0
        self._has_warned = False
        self._holds_deleted = False
        event.listen(kept.engine, "checkout", self._limit_pooled)
        self._empty_log()
        self._measure()

    def tend(self) -> None:
        """Empty the log if nothing was written since the last call, and see what is free."""
        size, written_at = self._look_at_log()
        if self._holds_deleted:
            self.wipe(is_quiet=written_at == self._log_written_at)
        elif size and written_at == self._log_written_at:
            self._empty_log()
        self._log_written_at = self._look_at_log()[1]
        self._measure()

    def wipe(self, is_quiet: bool = False) -> None:
        """Remove the last copies of deleted text. If that must wait, a later `tend` does it."""
        is_clean = leftovers.wipe(self._driver, is_quiet)
        self._empty_log()  # it holds the pages as they were before
        self._holds_deleted = not is_clean or self._look_at_log()[0] > 0

    def close(self) -> None:
        if self._holds_deleted:
            self.wipe(is_quiet=True)

    def making_room(self, transaction: Callable[[], T]) -> T:
        """One that finds no room has left no trace, and gets a second try with an empty log."""
        try:
            return transaction()
        except OperationalError as error:
            if getattr(error.orig, "sqlite_errorname", None) not in _NO_ROOM:
                raise
        self._empty_log()
        self._measure()
        return transaction()

    def _look_at_log(self) -> tuple[int, int]:
        """Its size, and when it was last written."""
        try:
            log = self._log.stat()
        except FileNotFoundError:
            return 0, 0
        return log.st_size, log.st_mtime_ns

    def _empty_log(self) -> None:
        """Unless someone is reading it, for whom no room should wait, or the file can't grow."""
        patience = self._ask("busy_timeout")
        self._ask("busy_timeout = 0")
        with suppress(sqlite3.OperationalError):
            self._ask("wal_checkpoint(TRUNCATE)")
        self._ask(f"busy_timeout = {patience}")

    def _measure(self) -> None:
        page = self._ask("page_size")
        spare = shutil.disk_usage(self._file.parent).free + self._look_at_log()[0]
        log_pages = max(_MIN_LOG_PAGES, min(MAX_LOG_PAGES, spare // 8 // page))
        growth = max(0, spare - _KEPT_FOR_LOG_BYTES)
        self._limits = (
            f"wal_autocheckpoint = {log_pages}",
            # A long read makes the log outgrow that. Afterwards it is cut back.
            f"journal_size_limit = {2 * log_pages * page}",
            # Half, so that the log's share is worked out again before the file takes the rest.
            f"max_page_count = {(self._file.stat().st_size + growth // 2) // page}",
        )
        for limit in self._limits:
            self._ask(limit)
        self._note(growth + self._ask("freelist_count") * page)

    def _note(self, room: int) -> None:
        self.shortage = "full" if room < _FULL_BYTES else "low" if room < LOW_BYTES else None
        if self.shortage and not self._has_warned:
            logger.warning(
                "The disk has room for only %.1f MB more, and then play stops. Free some space "
                "beside %s, or clear out on the owner's page",
                room / 1_000_000,
                self._file,
            )
        # Not again each time that it hovers across the line.
        self._has_warned = room < LOW_BYTES * (2 if self._has_warned else 1)

    def _limit_pooled(
        self, driver: sqlite3.Connection, entry: ConnectionPoolEntry, _: object
    ) -> None:
        if entry.info.get("limits") != self._limits:
            entry.info["limits"] = self._limits
            for limit in self._limits:
                driver.execute(f"PRAGMA {limit}").fetchall()

    def _ask(self, pragma: str) -> int:
        return int(self._driver.execute(f"PRAGMA {pragma}").fetchall()[0][0])
