"""Backing a SQLite database up while there is play, and getting a backup ready to be restored."""

import asyncio
import logging
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from sqlmodel import Session, col, select

from app.store.accounts import owners
from app.store.db import backups, engines, transfer
from app.store.db.database import Database, beside_server
from app.store.db.disk import LOW_BYTES
from app.store.db.errors import StartupError, StorageError
from app.store.db.tables import MatchRow
from app.timekeeper import Timekeeper

logger = logging.getLogger(__name__)

LOOK_EVERY_MS = 10 * 60_000
_A_DAY_MS = 20 * 3600 * 1000  # less, so that tomorrow's evening may begin earlier


async def keep_backing_up(database: Database, file: Path, time: Timekeeper) -> NoReturn:
    while True:
        await time.sleep(LOOK_EVERY_MS)
        try:
            await _back_up_if_due(database, file, time.date())
        except (StartupError, StorageError, OSError) as error:
            logger.warning("No backup was made: %s", error)


async def _back_up_if_due(database: Database, file: Path, date: int) -> None:
    """Old ones go only once there is a newer one, and never if the database has been emptied."""
    daily = (one for one in backups.listed(file) if one.occasion == "daily")
    usable = (one.made_at for one in daily if one.made_at <= date and not one.has_expired(date))
    latest = max(usable, default=0)
    if date >= latest + _A_DAY_MS and await database.read(_has_played_since, latest):
        await asyncio.to_thread(backups.take, file, "daily", date, LOW_BYTES)
    elif latest:
        await asyncio.to_thread(backups.prune, file, date)


def _has_played_since(session: Session, date: int) -> bool:
    ended = select(MatchRow.id).where(col(MatchRow.ended_at) > date)
    return session.exec(ended.limit(1)).first() is not None


def prepare(source: Path, draft: Path, date: int) -> str:
    """Copy, check and upgrade a backup. Raises `StartupError`.

    Returns an owner's key to it, since it may not know the browser that asks.
    """
    with engines.in_one_line():
        transfer.checked_copy(source, draft)
    with (
        closing(Database(f"sqlite:///{draft}")),
        beside_server(f"sqlite:///{draft}", True) as session,
    ):
        return owners.new_key(session, date)
