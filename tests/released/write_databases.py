"""Have release 0.2.0 write a database of each kind, and note all that it says about them.

This runs on the release's own code and test helpers, not on today's:

    mkdir /tmp/0.2.0 && git archive 1d10ca4 | tar -x -C /tmp/0.2.0
    PYTHONPATH=/tmp/0.2.0 .venv/bin/python tests/released/write_databases.py tests/released/0.2.0
"""

import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from rigs.manual_time import ManualTime
from rigs.owner import make_owner, news
from rigs.play import agree, begin_turn, go_offline, pass_objective, run_out_of_time, say_done
from rigs.postgres import find_programs, running_postgres
from rigs.servers import ThreadServer
from tests.web.history.steps import fetch, meet, play_turn, post, train


def eventful_training(a, b, c):
    """Every kind of move and of host's command."""
    c.join(meet(a, b), watch=True)
    b.do("chat", text="Grüße, 李明!")
    a.do("kick", player=c.id)
    a.do("readmit", player=c.id)
    c.join(watch=True)
    a.do("lock", locked=True)
    a.do("reorder", order=[a.id, b.id])
    a.do("start")
    begin_turn(a, b)
    pass_objective(a, b, 20)
    a.do("place", objective=2, block="green", cells=[[0, 0, 0], [1, 0, 0]])
    a.do("slide", objective=2, direction="north")
    a.do("undo", objective=2)
    b.do("call", objective=2, row=3, column=0)
    b.do("agree", objective=2, choice="give_up")
    a.do("decline", objective=2)
    agree(a, b, "rotate")
    say_done(a, b)
    agree(a, b, "discard")
    agree(a, b, "pause")
    a.do("end_turn", turn=1)
    go_offline(b, a)
    a.do("substitute", player=b.id, substitute=c.id)
    a.do("finish")
    return a.match["id"]


def contest(players, passes, **settings):
    """A whole match. `passes` gives the seconds of each objective built, by the turn's number."""
    host, by_id = players[0], {player.id: player for player in players}
    meet(*players, **settings)
    host.do("start")
    while tables := host.match["tables"]:
        table = tables[0]
        pair = by_id[table["south"]], by_id[table["north"]]
        if seconds := passes.get(table["number"]):
            play_turn(*pair, *seconds)
        else:
            host.do("end_turn", turn=table["number"])
    assert host.match["status"] == "finished"
    return host.match["id"]


def for_one_or_two(*players, seconds, **settings):
    meet(*players, **settings)
    players[0].do("start")
    begin_turn(players[0], players[-1])
    for taken in seconds:
        pass_objective(players[0], players[-1], taken)


def daily_journey_and_rush(a, b, c):
    for_one_or_two(a, seconds=[41], rules="daily", day="2027-01-14")
    for_one_or_two(a, seconds=[42], rules="daily")
    for_one_or_two(b, seconds=[55], rules="daily")
    for_one_or_two(a, b, seconds=[63], rules="daily")
    for_one_or_two(c, b, seconds=[9], rules="daily")
    for_one_or_two(c, seconds=[], rules="daily")
    agree(c, c, "give_up")
    for_one_or_two(a, seconds=[12], rules="journey")
    for_one_or_two(a, b, seconds=[70], rules="journey")
    for players in ([a], [a, b]):
        for_one_or_two(*players, seconds=[11, 17], rules="rush")
        run_out_of_time(a)


def handed_over_twice(a, b, c):
    """The house is b's. The seat then goes to c, and from c to a bot."""
    c.join(meet(a, b, turns=1), watch=True)
    a.do("start")
    begin_turn(a, b)
    pass_objective(a, b, 21)
    go_offline(b, a)
    a.do("substitute", player=b.id, substitute=c.id)
    go_offline(c, a)
    a.do("add_bot", replaces=c.id, builds="share")
    a.do("finish")
    return {"match": a.match["id"], "holders": [b.id, c.id, f"{a.id}-tito"]}


def owner_and_claims(a, b):
    make_owner(a).http.put("/api/owner/room-makers", json={"makers": "anyone"})
    approved, _ = (post(b, "/api/claims", room=a.code, name=name) for name in ("zoe", "Nobody"))
    a.http.post(f"/api/claims/{approved['id']}/approve", json={"player": b.id}).raise_for_status()
    return {"key": approved["key"], "player": b.id, "waiting": news(a)["claims"]}


