"""Copies of a SQLite database: making one, and the few that the server keeps by itself."""

import re
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, TypeAlias, cast

from app.store.db.errors import StartupError

Occasion: TypeAlias = Literal["daily", "upgrade", "replaced"]

KEPT: dict[Occasion, int] = {"daily": 5, "upgrade": 2, "replaced": 3}
DAYS = 30
MOST_BYTES = 1_000_000_000
"""Of all together, though the latest of each occasion stays whatever its size."""

_DAY_MS = 24 * 3600 * 1000
_STAMP = "%Y-%m-%d-%H%M%S-%f"
_NAME = re.compile(rf"([\d-]{{24}})-({'|'.join(KEPT)})\.db")


@dataclass(frozen=True, slots=True)
class Backup:
    name: str
    occasion: Occasion
    made_at: int
    size: int

    def has_expired(self, date: int) -> bool:
        return date - self.made_at >= DAYS * _DAY_MS


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def listed(database: Path) -> list[Backup]:
    """The latest first."""
    found = []
    for file in sorted(folder_of(database).glob("*.db"), reverse=True):
        if name := _NAME.fullmatch(file.name):
            made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
            occasion, made_at = cast(Occasion, name[2]), round(made.timestamp() * 1000)
            found.append(Backup(file.name, occasion, made_at, file.stat().st_size))
    return found


def place_for(database: Path, occasion: Occasion, date: int) -> Path:
    folder_of(database).mkdir(0o700, exist_ok=True)
    stamp = datetime.fromtimestamp(date / 1000, UTC).strftime(_STAMP)
    return folder_of(database) / f"{stamp}-{occasion}.db"


def new_drafts(database: Path) -> Path:
    """An empty folder on the same disk."""
    folder_of(database).mkdir(0o700, exist_ok=True)
    return Path(tempfile.mkdtemp(dir=folder_of(database)))


def take(database: Path, occasion: Occasion, date: int, leaving_free: int = 0) -> None:
    """Raises `StartupError`."""
    if shutil.disk_usage(database.parent).free < database.stat().st_size + leaving_free:
        raise StartupError(f"There is no room for a backup beside {database}. Free some space.")
    save(database, place_for(database, occasion, date))
    prune(database, date)


def prune(database: Path, date: int) -> None:
    counts, size = dict.fromkeys(KEPT, 0), 0
    for backup in listed(database):
        counts[backup.occasion] += 1
        size += backup.size
        place = counts[backup.occasion]
        is_extra = place > KEPT[backup.occasion] or (place > 1 and size > MOST_BYTES)
        if is_extra or backup.has_expired(date):
            for part in folder_of(database).glob(f"{backup.name}*"):
                part.unlink()
    for draft in folder_of(database).glob("tmp*"):  # of a server that was killed
        if time.time() > draft.stat().st_mtime + 3600:
            shutil.rmtree(draft, ignore_errors=True)


def save(database: Path, destination: Path) -> None:
    """As of one moment, to a file that only its owner can read. Raises `StartupError`."""
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        # The name appears only once the copy is whole.
        with tempfile.TemporaryDirectory(dir=destination.parent) as folder:
            draft = Path(folder) / "backup"
            copy_sqlite(database, draft)
            _drop_claims(draft)
            draft.replace(destination)
    except (sqlite3.Error, OSError) as error:
        raise StartupError(f"Can't back up to {destination}: {error}") from None


def copy_sqlite(source: Path, destination: Path) -> None:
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
