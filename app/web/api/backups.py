"""The JSON routes by which an owner downloads and restores a SQLite database."""

import asyncio
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from app.protocol.errors import RefusalError
from app.store.db import backups, transfer
from app.store.db.errors import StartupError
from app.store.overview import safekeeping
from app.translatable import _
from app.web.limits import Limit
from app.web.ownership import OWNERS_ONLY
from app.web.services import App, Services, counted

router = APIRouter(prefix="/api/owner", dependencies=[*OWNERS_ONLY, counted(Limit.REPORTS)])

_COPIES = 4
"""On the disk at once, while a file is received, checked, upgraded and put in place."""


@dataclass(frozen=True, slots=True)
class Restoring:
    key: str
    """An owner's key, which works once the server has started again."""


@router.get("/backup", response_class=FileResponse)
async def download_backup(app: App) -> FileResponse:
    folder = TemporaryDirectory(prefix="laboca-backup-")
    file = (
        Path(folder.name)
        / f"laboca-{datetime.fromtimestamp(app.time.date() / 1000, UTC):%Y-%m-%d}.db"
    )
    try:
        await asyncio.to_thread(transfer.backup, app.config.database_url, file)
    except StartupError as error:
        folder.cleanup()
        raise RefusalError(
            "not_possible", _("No backup could be made: %(detail)s"), detail=error
        ) from None
    return FileResponse(
        file,
        filename=file.name,
        media_type="application/vnd.sqlite3",
        # Compressing it would take the event loop from the rooms.
        headers={"content-encoding": "identity"},
        background=BackgroundTask(folder.cleanup),
    )


@router.post("/backups/{name}/restore", status_code=202)
async def restore_kept_backup(name: str, app: App) -> Restoring:
    with _drafts(app) as (database, drafts):
        if name not in (backup.name for backup in backups.listed(database)):
            raise RefusalError("not_found", _("That backup is no longer kept."))
        return await _restore(app, backups.folder_of(database) / name, drafts)


@router.post("/restore", status_code=202)
async def restore_file(app: App, request: Request) -> Restoring:
    """The body is the file."""
    with _drafts(app) as (database, drafts):
        most = shutil.disk_usage(database.parent).free // _COPIES
        with (drafts / "received").open("wb") as file:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > most:
                    raise RefusalError("too_large", _("The disk has no room for that file."))
                await asyncio.to_thread(file.write, chunk)
        return await _restore(app, drafts / "received", drafts)


@contextmanager
def _drafts(app: Services) -> Iterator[tuple[Path, Path]]:
    """The database's file, and a folder beside it. If all goes well, the restart removes that."""
    if not (app.database.file and app.restart_from):
        raise RefusalError("not_possible", _("This server can't restore a backup by itself."))
    drafts = backups.new_drafts(app.database.file)
    try:
        yield app.database.file, drafts
    except BaseException:
        shutil.rmtree(drafts, ignore_errors=True)
        raise


async def _restore(app: Services, source: Path, drafts: Path) -> Restoring:
    assert app.restart_from, "there is a folder for drafts"
    try:
        key = await asyncio.to_thread(safekeeping.prepare, source, drafts / "db", app.time.date())
    except StartupError:
        raise RefusalError(
            "not_possible",
            _("That file is damaged, too new for this La Boca, or no backup. Nothing changed."),
        ) from None
    app.restart_from(drafts / "db")
    return Restoring(key)