def play(server):
    people = a, b, c, d = [server.player(name) for name in ("Ada", "Zoë", "李明", "Dev")]
    namesake = server.player("dev")
    b.http.put("/api/players/me/look", json={"colour": "rose", "emblem": "cat"})
    train(a, b, 30)
    shared = train(a, b, 10, 10)
    train(a, c, 25, level="hard", target=1, hints=True, calls="few")
    eventful = eventful_training(a, b, c)
    contest([a, b, c], {1: [40]})
    race = contest([a, b, namesake, d], {1: [12], 2: [14], 7: [9]}, together=True, same_cards=True)
    contest([a, b, c], {1: [14], 2: [45]}, rules="party", meetings=1)
    daily_journey_and_rush(a, b, c)
    handed_over = handed_over_twice(a, b, c)

    b.join(a.join(post(a, f"/api/matches/{eventful}/objectives/2/practice")["code"]).code)
    a.do("start")
    play_turn(a, b, 70)

    leaver = server.player("Leaver")
    train(d, leaver, 33)
    leaver.do("chat", text="Bye")
    leaver.http.delete("/api/players/me").raise_for_status()

    share = post(a, f"/api/matches/{shared}/shares")["url"].rpartition("/")[2]
    key = post(b, "/api/players/me/recovery-key")["key"]
    rooms = {match["room"] for match in fetch(a, "/api/matches")["items"]}
    for player in (*people, namesake):
        player.drop()
    states = {room: a.join(room).state for room in sorted(rooms)}
    claims = owner_and_claims(a, b)
    for_one_or_two(d, seconds=[], rules="daily")
    server.time.advance(8)
    agree(d, d, "pause")
    open_try = {"player": d.id, "room": d.code}

    meet(a, b, turns=1)
    a.do("start")
    begin_turn(a, b)
    pass_objective(a, b, 15)
    move = {"id": "last-move", "objective": 2, "block": "white", "cells": [[1, 2, 0]]}
    seq = a.do("place", **move)["seq"]
    return {
        "tokens": {player.id: player.token for player in people},
        "answers": {player.id: answers(player) for player in people},
        "share": {"token": share, "answer": server.get(f"/api/matches/{share}").json()},
        "recovery": {"key": key, "player": b.id},
        "host": a.id,
        "states": states,
        "race": race,
        "handed_over": handed_over,
        "claims": claims,
        "open_try": open_try,
        "now": server.time.date(),
        "running": {"room": a.code, "turn": a.turn, "move": move, "seq": seq},
    }


def answers(player):
    """By path. Only the host of most rooms notes the long ones, which are the same for all."""
    paths = ["/api/matches", "/api/matches?status=playing", "/api/matches?limit=2"]
    paths += [f"/api/matches?mode={mode}" for mode in ("rulebook", "daily", "journey", "rush")]
    paths += ["/api/daily", "/api/daily?day=2027-01-14", "/api/daily/month", "/api/journey"]
    paths += ["/api/players/me", "/api/players/me/profile", "/api/players/me/devices"]
    matches = fetch(player, "/api/matches")["items"]
    partners = {other["id"] for match in matches for other in match["players"]} - {player.id}
    paths += [f"/api/players/me/profile?partner={p}" for p in sorted(partners) if "-" not in p]
    for match in matches:
        path = f"/api/matches/{match['id']}"
        if player.name == "Ada" or "Ada" not in [other["name"] for other in match["players"]]:
            paths += [path, f"{path}/export", f"/api/rooms/{match['room']}/standings"]
            paths += [f"{path}/turns/{turn['number']}" for turn in match["turns"][:2]]
            objectives = fetch(player, path)["objectives"][-1:]
            paths += [f"{path}/objectives/{one['number']}/solution" for one in objectives]
    said = {path: player.http.get(path).raise_for_status().json() for path in paths}
    return {**said, "/api/matches.csv": player.http.get("/api/matches.csv").text}


def save_sqlite(file, folder):
    with closing(sqlite3.connect(file)) as live:
        live.execute("VACUUM INTO ?", [str(folder / "laboca.sqlite")])


def save_postgresql(url, folder):
    command = [find_programs() / "pg_dump", "--no-owner", "--rows-per-insert=1000", url]
    dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    # Without psql's own commands, any driver can load it.
    lines = [line for line in dump.splitlines() if line and not line.startswith(("\\", "--"))]
    (folder / "postgresql.sql").write_text("\n".join(lines) + "\n", "utf-8")


def write(url, save, notes):
    """Saved while the server runs, so that the last turn is as a crash would leave it."""
    with ThreadServer(ManualTime(), database_url=url) as server:
        said = play(server)
        save()
    notes.write_text(json.dumps(said, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


def main(name):
    folder = Path(name).resolve()
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "laboca.db"
        write(f"sqlite:///{file}", lambda: save_sqlite(file, folder), folder / "sqlite.json")
    with running_postgres() as postgres:
        url = postgres.create_database()
        write(url, lambda: save_postgresql(url, folder), folder / "postgresql.json")


if __name__ == "__main__":
    main(*sys.argv[1:])
