"""People who drop out, and how the others carry on."""

import socket

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from rigs.play import (
    agree,
    begin_turn,
    gather,
    go_offline,
    online,
    pass_objective,
    run_out_of_time,
    start_building,
    start_match,
)


def test_a_short_drop_does_not_pause(server):
    ada, ben = start_building(server)
    go_offline(ben, ada)
    server.time.advance(2.999)
    ben.join()
    server.time.advance(10)
    assert ada.turn["phase"] == "building"


def test_three_seconds_away_pause_the_turn_as_of_then(server):
    ada, ben = start_building(server)
    face = ben.turn["face"]
    go_offline(ben, ada)
    server.time.advance(400)
    turn = ada.turn
    assert (turn["phase"], turn["pause_reason"], turn["face"]) == ("paused", "absence", None)
    begin_turn(ada, ben.join())
    assert (ben.turn["face"], ben.turn["remaining_ms"]) == (face, 237_000)


def test_a_socket_that_falls_silent_counts_as_gone(server):
    ada, ben = start_building(server)
    go_offline(ben, ada)
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{ben.code}"))
    request = protocol.connect()
    request.headers["authorization"] = f"Bearer {ben.token}"
    with socket.create_connection(("127.0.0.1", server.port)) as silent:
        silent.sendall(request.serialize())
        ada.wait_for(lambda state: ben.id in online(state))
        while ben.id in online(ada.receive("state")):
            pass
        server.time.advance(3)
        assert ada.turn["phase"] == "paused"


def test_whoever_goes_is_no_longer_ready(server):
    ada, ben = start_match(server)
    ben.do("ready")
    go_offline(ben, ada)
    server.time.advance(3)
    assert ada.turn["ready"] == []
    ben.join().do("ready")
    ben.do("leave")
    ada.do("ready")
    assert (ada.turn["phase"], ada.turn["ready"]) == ("waiting", [ada.id])


def test_leaving_pauses_the_turn_and_the_seat_waits(server):
    ada, ben, _ = start_building(server, 3)
    ben.do("leave")
    assert ben.close_code() == 4400
    assert (ada.match["status"], ada.turn["phase"]) == ("playing", "paused")
    begin_turn(ada, ben.join())
    assert ben.turn["face"]


def test_the_host_can_end_a_paused_turn_or_abandon_the_match(server):
    ada, ben, cleo = start_building(server, 3)
    pass_objective(ada, ben)
    assert ada.refused("end_turn", turn=1) == "wrong_phase"
    agree(ada, ben, "pause")
    ada.do("end_turn", turn=1)
    assert ada.refused("end_turn", turn=1) == "no_such_turn"
    assert (cleo.turn["number"], cleo.match["turns"][0]["points"]) == (2, 1)
    ada.do("finish")
    assert (cleo.match["status"], cleo.match["winners"]) == ("abandoned", [])
    assert cleo.match["scores"] == {ada.id: 1, ben.id: 1, cleo.id: 0}


def test_a_substitute_takes_seat_face_and_score_but_sets_no_record(server):
    ada, ben = start_building(server)
    wim = server.player("Wim").join(ada.code, watch=True)
    pass_objective(ada, ben)
    face = ben.turn["face"]
    assert ada.refused("substitute", player=ben.id, substitute=wim.id) == "not_absent"
    go_offline(ben, ada)
    assert ada.refused("substitute", player=ben.id, substitute=ada.id) == "already_seated"
    ada.do("substitute", player=ben.id, substitute=wim.id)
    begin_turn(ada, wim)
    assert wim.turn["face"] == face
    assert ben.join().turn["face"] is None
    pass_objective(ada, wim)
    run_out_of_time(ada)
    assert ada.match["scores"] == {ada.id: 2, wim.id: 2}
    assert ada.state["record"] is None


def test_nobody_gets_to_see_both_sides_by_changing_seats(server):
    ada, ben = start_building(server)
    wim = server.player("Wim").join(ada.code)
    go_offline(ben, ada)
    ada.do("substitute", player=ben.id, substitute=wim.id)
    ben.join()
    ada.do("hand_over", player=ben.id)
    go_offline(ada, ben)
    assert ben.refused("substitute", player=ada.id, substitute=ben.id) == "knows_other_side"


def counting_down(server, count):
    players = start_match(server, count)
    for builder in players[:2]:
        builder.do("ready")
    return players


def choosing(server, count):
    return start_building(server, count, level="mixed")


def paused(server, count):
    players = start_building(server, count)
    agree(*players[:2], "pause")
    return players


def ended(server, count):
    players = start_building(server, count)
    players[0].do("finish")
    return players


@pytest.mark.parametrize(
    "begin", [gather, start_match, counting_down, choosing, start_building, paused, ended]
)
def test_another_player_becomes_host(server, begin):
    ada, ben, cleo = begin(server, 3)
    go_offline(ada, ben)
    server.time.advance(10)
    assert ada.join().state["host"] == ada.id, "a refresh keeps the role"
    go_offline(ada, ben)
    server.time.advance(18)
    assert cleo.state["host"] == ben.id
    ben.do("leave")
    assert cleo.state["host"] == cleo.id


def test_a_second_tab_shares_the_seat(server):
    ada, ben = start_building(server)
    tab = ben.second_tab()
    ben.do("hold", objective=1, block="black")
    assert ada.receive("hold")["block"] == "black"
    ben.drop()
    assert ada.receive("hold")["block"] is None, "the block is free again"
    server.time.advance(10)
    assert (online(ada.state), ada.state["holds"]) == ([ada.id, ben.id], [])
    tab.do("place", objective=1, block="black", cells=[[0, 0, 0]])
    tab.drop()


def test_a_refresh_gives_the_same_view_in_every_phase(server):
    ada, ben = gather(server, level="mixed")
    stayer = server.player("Wim").join(ada.code, watch=True)
    phases = []
    for step in [
        lambda: ada.do("start"),
        lambda: (ada.do("ready"), ben.do("ready")),
        lambda: server.time.advance(3),
        lambda: (agree(ada, ben, "easy"), pass_objective(ada, ben, seconds=5)),
        lambda: agree(ada, ben, "pause"),
        lambda: ada.do("finish"),
    ]:
        step()
        before = ben.state
        assert ben.open_socket() == before
        newcomer = server.player("New").join(ada.code, watch=True)
        missed = {} if stayer.turn else {"reveals": []}  # they may yet be a challenge
        assert newcomer.frames[0]["match"] == stayer.match | missed
        phases.append((before["match"]["turn"] or {}).get("phase"))
    assert phases == ["waiting", "countdown", "choosing", "building", "paused", None]
