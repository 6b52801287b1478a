"""Bots in real rooms, over real sockets."""

import json
import threading

import pytest

from app.bot import knowledge
from app.bot.player import BotPlayer
from app.model.bots import NAMES
from app.protocol.messages import decode
from rigs.bot_partners import Partner
from rigs.play import gather, go_offline, start_building
from rigs.waiting import PATIENCE, eventually


def bots(state):
    return [player for player in state["players"] if player["bot"]]


def with_bots(server, people=1, count=1, pace=None, **settings):
    players = gather(server, people, **{"turn_seconds": 1800, **settings})
    for _ in range(count):
        players[0].do("add_bot", pace=pace, builds="all")
    return players


def in_time(player, condition):
    """Let time pass, a beat at a time, until the player's state meets the condition."""

    def later():
        player.server.time.advance(0.25)
        return condition(state := player.state) and state

    return eventually(later)


def turn(state):
    return state["match"]["turn"]


def begin(person):
    person.do("ready")
    return in_time(person, lambda state: turn(state)["phase"] in ("building", "choosing"))


def play_now(server, **settings):
    [ada] = with_bots(server, **settings)
    ada.do("start")
    begin(ada)
    return ada


def build_together(person):
    """The person only calls wrong squares and says done."""
    partner, before = Partner(calls=True), person.turn["passed"]

    def passed(state):
        for command in partner.step([decode(json.dumps(state))], person.server.time.now()):
            person.send(command.pop("type"), **command)
        return turn(state)["passed"] > before

    in_time(person, passed)


def test_someone_alone_builds_with_a_bot_and_history_marks_it(serve, any_database_url):
    server = serve(database_url=any_database_url)
    ada = play_now(server, level="hard")
    [tito] = bots(ada.state)
    assert (
        tito.items() >= {"name": "Tito", "online": True, "bot": "steady", "builds": "all"}.items()
    )
    build_together(ada)
    assert any(frame["type"] == "hold" and frame["by"] == tito["id"] for frame in ada.frames)
    ada.do("finish")
    assert "Tito (bot)" in ada.http.get("/api/matches.csv").text
    ada.join(ada.create_room(level="hard", turn_seconds=1800)).do("add_bot", builds="all")
    ada.do("start")
    assert ada.state["record"]["points"] == 1


def test_it_answers_a_question_over_the_socket(server):
    ada = play_now(server)
    ada.do("ask", objective=1, row=0, column=1)
    in_time(ada, lambda s: (0, 2) in [(call["row"], call["column"]) for call in turn(s)["calls"]])


def test_it_takes_the_deck_that_is_proposed_or_suggests_one(server):
    ada = play_now(server, level="mixed")
    in_time(ada, lambda state: list(turn(state)["proposals"].values()) == ["easy"])
    ada.do("agree", objective=0, choice="hard")
    assert turn(in_time(ada, lambda state: turn(state)["phase"] == "building"))["level"] == "hard"


def two_bots_and_a_watcher(server, **settings):
    [ada] = with_bots(server, count=2, pace="quick", **settings)
    ada.do("set_role", player=ada.id, role="watcher")
    ada.do("start")
    return ada


def test_two_bots_play_by_themselves_but_only_while_someone_is_there(server):
    ada = two_bots_and_a_watcher(server, level="mixed")
    in_time(ada, lambda state: turn(state)["passed"])
    [room] = server.app.state.services.rooms._rooms.values()
    ada.drop()
    eventually(lambda: not room._connections.all)
    server.time.advance(60)
    ada.join()
    state = ada.state
    assert (turn(state)["phase"], turn(state)["pause_reason"]) == ("paused", "absence")
    assert (state["host"], [bot["online"] for bot in bots(state)]) == (ada.id, [True, True])
    in_time(ada, lambda later: turn(later)["passed"] > turn(state)["passed"])
    ada.drop()
    eventually(lambda: server.time.advance(60) or room.is_closed)
    server.time.advance(15 * 60)
    assert ada.join().match["reason"] == "idle"


def test_training_finishes_when_only_the_bot_is_ready(server):
    [ada] = with_bots(server)
    ada.do("start")
    in_time(ada, lambda state: turn(state)["ready"])
    server.time.advance(15 * 60)
    assert ada.match["reason"] == "idle"


def test_it_carries_on_after_a_restart(server):
    ada = play_now(server, pace="quick")
    board = turn(in_time(ada, lambda state: len(turn(state)["board"]) >= 3))["board"]
    server.restart()
    state = ada.join().state
    assert board.keys() <= turn(state)["board"].keys()
    assert [(bot["name"], bot["bot"], bot["online"]) for bot in bots(state)] == [
        ("Tito", "quick", True)
    ]
    begin(ada)
    build_together(ada)


