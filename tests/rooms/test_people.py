"""Nobody loses their role, their label, their way in or their hand by accident."""

import logging

import pytest

from app.rooms import room as live_room
from rigs.play import gather, go_offline, run_out_of_time, start_building, start_match

BLACK = {"objective": 1, "block": "black", "cells": [[0, 0, 0]]}


def rename(player, name):
    player.http.patch("/api/players/me", json={"name": name}).raise_for_status()


def stay_away(host, witness):
    go_offline(host, witness)
    witness.server.time.advance(20)
    assert witness.state["host"] != host.id


def test_a_host_who_was_away_gets_the_role_back_also_after_a_restart(server):
    ada, ben = gather(server)
    stay_away(ada, ben)
    assert ada.join().state["host"] == ada.id
    stay_away(ada, ben)
    ben.do("lock", locked=True)
    server.restart()
    assert ben.join().state["host"] == ben.id
    assert ada.join().state["host"] == ada.id
    assert "Ada invites you" in server.get(f"/r/{ada.code}").text


def test_a_maker_who_sent_the_link_before_coming_in_is_host_on_arriving(server):
    ada, ben = server.player("Ada"), server.player("Ben")
    ben.join(ada.create_room())
    server.time.advance(20)
    ben.do("lock", locked=True)
    assert ada.join(ben.code).state["host"] == ada.id


def test_a_role_that_was_handed_on_meanwhile_stays_where_it_is(server):
    ada, ben, cleo = gather(server, 3)
    stay_away(ada, ben)
    ben.do("hand_over", player=cleo.id)
    assert ada.join().state["host"] == cleo.id


def test_of_several_absent_hosts_the_earliest_has_the_last_word(server):
    ada, ben, cleo, dev = gather(server, 4)
    stay_away(ada, dev)
    stay_away(ben, dev)
    cleo.do("leave")
    assert ben.join().state["host"] == ben.id
    stay_away(ben, dev)
    assert ada.join().state["host"] == ada.id
    assert ben.join().state["host"] == ada.id


def test_a_host_who_left_or_was_removed_has_no_claim(server):
    ada, ben, cleo = gather(server, 3)
    ada.do("leave")
    assert ada.join().state["host"] == ben.id
    stay_away(ben, cleo)
    cleo.do("kick", player=ben.id)
    cleo.do("readmit", player=ben.id)
    assert ben.join().state["host"] == cleo.id


def test_a_host_who_left_an_empty_room_has_no_claim_either(server):
    ada, ben = gather(server)
    go_offline(ben, ada)
    ada.do("leave")
    ben.join()
    server.time.advance(20)
    ben.do("lock", locked=True)
    assert ada.open_socket()["code"] == "room_locked"


def test_a_number_is_kept_for_someone_who_has_left_until_they_change_their_name(server):
    first, second, third = (server.player("Sam") for _ in range(3))
    second.join(first.join(first.create_room()).code).do("chat", text="Bye")
    second.do("leave")
    server.restart()
    labels = {first.id: "Sam", second.id: "Sam (2)", third.id: "Sam (3)"}
    assert third.join(first.code).state["labels"] == labels
    rename(second, "Bob")
    assert second.join().state["labels"][second.id] == "Bob"


def test_a_label_stays_with_its_person(server):
    (ada,) = gather(server, 1)
    first, second, third = (server.player(name) for name in ("Sam", "sam", "Sam"))
    first.join(ada.code)
    second.join(ada.code)
    first.do("leave")
    assert ada.state["labels"] == {ada.id: "Ada", second.id: "sam (2)"}
    server.restart()
    third.join(ada.code)
    first.join()
    labels = {ada.id: "Ada", second.id: "sam (2)", third.id: "Sam (3)", first.id: "Sam"}
    assert ada.join().state["labels"] == labels


