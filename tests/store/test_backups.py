"""The backups that a SQLite server keeps by itself, and restoring one while it runs."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from app.store.db import backups, transfer
from app.store.db.database import Database
from app.store.db.errors import StartupError
from rigs.owner import make_owner
from rigs.servers import REPOSITORY
from rigs.waiting import eventually
from tests.web.history.steps import fetch, refusal, train

DAY = 24 * 3600


def ask(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def file(tmp_path):
    return tmp_path / "laboca.db"


def test_one_is_made_before_an_upgrade_and_not_at_other_starts(file):
    shutil.copy(REPOSITORY / "tests/released/0.2.0/laboca.sqlite", file)
    matches = ask(file, "SELECT * FROM matches")
    for _ in range(2):
        Database(f"sqlite:///{file}").close()
    [backup] = backups.listed(file)
    saved = backups.folder_of(file) / backup.name
    assert ask(saved, "SELECT * FROM alembic_version") == [("0007",)]
    assert (ask(saved, "SELECT * FROM matches"), saved.stat().st_mode & 0o077) == (matches, 0)


def test_one_is_made_each_day_of_play_and_a_deleted_name_is_gone_after_30_days(server, file):
    ada, ben = server.player("Ada"), server.player("Benedikta")

    def after(seconds, is_done):
        server.time.advance(seconds)
        eventually(lambda: is_done(backups.listed(file)) or server.time.advance(600))

    for evening in (1, 2):
        train(ada, ben, 5)
        after(DAY * (evening - 1), lambda found, wanted=evening: len(found) == wanted)
    ben.http.delete("/api/players/me").raise_for_status()
    deleted_at = server.time.date()
    after(30 * DAY, lambda found: found and found[-1].made_at > deleted_at)
    [kept] = backups.folder_of(file).glob("*.db")
    assert ask(kept, "SELECT count(*) FROM matches") == [(2,)]
    assert b"Benedikta" not in kept.read_bytes()


def test_a_restore_that_fails_halfway_leaves_the_database_in_place(file, tmp_path, monkeypatch):
    Database(f"sqlite:///{file}").close()
    backups.save(file, tmp_path / "saved.db")
    before, rename = file.read_bytes(), Path.rename

    def rename_unless_held(source, place):
        if source.name == "db":
            raise PermissionError("A virus scanner has it open")
        return rename(source, place)

    monkeypatch.setattr(Path, "rename", rename_unless_held)
    with pytest.raises(StartupError):
        transfer.restore(f"sqlite:///{file}", tmp_path / "saved.db", lambda _: tmp_path / "old.db")
    assert file.read_bytes() == before


def test_only_a_few_are_kept_within_a_size(file, monkeypatch):
    Database(f"sqlite:///{file}").close()
    backups.take(file, "upgrade", 1000)
    for date in range(2000, 10_000, 1000):
        backups.take(file, "daily", date)
    assert [one.made_at // 1000 for one in backups.listed(file)] == [9, 8, 7, 6, 5, 1]
    monkeypatch.setattr(backups, "MOST_BYTES", 2 * backups.listed(file)[0].size)
    backups.prune(file, 10_000)
    assert [one.made_at // 1000 for one in backups.listed(file)] == [9, 8, 1]


def until_restarted(server, key):
    def look():
        try:
            return httpx.post(
                f"{server.url}/api/owner/preview", json=key, trust_env=False
            ).is_success
        except httpx.TransportError:
            return False

    eventually(look)


def test_a_file_from_another_laptop_is_restored_and_what_it_replaced_can_be(process, file):
    ada = make_owner(process.player("Ada"))
    older = (REPOSITORY / "tests/released/0.2.0/laboca.sqlite").read_bytes()
    for bad in (b"", b"Dear diary" * 5000, older[: len(older) // 2]):
        assert refusal(ada.http.post("/api/owner/restore", content=bad)) == (409, "not_possible")
    assert process.player("Ben").http.post("/api/owner/restore", content=b"x").status_code == 403
    assert refusal(ada.http.post("/api/owner/backups/..%5Claboca.db/restore"))[0] == 404

    key = ada.http.post("/api/owner/restore", content=older).raise_for_status().json()
    until_restarted(process, key)
    assert ada.http.get("/api/players/me").status_code == 401
    assert ask(file, "SELECT count(*) FROM matches")[0][0] > 10

    zoe, [replaced] = process.player("Zoe"), backups.listed(file)
    zoe.http.post("/api/owner", json=key).raise_for_status()
    key = zoe.http.post(f"/api/owner/backups/{replaced.name}/restore").raise_for_status().json()
    until_restarted(process, key)
    assert fetch(ada, "/api/players/me")["name"] == "Ada"
    assert [one.suffix for one in backups.folder_of(file).iterdir()] == [".db"] * 2
