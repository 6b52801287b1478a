"""An evening with whoever is there: many, late, idle or leaving early."""

import csv
import json

from websockets.sync.client import connect

from rigs.play import (
    agree,
    begin_turn,
    build,
    gather,
    go_offline,
    pass_objective,
    say_done,
    start_building,
    start_match,
)

RACE = {"together": True, "same_cards": True}
PARTY = {"rules": "party", **RACE}


def pairs_of(players):
    by_id = {player.id: player for player in players}
    return [(by_id[t["south"]], by_id[t["north"]]) for t in players[0].match["tables"]]


def begin_round(pairs):
    for player in sum(pairs, ()):
        player.do("ready")
    player.server.time.advance(3)


def finish_round(pairs, seconds=11):
    """The pairs pass one after the other."""
    for pair in pairs:
        build(*pair)
        pair[0].server.time.advance(seconds)
        say_done(*pair)


def play_round(players):
    begin_round(pairs := pairs_of(players))
    finish_round(pairs)
    return pairs


def idle(player):
    return [one["name"] for one in player.state["players"] if one["idle"]]


def test_sixteen_play_from_one_address_and_all_are_in_the_spreadsheet(serve):
    server = serve(rate_limits="on")
    players = start_match(server, 16, **PARTY, rounds=1)
    assert server.player("Zed").join(players[0].code).state["watchers"][0]["queued"]
    begin_round(pairs := pairs_of(players))
    finish_round(pairs, seconds=5)
    assert (len(players[0].match["reveals"]), players[0].match["status"]) == (8, "finished")
    [row] = csv.DictReader(players[0].http.get("/api/matches.csv").text.splitlines())
    assert (row["player_p"], row["score_a"], row["score_p"]) == ("Pia", "10", "6")


def test_a_latecomer_builds_in_the_next_round_and_gets_the_median_of_those_missed(server):
    players = start_match(server, 6, **PARTY, rounds=2)
    begin_round(pairs := pairs_of(players))
    players.append(gus := server.player("Gus").join(players[0].code))
    assert gus.turn["faces"] is None
    finish_round(pairs)
    assert gus.match["scores"][gus.id] == 8
    second = play_round(players)
    [sat_out] = {*players} - {*sum(second, ())}
    match = gus.http.get(f"/api/matches/{gus.match['id']}").json()
    assert gus.match["medians"][gus.id] == gus.match["medians"][sat_out.id] == 8
    assert match["scores"] == gus.match["scores"]


def test_where_all_sit_out_equally_often_no_median_is_scored(server):
    players = start_match(server, 5, **PARTY, meetings=1)
    play_round(players)
    assert players[0].match["scores"][players[4].id] == 0
    players[0].do("end_after_round")
    match = players[0].match
    assert (match["status"], match["scores"][players[4].id]) == ("finished", 9)


def test_a_party_goes_on_without_someone_idle_who_scores_nothing_until_they_are_back(server):
    players = ada, ben, cleo, dev = start_match(server, 4, **PARTY, rounds=3)
    for player in (ada, ben, cleo):
        player.do("ready")
    for seconds in (15, 3):
        server.time.advance(seconds)
        ada.do("sync")
    pass_objective(ada, ben)
    server.time.advance(41.9)
    assert (idle(ada), ada.match["round"]) == ([], 1)
    server.time.advance(0.1)
    assert (idle(ada), ada.match["round"]) == (["Dev"], 2)
    assert [ada.match["scores"][player.id] for player in players] == [10, 10, 10, 0]
    assert len(pairs_of(players)) == 1
    dev.do("here")
    assert (idle(ada), len(pairs_of(players))) == ([], 2)


def test_whoever_sits_out_steps_in_for_someone_who_leaves_before_the_round(server):
    ada, ben, cleo = start_match(server, 3, rules="party")
    ben.do("leave")
    assert (pairs_of([ada, cleo]), ada.match["round"]) == ([(cleo, ada)], 1)


def test_someone_waiting_takes_an_idle_seat_and_its_owner_has_it_back_between_turns(server):
    ada, ben, *_ = start_match(server, 4)
    eve = server.player("Eve").join(ada.code)
    ada.do("ready")
    assert eve.refused("take_seat", player=ben.id) == "not_absent"
    server.time.advance(60)
    eve.do("take_seat", player=ben.id)
    begin_turn(ada, eve)
    assert ben.send("take_seat")["code"] == "not_absent"
    agree(ada, eve, "pause")
    ada.do("end_turn", turn=1)
    ben.do("take_seat")
    assert ada.match["seats"][1] == ben.id
    assert eve.refused("take_seat") == "not_seated"