def test_whoever_takes_a_name_later_gets_the_number_and_loses_it_with_the_name(server):
    ada, ben = gather(server)
    rename(ada, "Ben")
    assert ben.state["labels"] == {ada.id: "Ben (2)", ben.id: "Ben"}
    server.restart()
    assert ben.join().state["labels"] == {ada.id: "Ben (2)", ben.id: "Ben"}
    server.restart()
    rename(ada, "Ada")
    assert ben.join().state["labels"] == {ada.id: "Ada", ben.id: "Ben"}


@pytest.mark.parametrize("locked_first", [True, False])
def test_someone_let_back_in_passes_the_lock_once(server, locked_first):
    ada, ben = gather(server)
    ada.do("kick", player=ben.id)
    steps = [("lock", {"locked": True}), ("readmit", {"player": ben.id})]
    for kind, fields in steps if locked_first else steps[::-1]:
        ada.do(kind, **fields)
    server.restart()
    ben.join().do("leave")
    assert ben.open_socket()["code"] == "room_locked"


def test_someone_who_left_mid_match_can_be_removed(server):
    ada, ben = start_building(server)
    ben.do("leave")
    ada.do("kick", player=ben.id)
    assert ada.state["removed"] == [ben.id]
    assert ben.open_socket()["code"] == "removed"
    assert ada.refused("kick", player=server.player("Stranger").id) == "not_in_room"


def test_a_player_has_one_hand_whichever_socket_closes(server):
    old, ben = start_building(server)
    old.do("voice", on=True)  # so that the server shows when it has seen this socket close
    old.do("hold", objective=1, block="white")
    new = old.second_tab()
    new.do("hold", **BLACK)
    assert [hand["block"] for hand in ben.state["holds"]] == ["black"]
    old.drop()
    assert ben.wait_for(lambda state: not state["voices"])["holds"][0]["block"] == "black"
    assert [frame["block"] for frame in ben.frames if frame["type"] == "hold"] == ["white", "black"]
    new.drop()
    assert ben.receive("hold")["block"] is None


@pytest.mark.parametrize("name", ["—", "Deleted player"])
def test_no_name_marks_a_player_as_deleted(server, name):
    ada, ben = gather(server)
    ben.do("chat", text="Still here")
    rename(ben, name)
    assert [(line["name"], line["text"]) for line in ada.state["chat"]] == [(name, "Still here")]
    server.restart()
    state = ada.join().state
    assert (state["labels"][ben.id], len(state["players"]), len(state["chat"])) == (name, 2, 1)


def test_a_deleted_player_is_called_that_in_each_language(server):
    ada, ben, cleo = start_match(server, 3)
    cleo.open_socket(query="?lang=de")
    ben.http.delete("/api/players/me").raise_for_status()
    assert ada.state["labels"][ben.id] == "Deleted player"
    assert cleo.state["players"][1]["name"] == cleo.state["labels"][ben.id] == "Gelöschtes Profil"


def test_a_room_goes_on_after_any_error_in_its_timer(server, monkeypatch, caplog):
    ada, ben = start_building(server)
    with monkeypatch.context() as broken:
        broken.setattr(live_room, "apply_due", lambda *_: 1 / 0)
        run_out_of_time(ada)
    assert ZeroDivisionError in [
        r.exc_info[0] for r in caplog.records if r.levelno == logging.ERROR
    ]
    # Nobody asks from here on, so only the timer can end the turn.
    server.time.advance(5)
    while ben.receive("state")["match"]["turn"]["number"] == 1:
        pass


def test_a_deadline_that_always_fails_does_not_lock_the_room(server, monkeypatch):
    ada, ben = start_building(server)
    monkeypatch.setattr(live_room, "apply_due", lambda *_: 1 / 0)
    run_out_of_time(ada)
    ben.join().do("leave")
    ada.do("finish")
    assert ada.match["status"] == "finished"


def test_a_command_that_meets_an_error_is_answered_and_changes_nothing(server, monkeypatch):
    ada, _ = start_building(server)
    with monkeypatch.context() as broken:
        broken.setattr("app.lobby.next_match.decide", lambda *_: 1 / 0)
        assert ada.refused("place", id="move", **BLACK) == "server_error"
    ada.do("place", id="move", **BLACK)
    assert list(ada.turn["board"]) == ["black"]
