"""One press leads to the next match, and a room that is opened again is up to date."""

import pytest

from rigs.play import begin_turn, gather, go_offline, pass_objective
from rigs.waiting import eventually

DAY = 24 * 3600
TODAY, TOMORROW = "2027-01-15", "2027-01-16"


def open_page(player, code=None, utc_offset=0):
    assert player.open_socket(code, f"?utc_offset={utc_offset}")["type"] == "state"
    return player


def daily_room(player, company, **day):
    body = {"company": company, **day}
    return player.http.post("/api/daily/rooms", json=body).raise_for_status().json()["code"]


def build_together(ada, ben):
    ada.do("start")
    begin_turn(ada, ben)
    pass_objective(ada, ben, 30)


def test_there_is_one_set_of_defaults(server):
    (ada,) = gather(server, 1)
    ada.do("add_bot")
    state = ada.state
    assert (state["settings"]["calls"], state["settings"]["onlookers"]) == ("few", True)
    assert [player["builds"] for player in state["players"] if player["bot"]] == ["share"]


@pytest.mark.parametrize(
    ("company", "seats", "phase"), [("alone", 1, "countdown"), ("bot", 2, "waiting")]
)
def test_a_link_starts_the_first_match_once(server, company, seats, phase):
    (ada,) = gather(server, 1, rules="rush")
    for _ in range(2):
        ada.do("play", company=company)
    assert (len(ada.match["seats"]), ada.turn["phase"]) == (seats, phase)
    ada.do("finish")
    ada.do("play", company=company)
    assert ada.match["status"] == "finished"


def test_someone_elses_link_starts_nothing(server):
    ada, ben = gather(server, rules="rush")
    for player in (ada, ben):
        player.do("play", company="alone")
    assert (ada.match, ada.state["eager"]) == (None, [])


def test_two_who_ask_for_another_are_ready_for_it(server):
    ada, ben = gather(server, rules="journey", stage=1)
    build_together(ada, ben)
    ben.do("play")
    assert ada.state["eager"] == [ben.id]
    ada.do("play", settings={"rules": "journey", "stage": 2})
    assert (ada.match["stage"]["number"], ada.turn["phase"]) == (2, "countdown")
    assert ada.state["eager"] == []


def test_someone_who_asked_and_then_left_is_not_made_ready(server):
    ada, ben = gather(server, rules="rush")
    ben.do("play")
    go_offline(ben, ada)
    ben.join()
    ada.do("play")
    assert ada.turn["ready"] == [ada.id]


def test_a_bot_visits_for_the_stage_that_teaches_calls(server):
    (ada,) = gather(server, 1, rules="journey", stage=4)
    ada.do("play", company="alone")
    assert ada.state["visiting_bot"] in ada.match["seats"]
    assert ada.id not in ada.turn["ready"]
    ada.do("finish")
    assert [player["id"] for player in ada.state["players"]] == [ada.id]


@pytest.mark.parametrize("first", [0, 1], ids=["host", "guest"])
def test_the_next_day_a_room_has_todays_card_whoever_comes_first(server, first):
    pair = gather(server, rules="daily")
    build_together(*pair)
    for player in pair:
        player.drop()
    server.time.advance(DAY)
    assert open_page(pair[first], utc_offset=-9 * 60).state["settings"]["day"] == TODAY
    assert open_page(pair[first]).state["settings"]["day"] == TOMORROW


def test_a_room_moves_on_from_a_stage_that_is_done_but_not_for_a_program(server):
    ada, ben = gather(server, rules="journey", stage=1)
    build_together(ada, ben)
    assert ben.join().state["settings"]["stage"] == 1
    assert open_page(ben).state["settings"]["stage"] == 2


def test_an_unused_invitation_moves_on_unless_it_was_for_a_past_day(server):
    ada = server.player("Ada")
    todays, past = daily_room(ada, "friend"), daily_room(ada, "friend", day="2027-01-14")
    server.time.advance(DAY)
    assert open_page(ada, todays).state["settings"]["day"] == TOMORROW
    assert open_page(ada, past).state["settings"]["day"] == "2027-01-14"


