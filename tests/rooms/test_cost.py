"""A change costs about what it changes, and a costly address waits. Work is counted, not timed."""

import asyncio
import json
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from pyrate_limiter import Rate

from app.match.decide import flow
from app.protocol.errors import RefusalError
from app.rooms import quota
from rigs.patches import patched
from rigs.play import agree, begin_turn, gather, pass_objective, start_building

ACTS = {
    "call": lambda player, n: player.do("call", objective=1, row=0, column=n),
    "voice": lambda player, n: player.do("voice", on=True, muted=n % 2 == 0),
    "lock": lambda player, n: player.do("lock", locked=n % 2 == 1),
    "rename": lambda player, n: player.http.patch("/api/players/me", json={"name": f"A{n}"}),
}


def join_with_patches(player):
    assert player.open_socket(query="?patches=1")["type"] == "state"
    return player


def aged(server, turns, visitors):
    ada, ben = gather(server)
    ada.do("start")
    for number in range(1, turns + 1):
        ada.do("end_turn", turn=number)
    for _ in range(visitors):
        visitor = server.player("Sam").join(ada.code, watch=True)
        visitor.do("leave")
        visitor.close()
    begin_turn(ada, ben)
    return join_with_patches(ada), join_with_patches(ben)


@contextmanager
def counting_calls(server):
    """Of Python functions on the server's event loop."""
    calls = []

    async def profile(function):
        sys.setprofile(function)

    count = profile(lambda _, event, __: event == "call" and calls.append(1))
    asyncio.run_coroutine_threadsafe(count, server.loop).result()
    yield calls
    asyncio.run_coroutine_threadsafe(profile(None), server.loop).result()


def cost(server, act, listener):
    act(0)
    listener.do("ping")
    heard = len(listener.frames)
    with counting_calls(server) as calls:
        for number in range(1, 4):
            act(number)
        listener.do("ping")
    return len(calls), len(json.dumps(listener.frames[heard:]))


def test_a_change_costs_no_more_in_an_old_room_with_many_past_visitors(server):
    costs = []
    for ada, ben in (aged(server, 3, 0), aged(server, 100, 40)):
        costs.append({name: cost(server, partial(act, ada), ben) for name, act in ACTS.items()})
    young, old = costs
    for name in young:
        assert old[name][0] < 1.5 * young[name][0], name
        assert old[name][1] < 1.1 * young[name][1] < 4000, name
    assert len(ben.state["labels"]) == 2


def test_open_ended_training_ends_at_its_limit(server, monkeypatch):
    monkeypatch.setattr(flow, "MOST_TURNS", 3)
    ada, _ = gather(server)
    ada.do("start")
    for number in (1, 2, 3):
        ada.do("end_turn", turn=number)
    assert (ada.match["status"], len(ada.match["turns"])) == ("finished", 3)


def test_patches_give_each_viewer_the_states_that_a_socket_without_them_gets(server):
    players = gather(server, 4, together=True, same_cards=True, calls="few", turn_seconds=60)
    ada, ben, cleo, dev = players
    watcher = server.player("Wim").join(ada.code, watch=True)
    watcher.do("set_role", player=watcher.id, role="watcher")
    viewers = [(one, join_with_patches(one.second_tab())) for one in (ada, cleo, watcher)]
    starts = [len(one.frames) for one, _ in viewers if one.do("ping")]
    ada.do("start")
    for _ in range(3):
        begin_turn(ada, ben)
        begin_turn(cleo, dev)
        for column in range(4):
            ben.do("call", objective=ben.turn["objective"], row=3, column=column)
        pass_objective(ada, ben, 5)
        agree(cleo, dev, "give_up")
        ben.do("chat", text="Hello")
        ben.http.patch("/api/players/me", json={"name": f"Ben {ben.state['seq']}"})
        server.time.advance(60)
        ben.do("sync")
    for (one, tab), start in zip(viewers, starts, strict=True):
        one.do("ping")
        tab.do("ping")
        whole = [frame for frame in one.frames[start:] if frame["type"] == "state"]
        state, *rest = (f for f in tab.frames if f["type"] in ("state", "patch"))
        state = [frame for frame in (state, *rest) if frame["type"] == "state"][-1]
        rebuilt = [state := patched(state, patch) for patch in rest if patch["type"] == "patch"]
        assert len(rebuilt) > 40
        assert all(state in whole for state in rebuilt)
        assert rebuilt[-1]["match"]["status"] == "finished"
        tab.drop()


def test_a_preview_gets_no_answer_and_goes_only_to_pages_that_see_its_table(server):
    ada, ben, cleo, dev = start_building(server, 4, together=True)
    join_with_patches(ben)
    join_with_patches(cleo)
    hold = {"type": "hold", "objective": 1, "block": "black", "cells": [[0, 0, 0]]}
    heard = len(ada.frames)
    ada.socket.send(json.dumps(hold, separators=(",", ":")))
    ada.send_at_once([hold, {**hold, "objective": 9}])
    for player in (ada, ben, cleo, dev):
        player.do("ping")
    assert [f["type"] for f in ada.frames[heard:] if f["type"] != "state"] == ["ack"]
    counts = [sum(f["type"] == "hold" for f in player.frames) for player in (ben, cleo, dev)]
    assert counts == [2, 0, 0]


def test_an_address_stores_no_more_than_its_allowance_and_can_still_leave(
    serve, sqlite_url, monkeypatch
):
    small = Rate(quota.STORED_BYTES.limit, quota.STORED_BYTES.interval, 200_000)
    monkeypatch.setattr(quota, "STORED_BYTES", small)
    server = serve(rate_limits="on")
    flooders = [gather(server) for _ in range(3)]
    server.restart()
    file = Path(sqlite_url.removeprefix("sqlite:///"))
    before = file.stat().st_size

    def flood(host, other):
        host.join(), other.join()
        for _ in range(30):
            for kind, fields in (("configure", {"settings": {}}), ("start", {}), ("finish", {})):
                if (reply := host.send(kind, **fields))["type"] == "error":
                    return reply["message"]
        return "Never refused"

    assert "Too much has been saved" in [flood(*pair) for pair in flooders][-1]
    flooders[0][1].do("leave")
    server.time.advance(60)
    flooders[0][0].do("lock", locked=True)
    server.restart()
    assert file.stat().st_size - before < small.burst


def test_work_beyond_an_addresss_share_waits_and_in_the_end_is_refused(monkeypatch):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    monkeypatch.setattr(quota, "monotonic", lambda: 1000)
    monkeypatch.setattr(quota.asyncio, "sleep", note)
    busy, other = (quota.Quota(True, lambda: 0) for _ in range(2))

    async def work():
        await busy.rooms.take(quota.POINTS_AT_ONCE)
        await busy.rooms.take(quota.POINTS_A_SECOND)
        await busy.requests.take(100)
        await other.rooms.take(100)
        with pytest.raises(RefusalError, match="too_fast"):
            await busy.rooms.take(29 * quota.POINTS_A_SECOND)

    asyncio.run(work())
    assert waits == pytest.approx([0, 1, 0, 0], abs=0.01)
