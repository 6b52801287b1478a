"""Databases that a release wrote must open, say what they said then, and play on."""

import csv
import json
import shutil
from itertools import pairwise
from pathlib import Path

import psycopg
import pytest

from app.store.db import transfer
from app.store.db.database import Database
from rigs.manual_time import START, ManualTime
from rigs.play import begin_turn, pass_objective, run_out_of_time
from tests.web.history.steps import fetch, post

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


# Wording, and the times to beat, which follow the cards.
RETUNED = ("briefing", "hint", "par_ms")


def assert_still_says(now, then, where):
    """A later version may add fields, and nothing else."""
    if isinstance(then, dict):
        assert then or not now, where
        for name, value in then.items():
            if name not in RETUNED:
                assert_still_says(now[name], value, f"{where}.{name}")
    elif isinstance(then, list):
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_still_says(*pair, f"{where}[{index}]")
    else:
        assert now == then or (".labels." in where and unnumbered(now) == then), where


def rows_of(spreadsheet):
    return list(csv.DictReader(unnumbered(spreadsheet).splitlines()))


def unnumbered(text):
    """The releases numbered namesakes afresh in each room, and on each page."""
    return text.replace(" (2)", "")


def is_listed(status, turns):
    """One that was finished before its first card still opens by its own address."""
    return status != "finished" or bool(turns)


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}


def test_history_rooms_links_and_keys_are_as_the_release_left_them(upgraded):
    server, said = upgraded
    # The releases' standings credited a seat's last holder, whoever had built in it.
    matches = said["answers"][said["host"]]["/api/matches"]["items"]
    handed_over = {m["room"] for m in matches if any(one["replaced"] for one in m["players"])}
    for player_id, answers in said["answers"].items():
        player = returning(server, said, player_id)
        for path, then in answers.items():
            now = player.http.get(path).raise_for_status()
            if path.endswith(".csv"):
                rows = [row for row in rows_of(then) if is_listed(row["status"], int(row["turns"]))]
                assert_still_says(rows_of(now.text), rows, path)
            elif "items" in then:
                items = [one for one in then["items"] if is_listed(one["status"], one["turns"])]
                assert_still_says(now.json()["items"][: len(items)], items, path)
            elif not (path.endswith("standings") and path.split("/")[3] in handed_over):
                assert_still_says(now.json(), then, path)

    host = returning(server, said, said["host"])
    for room, then in said["states"].items():
        then["players"] = [without(player, "online") for player in then["players"]]
        then["plan"] = then["plan"] and without(then["plan"], "formats")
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
    assert_still_says(south.turn, without(then, "choices"), "turn")
    assert {*then["choices"]} <= {*south.turn["choices"]}

    south.do("remove", objective=then["objective"], block="white")
    pass_objective(south, north, 20)
    run_out_of_time(south)
    match = south.http.get(f"/api/matches/{south.match['id']}/export").json()
    assert (match["status"], match["scores"]) == ("finished", {south.id: 2, north.id: 2})
    assert [objective["time_ms"] for objective in match["objectives"][:2]] == [15_000, 20_000]


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_owners_claims_races_seats_and_an_open_try_carry_on(upgraded):
    server, said = upgraded
    ada, claims = returning(server, said, said["host"]), said["claims"]
    assert fetch(ada, "/api/owner/news")["claims"] == claims["waiting"]
    assert [one["id"] for one in fetch(ada, "/api/matches", kind="race")["items"]] == [said["race"]]
    assert {"Dev (2)", "dev"} < {*fetch(ada, f"/api/matches/{said['race']}")["labels"].values()}

    match = fetch(ada, f"/api/matches/{said['handed_over']['match']}")
    holders = said["handed_over"]["holders"]
    assert [(one["leaver"], one["taker"]) for one in match["handovers"]] == [*pairwise(holders)]
    table = fetch(ada, f"/api/rooms/{match['room']}/standings")["training"]
    assert [row["player"]["id"] for row in table] == [ada.id, holders[0]]

    dev = returning(server, said, said["open_try"]["player"])
    dev.join(said["open_try"]["room"]).do("ready")
    pass_objective(dev, dev, 4)
    assert fetch(dev, "/api/daily")["own"]["alone"]["time_ms"] == 12_000

    zoe = returning(server, said, claims["player"])
    both = {m["id"] for one in (dev, zoe) for m in fetch(one, "/api/matches", limit=100)["items"]}
    post(dev, "/api/sign-in", key=claims["key"], merge=True)
    assert {m["id"] for m in fetch(zoe, "/api/matches", limit=100)["items"]} == both


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_old_records_and_journey_times_are_marked_as_set_on_the_earlier_cards(upgraded):
    server, said = upgraded
    ada = returning(server, said, said["host"])
    assert "On the earlier cards" in ada.http.get("/me").text
    best = fetch(ada, "/api/journey")["stages"][0]["best"]["alone"]
    assert (best["time_ms"], best["earlier_cards"]) == (12_000, True)
