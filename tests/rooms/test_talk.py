"""Chat, phrases and voice signalling, over real sockets."""

import base64
import hmac

import pytest
from pydantic import ValidationError

from app.config import Config
from rigs.play import agree, gather, start_building


def texts(player):
    return [line["text"] for line in player.state["chat"]]


def test_chat_reaches_everyone_once_and_outlives_a_restart(server):
    ada, ben = gather(server)
    watcher = server.player("Wu").join(ada.code, watch=True)
    watcher.do("chat", id="line", text="  Zoe\u0308 \n says\u202e <b>hi</b> ")
    line = ben.receive("chat")
    assert (line["by"], line["name"], line["text"]) == (watcher.id, "Wu", "Zoë says <b>hi</b>")
    server.restart()
    assert ada.open_socket()["chat"][0]["text"] == line["text"]
    watcher.join().do("chat", id="line", text="again")
    assert texts(ada) == [line["text"]]


def test_the_latest_fifty_lines_are_shown(serve):
    server = serve(rate_limits="off")
    ada, _ = gather(server)
    for number in range(110):
        ada.do("chat", text=str(number))
    assert texts(ada) == [str(number) for number in range(60, 110)]
    server.restart()
    assert texts(ada.join()) == [str(number) for number in range(60, 110)]


@pytest.mark.parametrize("text", ["", " \n\u200b", "x" * 501])
def test_empty_and_overlong_chat_is_refused(server, text):
    ada, _ = gather(server)
    assert ada.refused("chat", text=text) == "bad_chat"
    assert texts(ada) == []


def test_deleting_oneself_deletes_ones_chat(server):
    ada, ben = gather(server)
    ada.do("chat", text="mine")
    ben.do("chat", text="his")
    ben.http.delete("/api/players/me").raise_for_status()
    assert texts(ada) == ["mine"]
    server.restart()
    assert texts(ada.join()) == ["mine"]


def test_builders_say_ask_and_point_without_changing_anything(server):
    ada, ben, cleo = start_building(server, 3)
    seq = ada.state["seq"]
    ada.do("say", objective=1, phrase="cant_see", block="white")
    ada.do("ask", objective=1, row=2, column=0)
    ada.do("point", objective=1, cell=[0, 3, 1])
    assert ben.receive("said")["block"] == "white"
    assert ben.receive("asked")["row"] == 2
    assert ben.receive("pointed")["cell"] == [0, 3, 1]
    assert ada.state["seq"] == seq
    assert ada.refused("point", objective=1) == "malformed"
    assert ada.refused("point", objective=1, cell=[0, 4, 0]) == "malformed"
    assert cleo.refused("say", objective=1, phrase="yes") == "not_builder"
    assert ada.refused("say", objective=0, phrase="yes") == "stale_objective"
    agree(ada, ben, "pause")
    assert ada.refused("hold", objective=1, block="white") == "wrong_phase"


@pytest.mark.parametrize("open_cards", [False, True])
def test_phrases_and_questions_reach_others_only_with_open_cards(server, open_cards):
    ada, _, cleo = start_building(server, 3, open_cards=open_cards, onlookers=False)
    watcher = server.player("Wu").join(ada.code, watch=True)
    ada.do("say", objective=1, phrase="cant_see", block="white")
    ada.do("ask", objective=1, row=2, column=0)
    for other in (cleo, watcher):
        other.do("sync")
        heard = [frame["type"] for frame in other.frames if frame["type"] in ("said", "asked")]
        assert heard == (["said", "asked"] if open_cards else [])


def join_voice(player):
    player.do("voice", on=True)
    return next(frame for frame in reversed(player.frames) if frame["type"] == "voice_joined")


def test_a_signal_reaches_one_peer_of_the_same_room(server):
    ada, ben, cleo = gather(server, 3)
    strangers = gather(server, 4)
    assert ada.refused("signal", to=1, data={}) == "not_in_voice"
    peers = [join_voice(player)["peer"] for player in (ada, ben, cleo, *strangers)]
    ada.do("signal", to=peers[1], data={"description": "offer"})
    assert ben.receive("signal") == {
        "type": "signal",
        "from": peers[0],
        "data": {"description": "offer"},
    }
    assert ada.refused("signal", to=peers[-1], data={}) == "no_such_peer"
    for bystander in (cleo, *strangers):
        bystander.do("sync")
        assert all(frame["type"] != "signal" for frame in bystander.frames)


def test_voice_is_for_one_device_of_each_player(server):
    ada, ben = gather(server)
    watcher = server.player("Wu").join(ada.code, watch=True)
    assert watcher.refused("voice", on=True) == "not_player"
    join_voice(ben)
    tablet = ben.second_tab()
    peer = join_voice(tablet)["peer"]
    assert ada.state["voices"] == [{"peer": peer, "player": ben.id, "muted": False}]
    ada.do("set_role", player=ben.id, role="watcher")
    assert ada.state["voices"] == []
    tablet.drop()


def test_no_outside_server_is_offered_by_default(server):
    assert join_voice(gather(server)[0])["ice_servers"] == []


def test_relay_credentials_expire_and_keep_the_secret(serve):
    server = serve(ice_servers="STUN:a.test:3478, turn:a.test?transport=tcp", turn_secret="s3cret")
    ada, _ = gather(server)
    stun, turn = join_voice(ada)["ice_servers"]
    assert (stun, turn["urls"]) == ({"urls": "stun:a.test:3478"}, ["turn:a.test?transport=tcp"])
    # coturn counts its quota by the second part, which a new credential must not reset.
    assert turn["username"] == f"{server.time.date() // 1000 + 7200}:{ada.id}"
    proof = hmac.digest(b"s3cret", turn["username"].encode(), "sha1")
    assert base64.b64decode(turn["credential"]) == proof
    assert "s3cret" not in str(ada.frames)


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"ice_servers": "https://a.test"}, "such as stun:"),
        ({"ice_servers": "turn:a.test"}, "LABOCA_TURN_SECRET"),
        ({"voice_relay_only": True}, "needs a turn: address"),
    ],
)
def test_voice_settings_that_cannot_work_are_refused(settings, advice):
    with pytest.raises(ValidationError, match=advice):
        Config(**settings)
