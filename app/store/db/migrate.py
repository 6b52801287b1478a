"""Bring a database's schema up to date."""

import sqlite3
from collections.abc import Callable
from typing import cast

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from app.paths import MIGRATIONS
from app.store.db import leftovers
from app.store.db.errors import StartupError

_MIGRATION_LOCK = int.from_bytes(b"laboca")
_OVERWRITES_SINCE = "0008"
"""Earlier versions could leave deleted names and chat in a SQLite file."""


def migrate(engine: Engine, back_up: Callable[[], None]) -> None:
    """All or nothing. A database from a newer version is left untouched.

    `back_up` is called first if a SQLite database is about to change.
    """
    is_sqlite = engine.dialect.name == "sqlite"
    with engine.begin() as connection:
        was_at = known_revision(connection) if is_sqlite else None
        if was_at and not _is_current(connection):
            back_up()
        upgrade(connection)
    if is_sqlite:
        # Neither can be done inside a transaction.
        with engine.connect() as connection:
            driver = cast(sqlite3.Connection, connection.connection.driver_connection)
            if was_at and was_at < _OVERWRITES_SINCE:
                leftovers.wipe_whole_file(driver)
            # Lets readers work while a move is committed.
            driver.execute("PRAGMA journal_mode = WAL")


def upgrade(connection: Connection) -> None:
    """Within the connection's transaction."""
    if connection.dialect.name == "postgresql":
        # Loading the migrations can take longer than a server's transactions may otherwise idle.
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
        # Servers that start together take turns.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if not _is_current(connection):
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def require_current(connection: Connection) -> None:
    if not _is_current(connection):
        raise StartupError("This database is not up to date. Run `laboca serve` on it once.")


def known_revision(connection: Connection) -> str | None:
    """None if the database is not ours, or is empty. Raises `StartupError` if it is ahead."""
    scripts = ScriptDirectory.from_config(_config())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and all(script.revision != revision for script in scripts.walk_revisions()):
        raise StartupError("This database was written by a newer La Boca. Upgrade to use it.")
    return revision


def _is_current(connection: Connection) -> bool:
    return known_revision(connection) == ScriptDirectory.from_config(_config()).get_current_head()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
