"""From a database's URL to an engine, and the little SQL in which the two databases differ."""

import glob
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlmodel import Session, SQLModel

from app.store.db.errors import StartupError

Upsert: TypeAlias = sqlite.Insert | postgresql.Insert

_CONNECTIONS = 8
_POSTGRESQL_DEFAULTS = {
    "connect_timeout": "5",
    "client_encoding": "utf8",
    # Without these, a connection to a machine that has vanished hangs for many minutes.
    "tcp_user_timeout": "5000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}
_POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg")


def parse_url(text: str) -> URL:
    """Raises `StartupError`, which never repeats the URL: it may hold a password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return url.set(database=str(Path(url.database).expanduser().resolve()))
    if url and url.drivername in _POSTGRESQL:
        if text.count("@") > 1:
            # The rest of the password would be taken for a host, and named in the error.
            raise StartupError("The database's URL has more than one @. Write the others as %40.")
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_DEFAULTS, **url.query})
    raise StartupError(
        "A database's URL must look like sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    )


def file_of(url: URL) -> Path | None:
    """None for PostgreSQL."""
    return Path(url.database or "") if url.drivername == "sqlite" else None


def file_at(url: str) -> Path | None:
    return file_of(parse_url(url))


def parts_of(file: Path) -> list[Path]:
    """A SQLite database is its file together with those that SQLite keeps beside it."""
    return [Path(f"{file}{suffix}") for suffix in ("-wal", "-shm", "-journal", "")]


def keep_private(file: Path) -> None:
    """Make a SQLite database if there is none, and let nobody but its owner read it.

    SQLite gives the files that it makes beside it the same permissions.
    """
    if not file.exists():
        file.touch(0o600)
    for part in (*parts_of(file), *file.parent.glob(f"{glob.escape(file.stem)}-before-*")):
        # It may belong to another user, who has chosen to share it.
        with suppress(FileNotFoundError, PermissionError):
            part.chmod(part.stat().st_mode & 0o700)


def require_exists(url: URL) -> None:
    """Merely connecting would make an empty SQLite file out of a misspelt path."""
    if (file := file_of(url)) and not file.is_file():
        raise StartupError(f"There is no database at {file}. Check LABOCA_DATABASE_URL.")


@contextmanager
def open_engine(url: URL, node: str | None = None) -> Iterator[Engine]:
    """A server names its `node`, so that the others can end its connections if it freezes."""
    # The connection that was used last has the warmest cache.
    try:
        engine = create_engine(
            url, hide_parameters=True, pool_size=_CONNECTIONS, pool_use_lifo=True
        )
    except ImportError:
        raise StartupError(
            "PostgreSQL needs its client library here. Install libpq, as in: apt install libpq5"
        ) from None
    if file_of(url):
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        event.listen(engine, "connect", partial(_configure_postgresql, node), insert=True)
    try:
        yield engine
    finally:
        engine.dispose()


def for_writing(engine: Engine) -> Engine:
    """On SQLite its transactions take the write lock first, and so wait for another process.

    One that read first would fail at once if a `laboca` command had written meanwhile.
    """
    return engine.execution_options(sqlite_begin="BEGIN IMMEDIATE")


def outside_transactions(engine: Engine) -> Connection:
    """To SQLite, for statements such as VACUUM that can't run within one."""
    return engine.execution_options(sqlite_begin=None).connect()


@contextmanager
def in_one_line() -> Iterator[None]:
    """Turn whatever the database or the disk objects to into a `StartupError`."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error)
        raise StartupError(f"Can't use the database: {cause.splitlines()[0]}") from None


def is_shared(session: Session) -> bool:
    """Whether other processes may be using the database."""
    return session.get_bind().dialect.name == "postgresql"


def connection_name(node: str) -> str:
    return f"laboca {node}"


def upsert(session: Session, table: type[SQLModel]) -> Upsert:
    """An INSERT that can take an ON CONFLICT clause.

    Always the same object, so that what is built on it can be cached: building a statement takes
    longer than running it.
    """
    return _insert(is_shared(session), table)


@cache
def _insert(on_postgresql: bool, table: type[SQLModel]) -> Upsert:
    return postgresql.insert(table) if on_postgresql else sqlite.insert(table)


def _configure_postgresql(node: str | None, connection: Any, _: object) -> None:
    # A pooler makes up the process id that it reports, and may run each transaction elsewhere.
    is_pooled = (
        connection.execute("SELECT pg_backend_pid()").fetchone()[0] != connection.info.backend_pid
    )
    if is_pooled:
        connection.prepare_threshold = None
    if node:
        connection.execute(
            "SELECT set_config('application_name', %s, false)", [connection_name(node)]
        )
        connection.execute("SET idle_in_transaction_session_timeout = '5s'")
        # With this one value, a commit would return before it is on disk.
        if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
            if is_pooled:
                raise StartupError(
                    "Through a pooler, moves could be lost while synchronous_commit is off. "
                    "Turn it on for the whole database."
                )
            connection.execute("SET synchronous_commit = on")
    connection.commit()


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions leave out reads and schema changes.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    # Without it, macOS reports a write as done while it is still in the disk's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    # Whether deleted text is overwritten by default depends on how SQLite was built.
    connection.execute("PRAGMA secure_delete = ON")
    # Only a server's writer may copy the log into the file, as `disk.py` explains.
    connection.execute("PRAGMA wal_autocheckpoint = 0")


def _begin_sqlite(connection: Connection) -> None:
    if begin := connection.get_execution_options().get("sqlite_begin", "BEGIN"):
        connection.exec_driver_sql(begin)
