"""Copying a whole database, also while its server runs."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Table, func, inspect, select, text

from app.store.db import engines
from app.store.db.database import beside_server, reserve
from app.store.db.errors import StartupError
from app.store.db.migrate import known_revision, upgrade
from app.store.db.tables import SCHEMA

_ROWS_AT_ONCE = 5000


def backup(url: str, destination: Path) -> None:
    """Write a SQLite database, as of one moment, to a new file that only its owner can read."""
    parsed = engines.parse_url(url)
    file = engines.file_of(parsed)
    if file is None:
        raise StartupError("This command is for SQLite. Back up PostgreSQL with pg_dump.")
    engines.require_exists(parsed)
    if destination.exists():
        raise StartupError(f"{destination} exists already. Choose a new name.")
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        # The name appears only once the copy is whole.
        with tempfile.TemporaryDirectory(dir=destination.parent) as folder:
            draft = Path(folder) / "backup"
            _copy_sqlite(file, draft)
            _drop_claims(draft)
            draft.rename(destination)
    except (sqlite3.Error, OSError) as error:
        raise StartupError(f"Can't back up to {destination}: {error}") from None


def restore(url: str, source: Path, stamp: str) -> Path | None:
    """Put a backup in the place of a SQLite database. Returns where what was there has gone."""
    file = engines.file_of(engines.parse_url(url))
    if file is None:
        raise StartupError("This command is for SQLite. Restore PostgreSQL with pg_restore.")
    if not source.is_file():
        raise StartupError(f"There is no file {source}.")
    with ExitStack() as cleanup, engines.in_one_line():
        reserve(file, cleanup)
        draft = Path(cleanup.enter_context(tempfile.TemporaryDirectory(dir=file.parent))) / "db"
        _copy_sqlite(source, draft)
        _require_whole(draft, source)
        kept = file.with_name(f"{file.stem}-before-{stamp}{file.suffix}") if file.exists() else None
        # A log that was left beside it would be replayed into the backup.
        for part, aside in zip(
            engines.parts_of(file), engines.parts_of(kept or draft.with_name("old")), strict=True
        ):
            if part.exists():
                part.rename(aside)
        draft.rename(file)
    return kept


def _copy_sqlite(source: Path, destination: Path) -> None:
    destination.touch(0o600)
    with closing(sqlite3.connect(source)) as live:
        # Row by row. A copy of the pages would bring along whatever was deleted from them.
        live.execute("VACUUM INTO ?", [str(destination)])


def _drop_claims(file: Path) -> None:
    """They expire within minutes, and their names must not live on in a backup."""
    with closing(sqlite3.connect(file, isolation_level=None)) as saved:
        saved.execute("PRAGMA secure_delete = ON")
        if saved.execute("SELECT 1 FROM sqlite_master WHERE name = 'claims'").fetchone():
            saved.execute("DELETE FROM claims")


def _require_whole(file: Path, name: Path) -> None:
    with (
        engines.open_engine(URL.create("sqlite", database=str(file))) as engine,
        engine.connect() as connection,
    ):
        if connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            raise StartupError(f"{name} is damaged, so nothing was restored.")
        if known_revision(connection) is None:
            raise StartupError(f"{name} is not a backup of La Boca, so nothing was restored.")


def copy(source_url: str, target_url: str, progress: Callable[[int, int], object]) -> int:
    """Copy every row into an empty PostgreSQL database, all or nothing, and count them.

    `progress` is told how many rows are done, and of how many.
    """
    if engines.file_of(engines.parse_url(source_url)) is None:
        raise StartupError("This command copies from SQLite. For PostgreSQL, use pg_dump.")
    tables, done = SCHEMA.sorted_tables, 0
    with beside_server(source_url) as session, _empty_database(target_url) as target:
        source = session.connection()
        total = sum(_count(source, table) for table in tables)
        for table in tables:
            for rows in _copy_table(source, target, table):
                done += rows
                progress(done, total)
        target.execute(text("ANALYZE"))
    return total


@contextmanager
def _empty_database(url: str) -> Iterator[Connection]:
    parsed = engines.parse_url(url)
    if engines.file_of(parsed):
        raise StartupError("Copy to a postgresql:// URL. For another file, use `laboca backup`.")
    with engines.open_engine(parsed) as engine, engine.begin() as connection:
        foreign = set(inspect(connection).get_table_names()) - {*SCHEMA.tables, "alembic_version"}
        upgrade(connection)
        if foreign or any(_count(connection, table) for table in SCHEMA.sorted_tables):
            raise StartupError("The PostgreSQL database is not empty. Make a new one to copy into.")
        yield connection


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def _copy_table(source: Connection, target: Connection, table: Table) -> Iterator[int]:
    # Not at the top: where the driver has no library to load, SQLite must still work.
    import psycopg
    from psycopg import sql

    statement = sql.SQL("COPY {} ({}) FROM STDIN").format(
        sql.Identifier(table.name), sql.SQL(", ").join(map(sql.Identifier, table.columns.keys()))
    )
    driver = target.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as stream:
            for rows in source.execute(select(table)).partitions(_ROWS_AT_ONCE):
                for row in rows:
                    stream.write_row(row)
                yield len(rows)
    except psycopg.Error as error:
        reason = str(error).splitlines()[0]
        raise StartupError(f"Can't copy {table.name}, so nothing was copied: {reason}") from None
