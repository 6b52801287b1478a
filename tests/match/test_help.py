"""Rising grades, the warm-up, being shown a block, and what follows a miss."""

from collections import defaultdict

import pytest

from app.model.settings import Settings
from rigs.play import (
    agree,
    begin_turn,
    build,
    gather,
    pass_objective,
    run_out_of_time,
    say_done,
    solution,
    start_building,
    start_match,
)
from tests.match.simulation import Simulation


@pytest.mark.parametrize(
    ("players", "settings"),
    [
        (2, Settings(turns=2)),
        (3, Settings()),
        (4, Settings(together=True, same_cards=True)),
        (6, Settings()),
        (3, Settings("party")),
        (6, Settings("party", together=True, meetings=1)),
    ],
)
def test_grades_rise_from_round_to_round_and_equally_for_rivals(players, settings):
    simulation, grades = Simulation(0, players, settings), defaultdict(list)
    while match := simulation.room.running:
        if next(iter(match.tables.values())).kind == "tiebreak":
            break
        while waiting := [t for t in simulation.room.match.tables.values() if not t.faces]:
            simulation.advance(min(waiting, key=lambda table: table.is_ready))
        for turn in simulation.room.match.tables.values():
            for builder in turn.builders:
                grades[builder].append(turn.grade)
        simulation.wait(turn.clock.remaining(simulation.now))
    [climb] = {tuple(grades[f"p{seat}"]) for seat in range(players)}
    assert list(climb) == sorted(climb)
    assert 3 == climb[0] < climb[-1] <= 5


def test_grades_rise_through_a_turn(server):
    ada, ben = start_building(server)
    grades = []
    for _ in range(5):
        grades.append(ada.turn["grade"])
        agree(ada, ben, "give_up")
    assert grades == [3, 4, 4, 5, 5]


def with_a_format(*players):
    asked = {"settings": {}, "format": {"offer": "quick"}}
    code = players[0].http.post("/api/rooms", json=asked).json()["code"]
    return [player.join(code) for player in players]


def test_a_format_has_a_warm_up_until_everyone_has_built_with_a_person(server):
    ada, ben = with_a_format(server.player("Ada"), server.player("Ben"))
    ada.do("start")
    begin_turn(ada, ben)
    turn = ada.turn
    assert (turn["kind"], len(turn["blocks"]), turn["remaining_ms"]) == ("warm_up", 6, None)
    say_done(ada, ben)
    pass_objective(ada, ben, seconds=900)
    match = ada.match
    assert (match["turn"]["kind"], match["round"], match["scheduled_rounds"]) == ("regular", 1, 2)
    assert set(match["scores"].values()) == {0}
    assert ada.http.get("/api/players/me/profile").json()["records"] == []
    ada.do("finish")
    assert not ada.state["settings"]["warm_up"]
    assert not with_a_format(ada, ben)[0].state["settings"]["warm_up"]
    assert server.player("Cleo").join(ada.code).state["settings"]["warm_up"]
    assert not gather(server)[0].state["settings"]["warm_up"]


def test_all_warm_up_at_once_and_the_host_can_skip_it(server):
    ada, ben, cleo, _ = start_match(server, 4, warm_up=True)
    assert [table["kind"] for table in ada.match["tables"]] == ["warm_up"] * 2
    begin_turn(ada, ben)
    assert cleo.refused("end_turn", turn=1) == "not_host"
    ada.do("end_turn", turn=1)
    match = ada.match
    assert [table["kind"] for table in match["tables"]] == ["regular"]
    assert len(match["upcoming"]) == 5


