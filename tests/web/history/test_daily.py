"""The daily card: one card for all, one ranked try, a streak, and a board among friends."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from app.model.days import day_at, has_begun, is_today
from rigs.manual_time import START
from rigs.play import agree, begin_turn, gather, go_offline, pass_objective, solution

TODAY = date(2027, 1, 15)  # at 08:00 UTC
HOUR = 3600


def sit_down(*players, **settings):
    """In a new room, with the card in sight."""
    code = players[0].create_room(rules="daily", **settings)
    for player in players:
        player.join(code)
    players[0].do("start")
    begin_turn(players[0], players[-1])
    return players[0].match["id"]


def play(*players, seconds=30, **settings):
    match = sit_down(*players, **settings)
    pass_objective(players[0], players[-1], seconds)
    return match


def daily(player, day=""):
    return player.http.get("/api/daily", params={"day": str(day)}).raise_for_status().json()


def times(player, day=""):
    return [(row["player"], row["time_ms"]) for row in daily(player, day)["alone"]]


def friends(server, count):
    players = gather(server, count)
    for other in players[1:]:
        code = players[0].create_room()
        players[0].join(code)
        other.join(code)
        players[0].do("start")
        begin_turn(players[0], other)
        players[0].do("finish")
    return players


def test_a_day_lasts_from_its_first_midnight_to_its_last():
    assert day_at(START) == TODAY
    first, last = START - (8 + 14) * HOUR * 1000, START + (16 + 12) * HOUR * 1000
    assert [has_begun(TODAY, at) for at in (first - 1, first, last)] == [False, True, True]
    assert [is_today(TODAY, at) for at in (first - 1, first, last - 1, last)] == [
        *(False, True, True, False)
    ]


def test_everyone_gets_the_same_halves_also_after_a_restart(server):
    ada, ben, cleo = (server.player(name) for name in ("Ada", "Ben", "Cleo"))
    sit_down(ada, hints=True, open_cards=True)
    turn = ada.turn
    assert (turn["south"], turn["north"], turn["half"]) == (ada.id, ada.id, 1)
    assert (turn["remaining_ms"], turn["counts_down"], turn["grade"]) == (None, False, 7)
    settings = ada.match["settings"]
    assert (settings["day"], settings["hints"], settings["open_cards"]) == (str(TODAY), 0, 0)
    server.time.advance(20)
    server.restart()
    sit_down(ben)
    assert ben.turn["faces"] == turn["faces"]
    sit_down(ben, cleo)
    assert (ben.turn["half"], ben.turn["faces"]) == (2, None)
    assert ben.turn["face"] not in turn["faces"].values()

    assert daily(ada)["own"]["alone"]["room"] == ada.code
    ada.join().do("ready")
    pass_objective(ada, ada, 5)
    assert times(ada) == [(ada.id, 31_000)]


def test_grades_rise_through_the_week(server):
    ada = server.player("Ada")
    week = [date(2027, 1, 4) + timedelta(days) for days in range(7)]
    dealt = [sit_down(ada, day=str(day)) and ada.turn["grade"] for day in week]
    assert dealt == [daily(ada, day)["grade"] for day in week] == [3, 4, 5, 6, 7, 8, 9]


def test_only_the_first_sight_is_ranked_finished_or_not(server):
    ada, ben, cleo = friends(server, 3)
    play(ada, seconds=40)
    play(ada, seconds=5)
    sit_down(ben)
    agree(ben, ben, "give_up")
    play(ben, seconds=5)
    sit_down(cleo)
    cleo.do("finish")
    play(cleo, seconds=5)
    assert times(ada) == [(ada.id, 40_000)]
    assert daily(cleo)["alone"][0]["match"]
    own = daily(ben)["own"]["alone"]
    assert (own["time_ms"], bool(own["house"]), daily(ben)["streak"]) == (None, True, 1)
    assert daily(ada)["own"]["alone"].items() >= {"moves": 11, "checks": 1, "room": None}.items()


def test_the_clock_runs_through_a_pause_and_an_absence(server):
    ada = server.player("Ada")
    match = sit_down(ada)
    agree(ada, ada, "pause")
    server.time.advance(15)
    assert ada.turn.items() >= {"face": None, "running": True, "elapsed_ms": 15_000}.items()
    ada.do("ready")
    assert ada.turn["phase"] == "building", "a countdown would be charged to her"
    watcher = server.player("Watcher").join(ada.code, watch=True)
    go_offline(ada, watcher)
    server.time.advance(60)
    assert watcher.turn["pause_reason"] == "absence"
    server.time.advance(25)
    ada.join().do("ready")
    pass_objective(ada, ada, 1)
    assert times(ada) == [(ada.id, 101_000)]
    (objective,) = ada.http.get(f"/api/matches/{match}/export").json()["objectives"]
    assert objective["moves"][-1]["at_ms"] == 101_000


@pytest.mark.parametrize("is_paused", [False, True])
def test_only_the_servers_downtime_is_left_out(server, is_paused):
    ada = server.player("Ada")
    sit_down(ada)
    if is_paused:
        agree(ada, ada, "pause")
    server.time.advance(2)
    server.stop()
    server.time.advance(600)
    server.start()
    server.time.advance(30)  # before she comes back
    ada.join().do("ready")
    pass_objective(ada, ada, 1)
    assert times(ada) == [(ada.id, 33_000)]


def test_a_try_that_is_left_paused_ends_after_two_hours(server):
    ada = server.player("Ada")
    sit_down(ada)
    agree(ada, ada, "pause")
    server.time.advance(2 * HOUR)
    assert (ada.match["reason"], daily(ada)["own"]["alone"]["room"]) == ("idle", None)


def test_an_open_try_is_dealt_nowhere_else_and_both_keep_their_time(server):
    ada, ben = friends(server, 2)
    early = ada.second_tab()
    early.join(ada.create_room(rules="daily")).do("add_bot")
    early.do("start")
    sit_down(ada, ben)
    agree(ada, ben, "pause")

    assert early.refused("ready") == "try_open"
    early.do("finish")
    assert early.refused("start") == "try_open"
    early.drop()
    assert daily(ada)["own"]["pair"]["room"] == ada.code

    begin_turn(ada, ben)
    pass_objective(ada, ben, 7)
    assert [daily(one)["own"]["pair"]["time_ms"] for one in (ada, ben)] == [10_000] * 2


def test_of_two_rooms_that_are_ready_at_once_one_is_dealt(server):
    tabs = [(ada := server.player("Ada")).join(ada.create_room(rules="daily")), ada.second_tab()]
    tabs[1].join(ada.create_room(rules="daily"))
    for tab in tabs:
        tab.do("start")
    with ThreadPoolExecutor() as threads:
        replies = list(threads.map(lambda tab: tab.send("ready"), tabs))
    tabs[1].drop()
    assert {reply.get("code") for reply in replies} == {None, "try_open"}


def test_a_try_that_is_stopped_before_its_deal_is_not_spent(server):
    ada = server.player("Ada")
    ada.join(ada.create_room(rules="daily")).do("start")
    ada.do("ready")
    ada.do("finish")
    assert daily(ada)["own"]["alone"] is None
    play(ada, seconds=9)
    assert times(ada) == [(ada.id, 9000)]


@pytest.mark.parametrize("has_started", [False, True])
def test_a_pair_of_which_one_has_seen_the_half_gets_another_card(server, has_started):
    ada, ben, cleo, dev = friends(server, 4)
    cleo.join(cleo.create_room(rules="daily"))
    other_tab = ben.second_tab().join(cleo.code)
    if has_started:
        cleo.do("start")
    play(ada, ben)
    if not has_started:
        cleo.do("start")
    begin_turn(cleo, other_tab)
    assert (cleo.match["seen_by"], cleo.turn["grade"]) == (ben.id, 7)
    pass_objective(cleo, other_tab, 5)
    other_tab.drop()

    (todays,), (other,) = ada.match["reveals"], cleo.match["reveals"]
    assert other["faces"] != todays["faces"]
    assert daily(cleo).items() >= {"own": {"alone": None, "pair": None}, "streak": 0}.items()
    report = cleo.http.get(f"/api/matches/{cleo.match['id']}").json()
    assert (report["day"], len(report["objectives"])) == (None, 1)
    assert "In place of the daily card" in cleo.http.get("/history").text
    play(cleo, dev)
    assert cleo.match["reveals"][0]["faces"] == todays["faces"]
    assert daily(cleo)["own"]["pair"]["ranked"]


def test_a_day_built_while_the_clock_was_years_ahead_leaves_the_streak_alone(server):
    ada, years = server.player("Ada"), 3 * 365 * 24 * HOUR
    server.time.advance(years)
    play(ada)
    server.stop()
    server.time.advance(-years)
    server.start()
    assert daily(ada)["streak"] == 0
    for days in (1, 2):
        play(ada)
        assert daily(ada)["streak"] == days
        server.time.advance(24 * HOUR)


def test_a_pair_is_ranked_if_the_half_is_new_to_both_and_a_bot_is_kept_apart(server):
    ada, ben, dev = friends(server, 3)
    play(ada, ben, seconds=50)
    faces = ada.match["reveals"][0]["faces"]
    play(ada, ben, seconds=5)
    dev.join(dev.create_room(rules="daily"))
    dev.do("add_bot", pace="quick")
    dev.do("start")
    dev.do("ready")
    dev.wait_for(lambda state: state["match"]["turn"]["face"] or server.time.advance(1))
    for block, cells in solution(**faces, level="hard").items():
        dev.do("place", objective=1, block=block, cells=cells)
    dev.do("done", objective=1, revision=dev.turn["revision"])
    dev.wait_for(lambda state: server.time.advance(1) or state["match"]["status"] == "finished")
    board = daily(ada)
    assert [({*row["players"]}, row["time_ms"]) for row in board["pairs"]] == [
        ({ada.id, ben.id}, 50_000)
    ]
    assert [row["players"][0] for row in board["with_bot"]] == [dev.id]


def test_the_board_is_among_friends_and_replays_wait_for_ones_own_try(server):
    ada, ben = friends(server, 2)
    stranger, met = server.player("Sam"), server.player("Met")
    code = ben.create_room(rules="party")
    for player in (ben, met, stranger):
        player.join(code)
    ben.do("start")
    ben.do("finish")  # abandoned, so they are no friends
    play(stranger, seconds=10)
    match = play(ada, seconds=20)
    link = ada.http.post(f"/api/matches/{match}/shares").json()["url"].rpartition("/")[2]

    def objectives_shown(player, key):
        paths = (f"/api/matches/{key}{end}" for end in ("", "/export", "/turns/1"))
        found = {len(player.http.get(path).json().get("objectives", ())) for path in paths}
        solution = player.http.get(f"/api/matches/{key}/objectives/1/solution")
        return found | {int(solution.is_success)}

    assert daily(ben)["alone"] == [{"player": ada.id, "time_ms": 20_000, "match": None}]
    assert [person["name"] for person in daily(ben)["people"]] == ["Ada"]
    assert objectives_shown(ben, match) == objectives_shown(ben, link) == {0}
    assert server.get(f"/api/matches/{link}").json()["objectives"] == []
    sit_down(ben)
    assert objectives_shown(ben, match) == objectives_shown(ben, link) == {0}
    pass_objective(ben, ben, 30)
    assert daily(ben)["alone"][0]["match"] == match
    assert objectives_shown(ben, match) == objectives_shown(ben, link) == {1}
    assert ben.http.get(f"/api/matches/{match}").json()["room"] is None
    assert objectives_shown(stranger, match) == {0}
    assert ada.http.post(f"/api/matches/{match}/objectives/1/practice").status_code == 409


def test_a_watcher_learns_nothing_of_the_card_and_cannot_take_a_seat(server):
    ada, ben, cleo = (server.player(name) for name in ("Ada", "Ben", "Cleo"))
    code = ada.create_room(rules="daily", open_cards=True, onlookers=True)
    for player in (ada, ben, cleo):
        player.join(code)
    assert [watcher["id"] for watcher in ada.state["watchers"]] == [cleo.id]
    ada.do("start")
    begin_turn(ada, ben)
    ada.do("call", objective=1, row=3, column=1)
    ada.do("hold", objective=1, block="black", cells=[[0, 0, 0]])
    ada.do("point", objective=1, block="black")
    ben.do("leave")
    assert ada.refused("substitute", player=ben.id, substitute=cleo.id) == "no_substitutes"
    assert ada.refused("add_bot", replaces=ben.id) == "no_substitutes"
    begin_turn(ada, ben.join())
    pass_objective(ada, ben)
    assert cleo.match["reveals"] == []
    assert cleo.http.get(f"/api/rooms/{code}/objectives").json()["objectives"] == []
    for frame in cleo.frames:
        if turn := frame.get("match") and frame["match"]["turn"]:
            del turn["blocks"]
    assert "yellow" not in json.dumps([{**frame, "looks": None} for frame in cleo.frames])
    assert not {"held", "pointed"} & {frame["type"] for frame in cleo.frames}


def test_a_streak_crosses_midnight_and_time_zones_and_a_past_day_does_not_mend_it(server):
    ada, ben = server.player("Ada"), server.player("Ben")
    play(ada, day=str(TODAY - timedelta(1)))  # still that day in Honolulu
    server.time.advance(15.99 * HOUR)
    play(ada, ben, seconds=120)  # ends after midnight
    assert daily(ada).items() >= {"day": str(TODAY + timedelta(1)), "streak": 2}.items()
    assert len(daily(ada, TODAY)["pairs"]) == 1
    server.time.advance(26 * HOUR)  # the evening after, in Los Angeles
    assert daily(ada, TODAY + timedelta(1))["streak"] == daily(ada, TODAY)["streak"] == 2
    server.time.advance(11 * HOUR)
    assert daily(ada)["streak"] == 0
    missed = TODAY + timedelta(1)
    play(ada, day=str(missed))
    assert (times(ada, missed), daily(ada, missed)["is_ranked"]) == ([], False)
    play(ada)
    assert daily(ada)["streak"] == daily(ada, date.min)["streak"] == 1
    days = ada.http.get("/api/daily/month?month=2027-01").json()["days"]
    assert [(day["day"][-2:], day["late"]) for day in days] == [
        *(("14", False), ("15", False), ("16", True), ("17", False))
    ]
    assert ada.http.get("/api/daily/month?month=2026-12").json() == {"days": []}


@pytest.mark.parametrize("day", ["2027-01-16", "9999-12-31", "2027-02-30", "today"])
def test_a_day_that_has_not_begun_is_refused_everywhere(server, day):
    ada = server.player("Ada")
    settings = {"rules": "daily", "day": day}
    assert ada.http.post("/api/rooms", json=settings).status_code == 422
    assert ada.http.get("/api/daily", params={"day": day}).status_code == 422
    assert ada.join(ada.create_room()).refused("configure", settings=settings) == "bad_settings"


def test_a_deleted_player_leaves_the_board(server):
    ada, ben = friends(server, 2)
    play(ada)
    play(ada, ben)
    ada.http.delete("/api/players/me").raise_for_status()
    board = daily(ben)
    assert (board["alone"], len(board["pairs"])) == ([], 1)
    assert {person["name"] for person in board["people"]} == {"Ben", None}
