"""Databases that a release wrote must open, say what they said then, and play on."""

import json
import shutil
from pathlib import Path

import psycopg
import pytest

from app.store.db import transfer
from app.store.db.database import Database
from rigs.manual_time import START, ManualTime
from rigs.play import begin_turn, pass_objective, run_out_of_time

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/laboca.sqlite"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgresql", "copied to postgresql"])
def upgraded(request, release, serve, tmp_path):
    """Today's server on the release's database, and what the release said."""
    url, notes = f"sqlite:///{shutil.copy(release / 'laboca.sqlite', tmp_path)}", "sqlite.json"
    if request.param == "postgresql":
        url, notes = request.getfixturevalue("postgres_url"), "postgresql.json"
        with psycopg.connect(url) as database:
            database.execute((release / "postgresql.sql").read_text("utf-8"))
    elif request.param != "sqlite":
        Database(url).close()
        source, url = url, request.getfixturevalue("postgres_url")
        transfer.copy(source, url, lambda *_: None)
    said, time = json.loads((release / notes).read_text("utf-8")), ManualTime()
    time.advance((said.get("now", START) - START) / 1000)
    return serve(database_url=url, time=time), said


def returning(server, said, player_id):
    player = server.player("Whoever holds the old token")
    player.id, player.token = player_id, said["tokens"][player_id]
    player.http.headers["authorization"] = f"Bearer {player.token}"
    return player


def assert_still_says(now, then, where):
    """A later version may add fields, and nothing else."""
    if isinstance(then, dict):
        assert then or not now, where
        for name, value in then.items():
            assert_still_says(now[name], value, f"{where}.{name}")
    elif isinstance(then, list):
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_still_says(*pair, f"{where}[{index}]")
    else:
        assert now == then, where


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}


def test_history_rooms_links_and_keys_are_as_the_release_left_them(upgraded):
    server, said = upgraded
    for player_id, answers in said["answers"].items():
        player = returning(server, said, player_id)
        for path, then in answers.items():
            now = player.http.get(path).raise_for_status()
            assert_still_says(now.text if path.endswith(".csv") else now.json(), then, path)

    host = returning(server, said, said["host"])
    for room, then in said["states"].items():
        then["players"] = [without(player, "online") for player in then["players"]]
        if then["plan"] and then["settings"]["rules"] == "party":
            del then["plan"]["formats"]  # wrongly the rulebook's, in 0.1.0
        assert_still_says(host.join(room).state, without(then, "version", "watchers"), room)
    share, recovery = said["share"], said["recovery"]
    assert_still_says(server.get(f"/api/matches/{share['token']}").json(), share["answer"], "share")
    signed_in = host.http.post("/api/sign-in", json={"key": recovery["key"]})
    assert signed_in.json()["id"] == recovery["player"]


def test_whoever_played_under_the_release_counts_as_a_friend(upgraded):
    server, said = upgraded
    server.settings["room_makers"] = "friends"
    server.restart()
    returning(server, said, said["recovery"]["player"]).create_room()
    assert server.player("Stranger").http.post("/api/rooms").status_code == 403


def test_the_turn_that_was_running_can_be_finished(upgraded):
    server, said = upgraded
    running, then = said["running"], said["running"]["turn"]
    south, north = (returning(server, said, then[side]) for side in ("south", "north"))
    assert south.join(running["room"]).turn["pause_reason"] == "restart"
    assert south.do("place", **running["move"])["seq"] == running["seq"]
    north.join(running["room"])
    begin_turn(south, north)
    assert_still_says(south.turn, then, "turn")

    south.do("remove", objective=then["objective"], block="white")
    pass_objective(south, north, 20)
    run_out_of_time(south)
    match = south.http.get(f"/api/matches/{south.match['id']}/export").json()
    assert (match["status"], match["scores"]) == ("finished", {south.id: 2, north.id: 2})
    assert [objective["time_ms"] for objective in match["objectives"][:2]] == [15_000, 20_000]