def test_its_thinking_holds_up_no_room(patchable_server, monkeypatch):
    server = patchable_server
    thinking, finish, make_plan = threading.Event(), threading.Event(), knowledge.make_plan

    def slow_plan(*arguments):
        thinking.set()
        finish.wait(PATIENCE * 2)
        return make_plan(*arguments)

    monkeypatch.setattr(knowledge, "make_plan", slow_plan)
    try:
        ada = play_now(server)
        in_time(ada, lambda _: thinking.is_set())
        for builder in (ada, start_building(server)[0]):
            builder.do("place", objective=1, block="grey", cells=[[0, 0, 0]])
    finally:
        finish.set()
    build_together(ada)


def test_a_bot_that_fails_starts_afresh(patchable_server, monkeypatch, caplog):
    server = patchable_server
    ada = play_now(server)
    with monkeypatch.context() as patch:
        patch.setattr(BotPlayer, "step", lambda *_: 1 / 0)
        in_time(ada, lambda _: "A bot failed" in caplog.text)
    build_together(ada)


def test_bots_make_way_for_people(server):
    [ada] = with_bots(server, count=15, rules="party", together=True)
    assert ada.refused("add_bot") == "no_free_seat"
    ben = server.player("Ben").join(ada.code)
    assert {p["name"] for p in ben.state["players"]} == {"Ada", "Ben", *NAMES[:14]}
    ada.do("start")
    cleo = server.player("Cleo").join(ada.code)
    assert [watcher["id"] for watcher in ada.state["watchers"]] == [cleo.id]
    ada.do("finish")
    state = ada.state
    assert (len(state["players"]), len(bots(state)), state["watchers"]) == (16, 13, [])


def test_a_seat_goes_from_an_absent_player_to_a_bot_to_another_and_back(server):
    ada, ben = start_building(server, turn_seconds=1800)
    assert ada.refused("add_bot") == "match_running"
    assert ada.refused("add_bot", replaces=ben.id, builds="all") == "not_absent"
    go_offline(ben, ada)
    ada.do("add_bot", replaces=ben.id, builds="all")
    begin(ada)
    build_together(ada)
    [tito] = bots(ada.state)
    ada.do("add_bot", replaces=tito["id"], pace="patient")
    [lola] = bots(ada.state)
    assert (lola["name"], lola["bot"], ada.turn["phase"]) == ("Lola", "patient", "paused")
    ben.join()
    ada.do("substitute", player=lola["id"], substitute=ben.id)
    state = ada.state
    assert (bots(state), state["watchers"]) == ([], [])
    assert state["match"]["scores"] == {ada.id: 1, ben.id: 1}


def test_the_host_sets_its_pace_and_removes_it(server):
    ada, ben = with_bots(server, people=2)
    bot = bots(ada.state)[0]["id"]
    ada.do("set_pace", player=bot, pace="patient")
    assert bots(ben.state)[0]["bot"] == "patient"
    ada.do("kick", player=bot)
    assert (bots(ada.state), ada.state["removed"]) == ([], [])
    assert ada.refused("set_pace", player=bot, pace="quick") == "not_in_room"


def test_what_does_not_suit_a_bot_is_refused(server):
    ada, ben = with_bots(server, people=2)
    bot = bots(ada.state)[0]["id"]
    assert ben.refused("add_bot") == "not_host"
    assert ada.refused("add_bot", pace="ludicrous") == "malformed"
    assert ada.refused("add_bot", replaces=ben.id, builds="all") == "no_match"
    assert ada.refused("set_pace", player=ben.id, pace="quick") == "not_bot"
    assert ada.refused("hand_over", player=bot) == "is_bot"
    assert ada.refused("set_role", player=bot, role="watcher") == "is_bot"


@pytest.mark.parametrize("how", ["leaves", "drops"])
def test_a_bot_never_becomes_host(server, how):
    [ada] = with_bots(server)
    ben = server.player("Ben").join(ada.code, watch=True)
    if how == "leaves":
        ada.do("leave")
    else:
        go_offline(ada, ben)
        server.time.advance(20)
    assert ben.state["host"] == ben.id


def test_a_bot_is_not_named_after_someone_in_the_room(server):
    tito = server.player("tito")
    tito.join(tito.create_room()).do("add_bot")
    assert bots(tito.state)[0]["name"] == "Lola"
