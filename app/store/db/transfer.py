"""Copying a whole database, also while its server runs."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Table, func, inspect, select, text

from app.store.db import backups, engines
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
    backups.save(file, destination)


def restore(url: str, source: Path, aside: Callable[[Path], Path]) -> Path | None:
    """Put a backup in the place of a SQLite database, which goes `aside`. Returns where to."""
    file = engines.file_at(url)
    if file is None:
        raise StartupError("This command is for SQLite. Restore PostgreSQL with pg_restore.")
    if not source.is_file():
        raise StartupError(f"There is no file {source}.")
    with ExitStack() as cleanup, engines.in_one_line():
        reserve(file, cleanup)
        draft = Path(cleanup.enter_context(tempfile.TemporaryDirectory(dir=file.parent))) / "db"
        checked_copy(source, draft)
        kept = aside(file) if file.exists() else None
        # A log that was left beside it would be replayed into the backup.
        places = engines.parts_of(kept or draft.with_name("old"))
        with ExitStack() as undo:
            for part, place in zip(engines.parts_of(file), places, strict=True):
                if part.exists():
                    undo.callback(part.rename(place).rename, part)
            draft.rename(file)
            undo.pop_all()
    return kept


def checked_copy(source: Path, file: Path) -> None:
    """Raises `StartupError`, or `sqlite3.Error` for what is no database at all."""
    backups.copy_sqlite(source, file)
    with (
        engines.open_engine(URL.create("sqlite", database=str(file))) as engine,
        engine.connect() as connection,
    ):
        if connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            raise StartupError(f"{source} is damaged, so nothing was restored.")
        if known_revision(connection) is None:
            raise StartupError(f"{source} is not a backup of La Boca, so nothing was restored.")


def copy(source_url: str, target_url: str, progress: Callable[[int, int], object]) -> int:
    """Copy every row into an empty PostgreSQL database, all or nothing, and count them.

    `progress` is told how many rows are done, and of how many.
    """
    if engines.file_at(source_url) is None:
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
