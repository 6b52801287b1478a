"""Joining two players into one."""

import pytest

from rigs.owner import make_owner
from rigs.play import begin_turn, go_offline, pass_objective, run_out_of_time
from tests.web.history.steps import dump, fetch, join_players, meet, post, refusal, rows, train
from tests.web.history.test_daily import HOUR, daily, play


@pytest.fixture
def people(server):
    """Ada, her friend Sam as he was last week, and Sam as a newcomer."""
    return [server.player(name) for name in ("Ada", "Sam", "sam")]


def ids(player, **params):
    return [match["id"] for match in fetch(player, "/api/matches", **params)["items"]]


def tables_that_name(server, player_id):
    found = rows(server.settings["database_url"])
    return {table for table, held in found.items() if player_id in repr(held)} - {"notices"}


def test_all_that_was_the_callers_goes_to_the_keys_player(server, people):
    ada, old, new = people
    first = train(ada, old, 30)
    play(old)
    server.time.advance(24 * HOUR)
    old.drop()
    second = train(new, ada, 10, 20)
    room, alias = new.code, new.id
    new.do("chat", text="Hello")
    link = post(new, f"/api/matches/{second}/shares")["url"].rpartition("/")[2]
    own_key = post(new, "/api/players/me/recovery-key")["key"]
    play(make_owner(new))
    meet(new, rules="journey")
    new.do("start")
    begin_turn(new, new)
    pass_objective(new, new, 5)

    join_players(new, old)

    assert fetch(new, "/api/players/me") == {"id": old.id, "name": "Sam"}
    assert (ids(old, partner=ada.id), len(ids(old))) == ([second, first], 5)
    assert ids(ada, partner=old.id) == [second, first]
    assert (daily(old)["streak"], fetch(old, "/api/journey")["next"]) == (2, 2)
    assert old.http.get("/api/owner/news").is_success
    assert len(fetch(old, "/api/players/me/devices")) == 2
    assert post(ada, "/api/sign-in/preview", key=own_key)["id"] == old.id
    for player, partner in ((old, ada), (ada, old)):
        profile = fetch(player, "/api/players/me/profile", partner=partner.id)
        assert {record["match"] for record in profile["records"]} == {second}
        assert sum(week["passed"] for week in profile["paces"][0]["weeks"]) == 3
    export = server.get(f"/api/matches/{link}/export")
    assert alias not in export.text
    assert export.json()["labels"] == {ada.id: "Ada", old.id: "Sam"}
    state = old.join(room).state
    assert (state["host"], state["labels"]) == (old.id, {ada.id: "Ada", old.id: "Sam"})
    assert [(line["by"], line["name"]) for line in state["chat"]] == [(old.id, "Sam")]
    assert tables_that_name(server, alias) <= {"changes", "checkpoints", "players", "rooms"}

    old.http.delete("/api/players/me").raise_for_status()
    assert [text for text in ("Sam", "sam", "Hello") if f"'{text}'" in dump(server)] == []


def test_it_takes_proof_of_both_and_is_never_done_unasked(server, people):
    ada, old, new = people
    match = train(ada, new, 5)
    key = post(old, "/api/players/me/recovery-key")["key"]
    assert post(new, "/api/sign-in/preview", key=key) == {
        **{"id": old.id, "name": "Sam", "matches": 0, "same_name": True},
        "caller": {"id": new.id, "name": "sam", "matches": 1},
    }
    wrong = new.http.post("/api/sign-in", json={"key": "A" * 24, "merge": True})
    assert refusal(wrong) == (422, "bad_key")
    stale_page = {"json": {"key": key, "merge": True}, "headers": {"laboca-player": ada.id}}
    assert refusal(new.http.post("/api/sign-in", **stale_page)) == (409, "other_player")
    post(new, "/api/sign-in", key=key)
    assert (ids(old), ids(new)) == ([], [match])


def test_a_merge_that_fails_changes_nothing_and_keeps_the_link(server, people, monkeypatch):
    ada, old, new = people
    train(ada, new, 5)
    link = post(old, "/api/players/me/sign-in-link")["url"]
    before = rows(server.settings["database_url"])
    with monkeypatch.context() as patch:
        patch.setattr("app.store.history.records.keep_the_better", lambda *_: 1 / 0)
        assert new.http.post("/api/sign-in", json={"key": link, "merge": True}).status_code == 500
    assert {**rows(server.settings["database_url"]), "nodes": 0} == {**before, "nodes": 0}
    assert post(new, "/api/sign-in", key=link, merge=True)["id"] == old.id


def test_a_builder_goes_on_in_mid_turn_on_the_same_socket(server, people):
    ada, old, new = people
    meet(new, ada, turns=1)
    new.do("start")
    begin_turn(new, ada)
    pass_objective(new, ada, 10)
    move = {"id": "once", "objective": 2, "block": "black", "cells": [[0, 0, 0]]}
    seq, face, alias = new.do("place", **move)["seq"], new.turn["face"], new.id

    join_players(new, old)

    server.time.advance(20)
    state = new.state
    assert (state["you"], state["host"], alias in str(state)) == (old.id, old.id, False)
    assert (new.turn["phase"], new.turn["face"]) == ("building", face)
    assert new.do("place", **move)["seq"] == seq
    assert new.open_socket(query=f"?player={alias}")["you"] == old.id
    new.do("undo", objective=2)
    pass_objective(new, ada)
    run_out_of_time(new)
    assert fetch(old, f"/api/matches/{new.match['id']}")["scores"] == {ada.id: 2, old.id: 2}
    server.restart()
    assert old.join(new.code).match["builders"] == [[ada.id], [old.id]]


