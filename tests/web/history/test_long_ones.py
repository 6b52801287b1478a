"""Long matches and turns come in parts, and no read that grows with history is the server's own."""

import json
import re

import pytest
from sqlalchemy import event

from app.web.pages import long_pages
from rigs.play import begin_turn, gather, pass_objective, start_building
from tests.web.history.steps import fetch, play_turn, train


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def page(player, path):
    return player.http.get(path).raise_for_status().text


def data_of(html):
    return json.loads(re.search(r'id="data">(.*?)</script>', html)[1])


def boards(objectives):
    """After each deal, move and end."""
    for objective in objectives:
        yield (board := {})
        for move in objective["moves"]:
            board = {b: cells for b, cells in (board | move.get("moved", {})).items() if cells}
            yield board
        yield board


def test_a_long_match_comes_in_parts_that_links_lead_to(patchable_server, monkeypatch):
    monkeypatch.setattr(long_pages, "TURNS_IN_A_PART", 2)
    a, b = gather(patchable_server, turns=3)
    a.do("start")
    for _ in range(3):
        play_turn(a, b, 5)
    path = f"/matches/{a.match['id']}"
    first, second, beyond = (page(a, f"{path}?part={number}") for number in (1, 2, 9))

    assert re.findall(r'id="turn-(\d)"', first) == ["1", "2"]
    assert re.findall(r'id="turn-(\d)"', second) == re.findall(r'id="turn-(\d)"', beyond) == ["3"]
    assert {one["turn"] for one in data_of(second)["objectives"]} == {3}
    assert 'href="?part=2#turn-3"' in first
    assert 'href="?part=1#turn-2"' in second
    assert f'{path}?part=2#turn-3"' in page(a, f"{path}/turns/3")
    assert len(fetch(a, f"/api{path}")["turns"]) == 3


def test_the_parts_of_a_replay_add_up_to_the_whole(patchable_server, monkeypatch):
    monkeypatch.setattr(long_pages, "FRAMES_IN_A_PART", 7)
    a, b = start_building(patchable_server)
    for _ in range(5):
        a.do("place", objective=1, block="grey", cells=[[0, 0, 0]])
        b.do("slide", objective=1, direction="east")
        a.do("remove", objective=1, block="grey")
    pass_objective(a, b)
    a.do("finish")
    path = f"/matches/{a.match['id']}/turns/1"
    whole = list(boards(fetch(a, f"/api{path}")["objectives"]))

    parts = [data_of(page(a, f"{path}?part={n + 1}")) for n in range(-(-len(whole) // 7))]
    frames = [list(boards(part["objectives"])) for part in parts]
    shown = [sent[slice(*part["span"])] for sent, part in zip(frames, parts, strict=True)]
    assert [board for part in shown for board in part] == whole
    assert max(map(len, frames)) < len(whole) - 10


def test_the_server_itself_reads_no_history(server):
    a, b = server.player("Ada"), server.player("Ben")
    match, statements = f"/matches/{train(a, b, 5)}", []
    engine = server.app.state.services.database.engine
    event.listen(engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
    for path in (
        *("/", "/history", "/me", "/journey", f"/r/{a.code}/standings", match, f"{match}/turns/1"),
        *(f"/api{match}{end}" for end in ("", "/export", "/turns/1", "/objectives/1/solution")),
        *(f"/api/{end}" for end in ("matches", "matches.csv", "players/me/profile", "journey")),
        *(f"/api/rooms/{a.code}/{end}" for end in ("standings", "objectives")),
        *("/api/daily", "/api/daily/month"),
    ):
        plain = a.http.get(path, headers={"accept-encoding": "identity"}).raise_for_status()
        assert "content-encoding" not in plain.headers
        assert page(a, path) == plain.text
    read = set(re.findall(r"(?:FROM|JOIN) (\w+)", " ".join(statements)))
    by_periodic_jobs = {"claims", "nodes"}
    assert read - by_periodic_jobs <= {
        "devices",
        "players",
        "owners",
        "members",
        "participants",
        "matches",
    }


def test_the_database_works_no_harder_for_an_old_room(server):
    """Counted in steps of SQLite's virtual machine."""
    a, b = gather(server, turns=30, target=1)
    a.do("start")
    steps = []

    @event.listens_for(server.app.state.services.database.engine, "before_cursor_execute")
    def count(_connection, cursor, *_):
        cursor.connection.set_progress_handler(lambda: steps.append(1), 1)

    def cost_of_a_turn():
        steps.clear()
        begin_turn(a, b)
        pass_objective(a, b, 1)
        return len(steps)

    def cost_of_a_first_word(player):
        steps.clear()
        player.do("chat", text="Hello")
        return len(steps)

    first_word, turns = cost_of_a_first_word(b), []
    for _ in range(20):
        turns.append(cost_of_a_turn())
        b.do("chat", text="Again")
    assert 0 < turns[-1] < 1.05 * turns[2]
    assert cost_of_a_first_word(a) < 1.2 * first_word
