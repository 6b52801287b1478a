"""Where the server of a SQLite database can be reached, noted in a file beside it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from app.store.db import engines


@contextmanager
def noting_address(database_url: str, address: str) -> Iterator[None]:
    note = _note_of(database_url)
    if note:
        note.touch(0o600)
        note.write_text(address, "utf-8")
    try:
        yield
    finally:
        if note:
            note.unlink(missing_ok=True)


def noted_address(database_url: str) -> str | None:
    note = _note_of(database_url)
    return note.read_text("utf-8") if note and note.exists() else None


def _note_of(database_url: str) -> Path | None:
    file = engines.file_at(database_url)
    return file and Path(f"{file}.address")
