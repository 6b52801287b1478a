"""Two processes on one PostgreSQL act as one server."""

import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from app.web.cluster import forwarding
from app.web.cluster.forward_auth import HEADER, ForwardProof
from app.web.socket import handler as room_socket
from rigs.cluster import build_across, meet_across, owners
from rigs.outages import query
from rigs.play import online, pass_objective
from rigs.servers import ThreadServer
from rigs.sound_client import assert_sound_passes
from rigs.waiting import PATIENCE, eventually


def open_socket(server, player, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return connect(
        f"ws{server.url.removeprefix('http')}/ws/{player.code}",
        additional_headers={"authorization": f"Bearer {player.token}", **headers},
        proxy=None,
        open_timeout=PATIENCE,
    )


def hop_to(server, player, **changes):
    services = server.app.state.services
    real = {"secret": services.rooms.secret, "owner": services.database.node, "route": player.code}
    return ForwardProof(
        **real | {"token": player.token, "address": "192.0.2.1", "nonce": "1"} | changes
    )


def test_builders_on_different_processes_play_together(peer):
    one, other = peer(), peer(public_url="https://example.org/boca")
    ada, ben = build_across(one, other)
    pass_objective(ben, ada)
    ben.do("chat", text="Well done")
    assert ada.receive("chat")["text"] == "Well done"
    assert ada.match["scores"] == ben.match["scores"] == {ada.id: 1, ben.id: 1}
    assert owners(one) == [one.url]
    assert other.app.state.services.rooms.loaded == 0
    ben.drop()
    ada.wait_for(lambda state: online(state) == [ada.id])


def test_sound_passes_between_processes(peer):
    assert_sound_passes(*meet_across(peer(), peer(public_url="https://example.org/boca")))


def test_a_piped_socket_is_treated_as_a_direct_one(peer, monkeypatch):
    one, other = peer(), peer()
    ada, ben = meet_across(one, other)
    ben.socket.send(b"\x00")
    assert ben.receive("error")["code"] == "malformed"
    cleo = other.player("Cleo").join(ada.code, watch=True)
    assert [watcher["id"] for watcher in ada.state["watchers"]] == [cleo.id]
    ada.do("kick", player=cleo.id)
    assert cleo.close_code() == 4403
    assert (cleo.open_socket()["code"], cleo.close_code()) == ("removed", 4403)

    addresses, find_room = {}, room_socket.find_room

    async def note_address(socket, typed):
        addresses[socket.app] = socket.client.host
        return await find_room(socket, typed)

    monkeypatch.setattr(room_socket, "find_room", note_address)

    def refusal(server, **headers):
        with open_socket(server, cleo, x_forwarded_for="192.0.2.7", **headers) as socket:
            return json.loads(socket.recv(PATIENCE))["message"]

    piped = refusal(other, accept_language="de")
    assert addresses == {one.app: "192.0.2.7", other.app: "192.0.2.7"}
    assert piped == refusal(one, accept_language="de") != refusal(one)


def test_a_hop_needs_the_secret_and_is_never_made_twice(peer):
    one, other = peer(), peer()
    ada, ben = meet_across(one, other)
    genuine = hop_to(one, ben)
    with open_socket(one, ben, laboca_hop=genuine.request) as socket:
        assert socket.response.headers[HEADER] == genuine.answer
    for wrong in (
        "",
        "nonsense",
        genuine.request.replace("192.0.2.1", "192.0.2.2"),
        hop_to(one, ben, secret=b"another").request,
        hop_to(one, ben, route="ANOTHERROOM0").request,
        hop_to(one, ada).request,
        hop_to(other, ben).request,
    ):
        with pytest.raises(InvalidStatus, match="403"), open_socket(one, ben, laboca_hop=wrong):
            pass
    with open_socket(other, ben, laboca_hop=hop_to(other, ben).request) as socket:
        with pytest.raises(ConnectionClosed):
            socket.recv(PATIENCE)
        assert socket.close_code == 1013


def test_sqlite_has_no_secret_and_takes_no_hop(tmp_path):
    with ThreadServer(database_url=f"sqlite:///{tmp_path}/laboca.db") as server:
        ada = server.player("Ada")
        ada.join(ada.create_room())
        request = hop_to(server, ada).request
        with pytest.raises(InvalidStatus), open_socket(server, ada, laboca_hop=request):
            pass


def test_an_owner_that_does_not_know_the_secret_is_not_believed(peer, monkeypatch):
    monkeypatch.setattr(forwarding, "_PATIENCE_SECONDS", 0.5)
    one, other = peer(), peer()
    _, ben = meet_across(one, other)
    answers = iter(range(1000))
    monkeypatch.setattr(ForwardProof, "answer", property(lambda _: str(next(answers))))
    assert ben.open_socket()["code"] == "room_unreachable"


def test_without_node_urls_a_room_still_has_one_owner(peer, monkeypatch, caplog):
    monkeypatch.setattr(forwarding, "_PATIENCE_SECONDS", 0.5)
    one, other = peer(node_url=None), peer(node_url=None)
    ada, ben = one.player("Ada"), other.player("Ben")
    ada.join(ada.create_room())
    assert (ben.open_socket(ada.code)["code"], ben.close_code()) == ("room_unreachable", 1013)
    assert "LABOCA_NODE_URL" in caplog.text
    ada.do("lock", locked=False)
    one.stop()
    assert len(ben.join().state["players"]) == 2


def test_a_socket_that_waits_for_its_room_keeps_its_commands(peer, monkeypatch):
    monkeypatch.setattr(forwarding, "_PATIENCE_SECONDS", 10 * PATIENCE)
    one, other = peer(node_url=None), peer(node_url=None)
    ada, ben = one.player("Ada"), other.player("Ben")
    ben.code = ada.join(ada.create_room()).code
    with open_socket(other, ben) as ben.socket:
        for command_id in "ab":
            ben.socket.send(json.dumps({"type": "ping", "id": command_id}))
        one.stop()
        assert [ben.receive("ack")["id"] for _ in "ab"] == ["a", "b"]
        assert [player["name"] for player in ben.state["players"]] == ["Ada", "Ben"]


def test_a_rename_a_sign_out_and_a_deletion_reach_the_other_process(peer):
    one, other = peer(), peer()
    ada, ben = meet_across(one, other)
    ben.do("chat", text="Hello")
    ben.http.patch("/api/players/me", json={"name": "Benito"}).raise_for_status()
    ada.wait_for(lambda state: state["labels"][ben.id] == "Benito")

    # Ben's old device is on the owner itself, and his new one asks the other process.
    ben.server = one
    ben.join()
    key = ben.http.post("/api/players/me/recovery-key").json()["key"]
    with httpx.Client(base_url=other.url, timeout=PATIENCE, trust_env=False) as device:
        device.post("/api/sign-in", json={"key": key}).raise_for_status()
        device.delete("/api/players/me/devices").raise_for_status()
        assert ben.close_code() == 4401
        device.delete("/api/players/me").raise_for_status()
    assert ada.wait_for(lambda state: len(state["players"]) == 1)["chat"] == []
    eventually(lambda: query(one, "SELECT * FROM notices") == [])


def test_a_bot_plays_on_the_owner_for_someone_who_is_piped(peer):
    one, other = peer(), peer()
    ada, ben = meet_across(one, other)
    ada.do("leave")
    for command in ("add_bot", "start", "ready"):
        ben.do(command)
    ben.wait_for(lambda state: state["match"]["turn"]["phase"] != "waiting")
    assert owners(one) == [one.url]