def test_being_shown_blocks_leads_to_a_pass_costs_time_and_sets_no_record(server):
    ada, ben = start_building(server, turn_seconds=600)
    watcher = server.player("Wim").join(ada.code)
    build(ada, ben)
    board = ada.turn["board"]
    ada.do("remove", objective=1, block=(top := list(board)[-1]))
    ada.do("agree", objective=1, choice="show_block")
    assert ada.turn["shown"] is None
    ben.do("agree", objective=1, choice="show_block")
    assert ada.turn["shown"] == ben.turn["shown"] == {"block": top, "cells": board[top]}
    assert (ada.turn["remaining_ms"], watcher.turn["shown"]) == (580_000, None)
    ada.do("place", objective=1, **ada.turn["shown"])
    say_done(ada, ben)
    assert ada.turn["shown"] is None
    for _ in range(10):
        agree(ada, ben, "show_block")
        ada.do("place", objective=2, **ada.turn["shown"])
    say_done(ada, ben)
    assert ada.turn["passed"] == 2
    server.time.advance(360)
    assert ada.refused("agree", objective=3, choice="show_block") == "choice_not_allowed"
    run_out_of_time(ada)
    assert ada.http.get("/api/players/me/profile").json()["records"] == []


def test_no_block_is_shown_on_the_daily_card(server):
    ada, _ = start_building(server, rules="daily")
    assert ada.refused("agree", objective=1, choice="show_block") == "choice_not_allowed"


def nearly_build(ada, ben):
    """All but the last block, which is returned with its cells."""
    *most, last = solution(ada.turn["face"], ben.turn["face"], "easy").items()
    for block, cells in most:
        ada.do("place", objective=1, block=block, cells=cells)
    return {"block": last[0], "cells": last[1]}


def test_after_a_miss_the_pair_sees_how_and_finishes_it_for_no_points(server):
    ada, ben = start_building(server)
    last = nearly_build(ada, ben)
    assert ada.refused("show_how", objective=1) == "stale_objective"
    run_out_of_time(ada)
    ada.do("show_how", objective=1)
    shown = ben.receive("shown_how")
    assert shown["board"] == {**shown["pile"], last["block"]: [*map(list, last["cells"])]}

    ben.do("finish_it", objective=1)
    assert ada.state["revisit"]["board"] == shown["pile"]
    ada.do("finish_it", objective=1, move={"type": "place", "objective": 1, **last})
    assert ben.state["revisit"]["passed"]
    assert set(ben.match["scores"].values()) == {0}
    begin_turn(ada, ben)
    assert ben.state["revisit"] is None
    assert ben.refused("finish_it", objective=1) == "wrong_phase"


def test_rivals_neither_see_a_solution_nor_wait_for_a_pair_to_finish(server):
    settings = {"rules": "party", "together": True, "same_cards": True}
    ada, ben, cleo, dev = start_building(server, 4, **settings)
    begin_turn(cleo, dev)
    say_done(ada, ben)
    ada.do("show_how", objective=1)
    ada.do("finish_it", objective=1)
    assert cleo.refused("show_how", objective=1) == "stale_objective"
    assert (cleo.state["revisit"], ben.state["revisit"]["objective"]) == (None, 1)
    assert "shown_how" not in {frame["type"] for frame in cleo.frames}
    say_done(cleo, dev)
    assert ben.state["revisit"] is None
    assert ben.refused("finish_it", objective=1) == "wrong_phase"


def test_practising_brings_the_partner_who_is_there(server):
    ada, ben = start_building(server, turns=1)
    run_out_of_time(ada)
    made = ada.http.post(f"/api/matches/{ada.match['id']}/objectives/1/practice", json={}).json()
    assert ben.receive("invited") == {"type": "invited", "by": ada.id, "room": made["code"]}


def test_the_finale_tells_of_a_record_from_any_turn(server):
    ada, ben = gather(server, turns=2)
    for seconds in (30, 10):
        ada.do("start")
        begin_turn(ada, ben)
        pass_objective(ada, ben, seconds)
        run_out_of_time(ada)
        begin_turn(ada, ben)
        run_out_of_time(ada)
    assert {record["turn"] for record in ada.state["new_records"]} == {1}
