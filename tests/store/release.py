"""Save a database as this version writes it: `python -m tests.store.release NAME`."""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.history.steps import fetch, meet, post, train
from tests.support.manual_time import ManualTime
from tests.support.play import agree, begin_turn, go_offline, pass_objective, say_done
from tests.support.servers import ThreadServer

RELEASED = Path(__file__).parent / "released"


def play(server):
    """A little of everything. The last match is left running, with one block placed."""
    a, b, c = map(server.player, ("Ada", "Zoë", "李明"))
    train(a, b, 30)
    bettered = train(a, b, 10, 10)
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
    match = a.match["id"]
    paths = [f"/api/matches/{match}/export", "/api/players/me/profile"]
    paths += [f"/api/rooms/{a.code}/standings", f"/api/matches/{bettered}"]
    chat = {"room": a.code, "lines": a.state["chat"]}
    share = post(a, f"/api/matches/{bettered}/shares")["url"].rpartition("/")[2]
    key = post(b, "/api/players/me/recovery-key")["key"]
    meet(a)
    for command in ("add_bot", "start", "finish"):
        a.do(command)
    paths += [f"/api/matches/{a.match['id']}"]
    a.join(post(a, f"/api/matches/{match}/objectives/2/practice")["code"])
    b.join(a.code)
    a.do("start")
    begin_turn(a, b)
    a.do("place", objective=1, block="white", cells=[[1, 2, 0]])
    turn = {name: a.turn[name] for name in ("objective", "board", "revision")}
    answers = {path: fetch(a, path) for path in paths}
    return {
        "token": a.token,
        "room": a.code,
        "turn": turn,
        "answers": answers,
        "chat": chat,
        "share": {"token": share, "match": bettered},
        "recovery": {"key": key, "player": b.id},
    }


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "laboca.db"
        with ThreadServer(ManualTime(), database_url=f"sqlite:///{file}") as server:
            said = play(server)
        with closing(sqlite3.connect(file)) as database:
            dump = "".join(f"{statement}\n" for statement in database.iterdump())
    RELEASED.mkdir(exist_ok=True)
    for suffix, text in (("sql", dump), ("json", json.dumps(said, ensure_ascii=False) + "\n")):
        with (RELEASED / f"{name}.{suffix}").open("x", encoding="utf-8") as saved:
            saved.write(text)


if __name__ == "__main__":
    main(*sys.argv[1:])
