"""Restarts, resent commands, and a database that fails."""

import sqlite3
from contextlib import closing

import pytest

from app.store.db.errors import StorageError
from app.store.eventlog import writer
from rigs.play import (
    begin_turn,
    gather,
    online,
    pass_objective,
    run_out_of_time,
    start_building,
)
from rigs.waiting import eventually

BLACK = {"objective": 1, "block": "black", "cells": [[0, 0, 0]]}


@pytest.fixture
def sql(database_url):
    def run(statement):
        file = database_url.removeprefix("sqlite:///")
        with closing(sqlite3.connect(file, timeout=30)) as db, db:
            return db.execute(statement).fetchall()

    return run


def test_a_restart_pauses_the_turn_and_downtime_is_not_charged(server):
    ada, ben = start_building(server)
    ada.do("place", **BLACK)
    server.time.advance(40)
    before = ada.turn
    server.stop()
    server.time.advance(7 * 24 * 3600)
    server.start()
    assert ben.join().turn["pause_reason"] == "restart"
    begin_turn(ada.join(), ben)
    assert ada.turn == before
    assert ada.state["host"] == ada.id


def test_kill_9_in_the_lobby_in_a_turn_and_after_its_score(process, sql):
    def kill_and_return():
        process.kill()
        process.start()
        ben.join()
        ada.join()

    ada, ben = gather(process, target=1)
    kill_and_return()
    ada.do("start")
    begin_turn(ada, ben)
    ack = ada.do("place", id="move", **BLACK)
    kill_and_return()
    assert (ada.turn["phase"], ada.turn["board"]) == ("paused", {"black": [[0, 0, 0]]})
    assert ada.do("place", id="move", **BLACK) == ack
    begin_turn(ada, ben)
    ada.do("remove", objective=1, block="black")
    pass_objective(ada, ben)
    kill_and_return()
    assert ada.match["scores"] == {ada.id: 1, ben.id: 1}
    assert sql("SELECT points FROM turns") == [(1,)]


def test_the_last_hundred_ids_outlive_checkpoints_and_restarts(server, sql):
    ada, ben = start_building(server)
    acks = [ada.do("place", id=f"move {n}", **BLACK) for n in range(100)]
    assert ben.do("remove", id="move 0", objective=1, block="black")["seq"] > acks[-1]["seq"]
    for _ in range(110):
        ben.do("call", objective=1, row=0, column=0)
    assert sql("SELECT seq FROM checkpoints")[0][0] > acks[-1]["seq"]
    for restart in (lambda: None, server.restart):
        restart()
        seq = ada.join().state["seq"]
        assert [ada.do("place", id=ack["id"], **BLACK) for ack in acks] == acks
        assert (ada.state["seq"], ada.turn["board"]) == (seq, {})


def test_a_refused_id_may_be_tried_again(server):
    (ada,) = gather(server, 1)
    assert ada.refused("start", id="again") == "too_few_players"
    server.player("Ben").join(ada.code)
    ada.do("start", id="again")


def test_a_failed_commit_is_refused_and_the_room_recovers(server, sql):
    ada, ben = start_building(server)
    sql("CREATE TRIGGER full BEFORE INSERT ON changes BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    assert ada.refused("place", id="move", **BLACK) == "storage_unavailable"
    newcomer = server.player("Cleo")
    assert newcomer.open_socket(ada.code)["code"] == "storage_unavailable"
    assert newcomer.close_code() == 1013
    assert ben.turn["board"] == {}
    sql("DROP TRIGGER full")
    ada.do("place", id="move", **BLACK)
    assert list(ben.turn["board"]) == ["black"]


def test_a_deadline_that_could_not_be_saved_is_tried_again(server, sql):
    ada, _ = start_building(server)
    sql("CREATE TRIGGER full BEFORE INSERT ON changes BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    server.time.advance(240)
    assert ada.turn["number"] == 1
    sql("DROP TRIGGER full")
    server.time.advance(1)
    while (ada.receive("state")["match"] or {}).get("turns") == []:
        pass
    assert ada.turn["number"] == 2


def test_a_commit_whose_answer_was_lost_is_announced_and_applied_once(server, monkeypatch):
    ada, ben = start_building(server)
    commit = writer.Writer.commit

    async def commit_then_fail(self, change):
        await commit(self, change)
        raise StorageError("connection lost")

    with monkeypatch.context() as patch:
        patch.setattr(writer.Writer, "commit", commit_then_fail)
        assert ada.send("place", id="move", **BLACK)["code"] == "storage_unavailable"
    ada.drop()
    # Ben only listens, since a sync would itself make the room reload.
    while ada.id in online(ben.receive("state")):
        pass
    ben.do("ping")
    server.time.advance(1)
    state = ben.receive("state")
    assert list(state["match"]["turn"]["board"]) == ["black"]
    assert ada.join().do("place", id="move", **BLACK)["seq"] == state["seq"]


def test_a_log_that_cannot_be_read_stops_only_its_room(server, sql):
    (ada,), (other,) = gather(server, 1), gather(server, 1)
    server.stop()
    sql(
        f"""UPDATE changes SET events = '[["from_the_future.9", {{}}]]' WHERE room = '{ada.code}'"""
    )
    server.start()
    assert ada.open_socket()["code"] == "room_broken"
    assert ada.close_code() == 4500
    other.join()


def test_training_that_nobody_returns_to_finishes_after_a_restart(server, sql):
    ada, ben = start_building(server)
    pass_objective(ada, ben)
    run_out_of_time(ada)
    server.restart()
    eventually(
        lambda: server.time.advance(60) or sql("SELECT * FROM matches WHERE reason = 'idle'")
    )
    assert [turn["points"] for turn in ada.join().match["turns"]] == [1]