def test_a_builder_who_is_left_alone_can_seat_a_bot(server):
    ada, _, cleo, dev = start_match(server, 4, **RACE)
    go_offline(dev, cleo)
    assert cleo.refused("add_bot", replaces=ada.id) == "not_host"
    cleo.do("add_bot", replaces=dev.id)
    assert list(cleo.state["stand_ins"]) == [dev.id]


def test_an_idle_host_hands_over_until_they_press_something(server):
    ada, ben = gather(server)
    ben.do("play")
    server.time.advance(60)
    assert (ben.state["host"], idle(ben)) == (ben.id, ["Ada"])
    ada.do("chat", text="Sorry!")
    assert (ben.state["host"], idle(ben)) == (ada.id, [])


def test_someone_who_is_played_without_is_dealt_in_when_they_are_back(server):
    ada, _, cleo = gather(server, 3)
    go_offline(cleo, ada)
    ada.do("set_role", player=cleo.id, role="waiting")
    assert len(ada.state["players"]) == 2
    assert len(cleo.join().state["players"]) == 3


def test_a_race_starts_on_one_countdown_and_a_pair_that_misses_it_starts_later(server):
    players = start_match(server, 6, **RACE)

    def phases():
        return [table["phase"] for table in players[0].match["tables"]]

    for player in players[:4]:
        player.do("ready")
    server.time.advance(14.9)
    assert phases() == ["waiting"] * 3
    server.time.advance(0.1)
    assert phases() == ["countdown", "countdown", "waiting"]
    for player in players[4:]:
        player.do("ready")
    assert phases() == ["countdown"] * 3


def test_the_host_ends_it_once_all_have_built_equally_often_and_the_leaders_win(server):
    ada, ben, cleo, dev = start_building(server, 4, turn_seconds=10)
    pass_objective(ada, ben)
    ada.do("end_after_round")
    server.time.advance(10)
    assert (ada.match["status"], ada.match["upcoming"]) == ("playing", [])
    begin_turn(cleo, dev)
    server.time.advance(10)
    assert (ada.match["status"], ada.match["winners"]) == ("finished", [ada.id, ben.id])


def test_a_tie_break_ends_when_it_can_no_longer_win(server):
    players = ada, ben, cleo, _ = start_match(server, 4, **RACE, turn_seconds=20)
    for _ in range(3):
        begin_round(pairs_of(players))
        ada.do("sync")
        server.time.advance(20)
    begin_round(pairs_of(players))
    for _ in range(4):
        pass_objective(ada, ben, 5)
    assert cleo.turn["to_beat_ms"] == 20_000
    server.time.advance(0.001)
    assert (ada.match["reason"], ada.match["winners"]) == ("tiebreak", [ada.id, ben.id])


def test_a_rematch_of_a_format_mixes_the_pairs(server):
    players = ada, ben, cleo, dev = gather(server, 4)
    ada.do("configure", settings={}, format={"offer": "quick"})
    ada.do("start")
    ada.do("end_turn", turn=1)
    begin_round(pairs_of(players))
    ada.do("end_after_round")
    server.time.advance(240)
    assert ada.state["plan"]["rounds"][0] == [[ada.id, dev.id], [ben.id, cleo.id]]


def test_a_big_screen_needs_nobody_and_sees_no_building_until_its_round_is_over(server):
    players = ada, *_ = start_match(server, 4, **PARTY, open_cards=True)
    address = f"ws{server.url.removeprefix('http')}/ws/{ada.code}/screen"

    def state():
        screen.send(json.dumps({"type": "sync", "id": "s"}))
        while (frame := json.loads(screen.recv(10)))["type"] != "ack":
            frames.append(frame)
        return frames[-1]

    def listed():
        return server.get(f"/api/rooms/{ada.code}/screen/objectives").json()["objectives"]

    with connect(address, proxy=None, max_queue=None) as screen:
        frames = []
        begin_round(pairs := pairs_of(players))
        finish_round(pairs[:1])
        ada.do("chat", text="A secret")
        assert (state()["match"]["reveals"], listed()) == ([], [])
        assert not any(word in json.dumps(frames) for word in ('"face": [', "[[0,", "A secret"))
        finish_round(pairs[1:])
        assert len(state()["match"]["reveals"]) == len(listed()) == 2
        assert (len(ada.state["players"]), ada.state["watchers"]) == (4, [])
    ada.do("lock", locked=True)
    with connect(address, proxy=None) as screen:
        assert json.loads(screen.recv(10))["code"] == "room_locked"
    assert server.get(f"/api/rooms/{ada.code}/screen/objectives").status_code == 404
