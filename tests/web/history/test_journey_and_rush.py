"""The journey's stars and rush's clock and records, alone and in a pair."""

import re
from itertools import pairwise

import pytest

from rigs.play import agree, begin_turn, pass_objective, run_out_of_time, start_building


def journey(player):
    return player.http.get("/api/journey").raise_for_status().json()


def again(one, other, **settings):
    if settings:
        one.do("configure", settings=settings)
    one.do("start")
    begin_turn(one, other)


def test_stars_follow_the_par_times_and_the_best_is_kept_for_each_company(server):
    [ada] = start_building(server, 1, rules="journey")
    two, three = (par / 1000 for par in ada.match["stage"]["par_ms"])
    assert (len(ada.turn["blocks"]), ada.turn["remaining_ms"]) == (4, None)
    assert ada.refused("place", objective=1, block="blue", cells=[[0, 0, 0]]) == "not_in_level"
    assert ada.refused("agree", objective=1, choice="rotate") == "choice_not_allowed"
    for seconds, stars in ((two + 1, 1), (two, 2), (three + 1, 2)):
        pass_objective(ada, ada, seconds)
        assert (ada.match["stars"], ada.match["scores"]) == (stars, {ada.id: 1})
        again(ada, ada)
    ada.do("finish")
    assert ada.match["stars"] == 0

    ben = server.player("Ben").join(ada.code)
    again(ada, ben)
    pass_objective(ada, ben, three)
    first = journey(ada)["stages"][0]
    assert {company: best["time_ms"] / 1000 for company, best in first["best"].items()} == {
        "alone": three + 1,
        "pair": three,
    }
    assert (first["stars"], first["house"]) == (3, ada.match["reveals"][-1]["faces"]["south"])
    assert [stage["stars"] for stage in journey(ben)["stages"]] == [3] + [0] * 29

    ada.do("configure", settings={"rules": "journey"})
    assert ada.state["settings"]["stage"] == journey(ada)["next"] == 2
    assert ben.join(ben.create_room(rules="journey")).state["plan"]["stage"]["number"] == 2


def test_a_late_stage_has_a_clock_and_takes_calls_from_two_people_only(server):
    ada, ben = start_building(server, rules="journey", stage=30, hints=True)
    assert (ada.turn["remaining_ms"], ada.turn["counts_down"]) == (330_000, True)
    assert not ada.match["settings"]["hints"]
    assert ada.refused("call", objective=1, row=3, column=0) == "no_calls"
    pass_objective(ada, ben)
    run_out_of_time(ada)
    assert (ada.match["stars"], journey(ada)["stages"][29]["best"]) == (0, {})
    ben.do("leave")
    ada.do("add_bot")
    ada.do("start")
    assert ada.match["settings"]["calls"] == "few"
    ada.do("finish")
    ada.do("set_role", player=ada.id, role="watcher")
    assert ada.refused("start") == "too_few_players"


def test_a_small_card_keeps_its_blocks_in_history_and_in_practice(server):
    [ada] = start_building(server, 1, rules="journey", stage=2)
    blocks = ada.turn["blocks"]
    agree(ada, ada, "give_up")
    pass_objective(ada, ada)
    match = f"/api/matches/{ada.match['id']}"
    export = ada.http.get(f"{match}/export").json()
    assert [objective["blocks"] for objective in export["objectives"]] == [blocks] * 2
    assert export["settings"]["stage"] == 2
    assert re.search(
        r",day,stage,kind,.*journey.*,,2,journey,", ada.http.get("/api/matches.csv").text, re.S
    )
    assert {*ada.http.get(f"{match}/objectives/1/solution").json()["board"]} == {*blocks}
    code = ada.http.post(f"{match}/objectives/1/practice").json()["code"]
    ada.join(code)
    again(ada, ben := server.player("Ben").join(code))
    assert ben.turn["blocks"] == blocks
    pass_objective(ada, ben)


@pytest.mark.parametrize(
    "settings",
    [
        {"stage": 3},
        {"rules": "rush", "day": "2027-01-01"},
        {"rules": "daily", "stage": 1},
        {"rules": "journey", "stage": 0},
        {"rules": "journey", "stage": 31},
        {"rules": "rush", "target": 2},
        {"settings": {"rules": "daily"}, "format": {"offer": "quick"}},
    ],
)
def test_settings_that_do_not_suit_the_rules_are_refused(serve, sqlite_url, settings):
    answer = serve(database_url=sqlite_url).player("Ada").http.post("/api/rooms", json=settings)
    assert (answer.status_code, answer.json()["code"]) == (422, "bad_settings")


def test_in_rush_a_pass_adds_less_and_less_and_the_cards_get_harder(server):
    [ada] = start_building(server, 1, rules="rush")
    turns = [ada.turn]
    for _ in range(8):
        pass_objective(ada, ada)
        turns.append(ada.turn)
    gains = [after["remaining_ms"] - before["remaining_ms"] for before, after in pairwise(turns)]
    assert (turns[0]["remaining_ms"], gains[0]) == (180_000, 45_000)
    assert all(earlier > later > 0 for earlier, later in pairwise(gains))
    assert [turn["grade"] for turn in turns] == [1, 2, 2, 3, 3, 4, 5, 5, 6]
    assert [len(turn["blocks"]) for turn in turns] == [5, 6, 7, 8, 9, 10, 10, 11, 11]

    server.restart()
    begin_turn(ada.join(), ada)
    for choice in ("discard", "give_up"):
        agree(ada, ada, choice)
    assert ada.turn["remaining_ms"] == turns[-1]["remaining_ms"] - 30_000
    server.time.advance(ada.turn["remaining_ms"] / 1000 - 14)
    agree(ada, ada, "discard")
    match = ada.match
    assert (match["scores"], match["turns"][0]["ending"]) == ({ada.id: 8}, "out_of_time")
    assert match["reveals"][-1]["outcome"] == "discarded"


def test_rush_keeps_a_best_alone_and_a_best_for_the_pair_and_no_pace(server):
    [ada] = start_building(server, 1, rules="rush")

    def rush(other, passes):
        for _ in range(passes):
            pass_objective(ada, other, 1)
        run_out_of_time(ada)
        return ada.state["record"]["points"], [r["holders"] for r in ada.state["new_records"]]

    assert rush(ada, 2) == (2, [])
    again(ada, ada)
    assert rush(ada, 3) == (3, [[ada.id]])
    again(ada, ben := server.player("Ben").join(ada.code))
    assert rush(ben, 1) == (1, [])
    profile = ada.http.get("/api/players/me/profile").json()
    assert {(r["format"]["alone"], r["points"]) for r in profile["records"]} == {(1, 3), (0, 1)}
    assert profile["paces"] == []