def test_a_room_that_has_not_heard_yet_stores_its_results_for_the_player(
    server, people, monkeypatch
):
    ada, old, new = people
    meet(ada, new, turns=1)
    ada.do("start")
    begin_turn(ada, new)
    alias = new.id

    async def stay_unaware(*_):
        pass

    monkeypatch.setattr("app.rooms.room.LiveRoom.notice_merge", stay_unaware)
    join_players(new, old)
    new.id = alias
    new.do("chat", text="Hello")
    pass_objective(ada, new, 10)
    run_out_of_time(ada)
    assert fetch(old, "/api/players/me/profile")["records"]
    assert tables_that_name(server, alias) == {"changes", "checkpoints", "players"}


def test_a_newcomer_who_watches_gets_the_seat_and_role_that_were_waiting(server, people):
    ada, old, new = people
    meet(old, ada)
    old.do("start")
    go_offline(old, ada)
    server.time.advance(20)
    new.join(ada.code)
    assert (new.state["host"], new.state["labels"][new.id]) == (ada.id, "sam (2)")
    join_players(new, old)
    assert (new.state["host"], new.state["watchers"]) == (old.id, [])
    begin_turn(new, ada)
    pass_objective(new, ada)


def test_two_seats_in_the_lobby_become_one_and_a_kick_of_the_absent_one_is_no_ban(server, people):
    ada, old, new = people
    meet(ada, old, new)
    ada.do("kick", player=old.id)
    join_players(new, old)
    assert ([p["id"] for p in new.state["players"]], ada.state["removed"]) == ([ada.id, old.id], [])


def test_someone_with_two_seats_keeps_the_one_that_they_sit_in(server, people):
    ada, old, new = people
    meet(ada, new, old, rules="party", meetings=1)
    ada.do("start")
    go_offline(old, ada)
    begin_turn(ada, new)
    alias, face = new.id, new.turn["face"]

    join_players(new, old)

    assert (new.match["seats"], new.turn["face"]) == ([ada.id, old.id, alias], face)
    assert new.join().match["seats"] == [ada.id, old.id, alias]
    pass_objective(ada, new, 5)
    for turn in (2, 3):
        ada.do("end_turn", turn=turn)
    # The other seat sat out the only round that was built, and scores its median.
    assert fetch(old, "/api/matches")["items"][0]["winners"] == [ada.id, old.id, alias]
    table = fetch(ada, f"/api/rooms/{ada.code}/standings")["party"]
    assert [(row["label"], row["matches"], row["wins"]) for row in table] == [
        *(("Ada", 1, 1), ("Sam", 1, 1))
    ]
    assert old.http.get(f"/matches/{ada.match['id']}").is_success


def test_someone_who_took_over_from_themselves_has_one_seat_in_history(server, people):
    ada, old, new = people
    meet(ada, old)
    ada.do("start")
    begin_turn(ada, old)
    pass_objective(ada, old)
    go_offline(old, ada)
    ada.do("substitute", player=old.id, substitute=new.join(ada.code).id)
    ada.do("finish")
    join_players(new, old)
    (match,) = fetch(old, "/api/matches")["items"]
    assert [(p["id"], p["replaced"]) for p in match["players"]] == [(ada.id, 0), (old.id, 0)]
    assert (match["handovers"], match["builders"]) == ([], [[ada.id], [old.id]])


@pytest.mark.parametrize("newcomer_first", [False, True])
def test_of_two_ranked_tries_on_one_day_the_earlier_stands(server, people, newcomer_first):
    ada, old, new = people
    ben = server.player("Ben")
    first, second = (new, old) if newcomer_first else (old, new)
    for sam, partner, seconds in ((first, ada, 50), (second, ben, 5)):
        play(sam, seconds=seconds)
        play(sam, partner, seconds=seconds)
    join_players(new, old)
    board = daily(old)
    assert [(row["player"], row["time_ms"]) for row in board["alone"]] == [(old.id, 50_000)]
    assert [({*row["players"]}, row["time_ms"]) for row in board["pairs"]] == [
        ({old.id, ada.id}, 50_000)
    ]
    assert daily(ben)["own"]["pair"].items() >= {"time_ms": 5000, "ranked": False}.items()


def test_the_two_players_bots_become_one_and_play_on(server, people):
    _, old, new = people
    for sam in (old, new):
        meet(sam)
        sam.do("add_bot", pace="quick", builds="all")
        sam.do("start")
    old.do("end_turn", turn=1)
    old.do("finish")
    new.do("ready")
    new.wait_for(lambda state: state["match"]["turn"]["face"] or server.time.advance(1))
    join_players(new, old)
    tito = f"{old.id}-tito"
    assert [p["id"] for p in new.state["players"] if p["online"]] == [old.id, tito]
    new.wait_for(lambda state: state["match"]["turn"]["placed"] > 5 or server.time.advance(1))
    new.do("finish")
    assert len(ids(old, partner=tito)) == 2


def test_a_player_who_was_merged_can_be_merged_again(server, people):
    ada, old, new = people
    match, oldest = train(ada, new, 5), server.player("Samuel")
    ada.drop()
    new.drop()
    server.restart()
    join_players(new, old)
    join_players(old, oldest)
    assert ids(oldest) == [match]
    assert fetch(new, "/api/players/me")["id"] == oldest.id
    assert new.join().match["seats"] == [ada.id, oldest.id]