def test_a_friend_who_came_and_went_holds_no_seat_against_the_next(server):
    ada, ben, cleo = map(server.player, ("Ada", "Ben", "Cleo"))
    open_page(ada, daily_room(ada, "friend"))
    open_page(ben, ada.code)
    assert ada.match["seats"] == [ada.id, ben.id]
    go_offline(ben, ada)
    open_page(cleo, ada.code)
    ada.wait_for(lambda state: state["match"]["seats"] == [ada.id, cleo.id])
    assert daily_room(ada, "friend") == ada.code
    begin_turn(ada, cleo)
    pass_objective(ada, cleo, 30)
    assert ada.http.get("/api/daily").json()["own"]["pair"]["ranked"]
    assert len(ada.http.get("/api/matches").json()["items"]) == 1


def test_a_friend_who_reloads_keeps_the_seat(server):
    ada, ben, cleo = map(server.player, ("Ada", "Ben", "Cleo"))
    code = daily_room(ada, "friend")
    for player in (ada, ben, cleo):
        open_page(player, code)
    server.time.advance(1)
    go_offline(ben, ada)
    server.time.advance(2)
    assert open_page(ben).match["seats"] == [ada.id, ben.id]


def test_a_friend_who_comes_early_waits_for_the_host(server):
    ada, ben = map(server.player, ("Ada", "Ben"))
    open_page(ada, daily_room(ada, "friend")).drop()
    open_page(ben, ada.code)
    server.time.advance(600)
    assert (ben.state["host"], ben.match) == (ada.id, None)
    assert open_page(ada).match["seats"] == [ada.id, ben.id]


def test_every_way_to_a_half_leads_to_the_open_try(server):
    ada = server.player("Ada")
    first = daily_room(ada, "alone")
    ada.join(first).do("play", company="alone")
    server.time.advance(3)
    assert ada.turn["phase"] == "building"
    assert daily_room(ada, "alone") == first
    ada.join(ada.create_room(rules="daily"))
    assert ada.send("play", company="alone")["code"] == "try_open"
    assert {"type": "open_try", "room": first} in ada.frames


def test_home_leads_back_to_what_is_running_and_not_to_practice(server):
    ada, ben = gather(server, turns=1, target=1)
    real = ada.code
    ada.do("start")
    assert "Back to your match" in ada.http.get("/").text
    begin_turn(ada, ben)
    pass_objective(ada, ben, 5)
    practice = ada.http.post(f"/api/matches/{ada.match['id']}/objectives/1/practice").json()
    build_together(ada.join(practice["code"]), ben.join(practice["code"]))
    home = ada.http.get("/").text
    assert f"/r/{real}#again" in home
    assert "Back to your match" not in home

    ada.join(ada.create_room(rules="journey", stage=1)).do("play", company="alone")
    assert f'/r/{ada.code}#alone">Carry on' in ada.http.get("/").text
    assert ada.http.get("/api/journey").json()["stages"][0]["room"] == ada.code


def test_a_streak_is_judged_by_the_callers_own_day(server):
    (ada,) = gather(server, 1, rules="daily")
    build_together(ada, ada)
    server.time.advance(2 * DAY)
    query = {"day": TODAY, "today": "2027-01-17"}
    assert ada.http.get("/api/daily", params=query).json()["streak"] == 0


def test_a_room_that_all_have_walked_out_of_leaves_memory_and_its_match_still_ends(server):
    ada, ben = gather(server)
    ada.do("start")
    for player in (ada, ben):
        player.drop()
    rooms = server.app.state.services.rooms
    eventually(lambda: server.time.advance(20) or rooms.loaded == 0)
    running = {"status": "playing"}
    assert len(ada.http.get("/api/matches", params=running).json()["items"]) == 1
    eventually(
        lambda: (
            server.time.advance(120)
            or not ada.http.get("/api/matches", params=running).json()["items"]
        )
    )
    assert ada.join().match["reason"] == "idle"
