"""Databases that earlier versions wrote must open, and say what they said then."""

import json
import sqlite3
from contextlib import closing

import pytest

from app.store import transfer
from app.store.database import Database
from tests.history.steps import fetch, post
from tests.store.release import RELEASED


def assert_still_says(now, then, where):
    """A later version may add fields, and nothing else."""
    if isinstance(then, dict):
        for name, value in then.items():
            assert_still_says(now[name], value, f"{where}.{name}")
    elif isinstance(then, list):
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_still_says(*pair, f"{where}[{index}]")
    else:
        assert now == then, where


@pytest.mark.parametrize("dump", sorted(RELEASED.glob("*.sql")), ids=lambda path: path.stem)
def test_a_released_database_opens_replays_and_plays_on(dump, serve, database_url, tmp_path):
    said = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    file = tmp_path / "released.db"
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text("utf-8"))
    url = f"sqlite:///{file}"
    if database_url.startswith("postgres"):
        Database(url).close()
        transfer.copy(url, database_url, lambda *_: None)
        url = database_url
    server = serve(database_url=url)
    player = server.player("Whoever holds the old token")
    player.token = said["token"]
    player.http.headers["authorization"] = f"Bearer {player.token}"

    for path, answer in said["answers"].items():
        assert_still_says(fetch(player, path), answer, path)
    for match in fetch(player, "/api/matches")["items"]:
        assert player.join(match["room"]).match["scores"] == match["scores"]
    chat, share, recovery = said["chat"], said["share"], said["recovery"]
    assert_still_says(player.join(chat["room"]).state["chat"], chat["lines"], "chat")
    assert server.get(f"/api/matches/{share['token']}").json()["id"] == share["match"]
    assert post(player, "/api/sign-in/preview", key=recovery["key"])["id"] == recovery["player"]
    turn = player.join(said["room"]).turn
    assert turn["phase"] == "paused"
    assert_still_says(turn, said["turn"], "turn")
    player.do("finish")
