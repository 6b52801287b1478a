"""Removing the copies of deleted text that SQLite leaves in its file.

`secure_delete` overwrites a row where it is. But rows move as pages fill and empty, and the places
where they used to be are not overwritten.
"""

import logging
import sqlite3

logger = logging.getLogger(__name__)

_TABLES_WITH_TEXT = ("players", "chat", "claims")
_ROWS_WHILE_BUSY = 2000  # about 10 ms


def wipe(database: sqlite3.Connection, is_quiet: bool) -> bool:
    """Write the tables that hold people's text anew. False if moves would have to wait for it."""
    run = database.execute
    counts = (f"SELECT count(*) FROM (SELECT 1 FROM {t} LIMIT ?)" for t in _TABLES_WITH_TEXT)
    try:
        rows = sum(run(count, [_ROWS_WHILE_BUSY]).fetchall()[0][0] for count in counts)
        if rows >= _ROWS_WHILE_BUSY and not is_quiet:
            return False
        run("PRAGMA foreign_keys = OFF")
        with database:
            run("BEGIN IMMEDIATE")
            for table in _TABLES_WITH_TEXT:
                run(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
                run(f"DELETE FROM {table}")
                run(f"INSERT INTO {table} SELECT * FROM kept")
                run("DROP TABLE kept")
    except sqlite3.OperationalError:  # such as a full disk
        return False
    finally:
        run("PRAGMA foreign_keys = ON")
    return True


def wipe_whole_file(database: sqlite3.Connection) -> None:
    """For one that was written without `secure_delete`. It needs room for a second copy."""
    try:
        database.execute("VACUUM")
    except sqlite3.OperationalError as error:
        logger.warning("Deleted text may remain in the file until you restore a backup: %s", error)
