"""What is deleted leaves the SQLite file and later backups. Only its owner can read the file."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from app.store.db import transfer
from app.store.db.database import Database
from rigs.outages import query
from rigs.owner import make_owner
from rigs.servers import REPOSITORY
from rigs.waiting import eventually


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture(autouse=True)
def _as_built_outside_debian(monkeypatch):
    """Debian's SQLite overwrites what is deleted by default. Most others leave it where it was."""
    connect = sqlite3.connect

    def connect_carelessly(*args, **kwargs):
        connection = connect(*args, **kwargs)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", connect_carelessly)


def holding(folder, text):
    files = filter(Path.is_file, folder.rglob("*"))
    return [file.name for file in files if text.encode() in file.read_bytes()]


def test_a_deleted_players_name_and_chat_are_in_neither_the_file_nor_a_backup(server, tmp_path):
    ada, leaver = make_owner(server.player("Ada")), server.player("Zebedee")
    leaver.join(ada.join(ada.create_room()).code)
    for line in range(150):
        leaver.do("chat", text=f"Zebedee's secret {line} " * (1 + line % 20))
        ada.do("chat", text="Filler " * (1 + line % 7))
    leaver.http.post("/api/claims", json={"name": "Zebedee"}).raise_for_status()
    assert holding(tmp_path, "Zebedee")
    leaver.http.delete("/api/players/me").raise_for_status()
    (tmp_path / "backup.db").write_bytes(ada.http.get("/api/owner/backup").content)
    assert holding(tmp_path, "Zebedee") == []
    assert "backup.db" in holding(tmp_path, "Filler")


@pytest.mark.parametrize("is_large", [False, True])
def test_no_copy_stays_where_a_row_used_to_be(server, tmp_path, is_large):
    """With these lengths, SQLite moves rows between pages and leaves copies behind."""
    leaver, rng = server.player("Leaver"), Random(0)
    code, stayer = leaver.create_room(), server.player("Stayer")
    lines = [
        (code, 2 * n + place, one.id, str(n), word * rng.randint(1, 50 - 43 * place))
        for n in range(2000 if is_large else 900)
        for place, (one, word) in enumerate([(leaver, "Zebedee "), (stayer, "Filler ")])
    ]
    with closing(sqlite3.connect(tmp_path / "laboca.db")) as database, database:
        database.executemany("INSERT INTO chat VALUES (?, ?, ?, ?, ?)", lines)
    leaver.http.delete("/api/players/me").raise_for_status()
    if is_large:  # it waits for a moment in which nobody moves
        eventually(lambda: server.time.advance(10) or not holding(tmp_path, "Zebedee"))
    assert holding(tmp_path, "Zebedee") == []
    assert query(server, "SELECT count(*) FROM chat") == [(len(lines) // 2,)]


def test_a_claims_name_is_in_no_backup_and_goes_when_it_expires(server, database_url, tmp_path):
    server.player("Ada").http.post("/api/claims", json={"name": "Zebedee"}).raise_for_status()
    transfer.backup(database_url, tmp_path / "backup.db")
    assert "backup.db" not in holding(tmp_path, "Zebedee")
    eventually(lambda: server.time.advance(60) or not query(server, "SELECT id FROM claims"))
    eventually(lambda: server.time.advance(10) or not holding(tmp_path, "Zebedee"))


def test_what_an_earlier_version_left_in_the_file_goes_with_the_upgrade(tmp_path):
    file = Path(shutil.copy(REPOSITORY / "tests/released/0.2.0/laboca.sqlite", tmp_path))
    with closing(sqlite3.connect(file, isolation_level=None)) as old:
        old.execute("UPDATE chat SET text = ?", ["Zebedee " * 40_000])
        old.execute("DELETE FROM chat")
    assert holding(tmp_path, "Zebedee")
    Database(f"sqlite:///{file}").close()
    assert holding(tmp_path, "Zebedee") == []


@pytest.mark.parametrize("is_new", [True, False])
def test_only_its_owner_can_read_the_data_folder(serve, tmp_path, is_new):
    folder, umask = tmp_path / "data", os.umask(0o022)
    try:
        if not is_new:
            folder.mkdir()
            for name in ("laboca.db", "laboca-before-2027.db"):
                (folder / name).touch()
        serve(database_url=f"sqlite:///{folder}/laboca.db").player("Ada")
    finally:
        os.umask(umask)
    files = [*folder.iterdir(), *[folder] * is_new]
    assert "laboca.db-wal" in [file.name for file in files]
    assert [file.name for file in files if stat.S_IMODE(file.stat().st_mode) & 0o077] == []
