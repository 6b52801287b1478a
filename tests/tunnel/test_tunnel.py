"""The owner opens and closes the tunnel while the server runs. The program is a stand-in."""

import re

import psutil
import pytest

from rigs.cloudflared import LOST, REGISTERED, RETRYING, address
from rigs.owner import make_owner, news, tunnel_becomes
from rigs.waiting import eventually

TUNNEL = "/api/owner/tunnel"


@pytest.fixture
def ada(cloudflared, server):
    return make_owner(server.player("Ada"))


def open_tunnel(owner):
    owner.http.put(TUNNEL).raise_for_status()
    return wait_out_the_name(owner)


def wait_out_the_name(owner):
    tunnel_becomes(owner, "naming")
    owner.server.time.advance(20)
    return news(owner)["tunnel"]


def next_start(cloudflared, server, count):
    """It follows a pause, which begins when the server has seen the last one end."""
    eventually(lambda: server.time.advance(0.25) or len(cloudflared.starts) == count)


def invitation(player):
    return player.http.post("/api/rooms").json()["url"].partition("/r/")[0]


def test_the_address_is_given_out_only_once_it_works(ada, cloudflared, server):
    cloudflared.install().plan("slow")
    assert [ada.http.put(TUNNEL).json()["phase"] for _ in range(2)] == ["connecting"] * 2
    (start,) = eventually(lambda: cloudflared.starts)
    assert start | {"pid": 0} == {
        "pid": 0,
        "command": "tunnel",
        "url": server.url,
        "config": "",
        "protocol": "http2",
        "proxy_keepalive_timeout": "4s",
        "no_autoupdate": True,
    }
    server.time.advance(40)
    assert (news(ada)["tunnel"]["address"], invitation(ada)) == (None, server.url)

    cloudflared.say(*["INF " + "chatter " * 9] * 5000, REGISTERED)
    tunnel_becomes(ada, "naming")
    server.time.advance(19)
    assert [news(ada)["tunnel"][name] for name in ("address", "wait_ms")] == [None, 1000]
    server.time.advance(1)
    assert (news(ada)["tunnel"]["phase"], invitation(ada)) == ("open", address(1))

    assert ada.http.delete(TUNNEL).json()["phase"] == "off"
    assert not psutil.pid_exists(start["pid"])
    assert invitation(ada) == server.url


def test_a_friend_through_the_tunnel_gets_a_secure_cookie_and_the_owner_a_plain_one(
    ada, cloudflared
):
    cloudflared.install()
    open_tunnel(ada)
    tunnelled = {"host": address(1).removeprefix("https://"), "origin": address(1)}
    for headers, secure in [(tunnelled, True), ({}, False)]:
        made = ada.http.post("/api/players", json={"name": "Ben"}, headers=headers)
        assert ("Secure" in made.headers["set-cookie"]) is secure


@pytest.mark.parametrize(
    ("setting", "shared"),
    [
        ({}, ["stun:stun.cloudflare.com:3478"]),
        ({"ice_servers": "none"}, []),
        ({"ice_servers": "stun:own.example"}, ["stun:own.example"]),
    ],
)
def test_sharing_brings_cloudflares_stun_server_unless_the_owner_chose(
    cloudflared, serve, setting, shared
):
    ada = make_owner(serve(**setting).player("Ada"))

    def offered():
        ada.join(ada.create_room()).do("voice", on=True)
        joined = [frame for frame in ada.frames if frame["type"] == "voice_joined"][-1]
        return [one["urls"] for one in joined["ice_servers"]]

    assert offered() == (shared if setting else [])
    cloudflared.install()
    open_tunnel(ada)
    assert offered() == shared


def test_a_missing_program_is_explained_and_found_once_it_is_installed(ada, cloudflared):
    state = ada.http.put(TUNNEL).json()
    assert state["phase"] == "missing"
    assert state["installation"]["download"].startswith(
        "https://github.com/cloudflare/cloudflared/"
    )
    cloudflared.install()
    assert open_tunnel(ada)["address"] == address(1)


def test_a_start_that_fails_says_why_and_can_be_tried_again(ada, cloudflared):
    cloudflared.install().plan("offline")
    ada.http.put(TUNNEL)
    failed = tunnel_becomes(ada, "failed")
    assert (failed["address"], bool(re.search("no such host$", failed["problem"]))) == (None, True)
    assert open_tunnel(ada)["address"] == address(2)


@pytest.mark.parametrize("plan", ["silent", "slow"])
def test_a_program_that_never_connects_is_given_up_on(ada, cloudflared, server, plan):
    cloudflared.install().plan(plan)
    ada.http.put(TUNNEL)
    (start,) = eventually(lambda: cloudflared.starts)
    eventually(lambda: server.time.advance(45) or news(ada)["tunnel"]["phase"] == "failed")
    assert not psutil.pid_exists(start["pid"])


def test_a_tunnel_that_dies_is_started_again_and_the_new_address_is_told(ada, cloudflared, server):
    cloudflared.install().plan("works", "offline", "slow")
    open_tunnel(ada)
    cloudflared.crash()
    assert tunnel_becomes(ada, "reconnecting")["address"] is None
    next_start(cloudflared, server, 3)
    cloudflared.say(REGISTERED)
    state = wait_out_the_name(ada)
    assert (state["address"], state["replaces"]) == (address(3), address(1))


def test_a_lost_connection_shows_and_one_that_stays_lost_is_replaced(ada, cloudflared, server):
    cloudflared.install()
    open_tunnel(ada)
    cloudflared.say(LOST, RETRYING)
    tunnel_becomes(ada, "reconnecting")
    server.time.advance(350)
    cloudflared.say(REGISTERED)
    assert tunnel_becomes(ada, "open")["replaces"] is None
    server.time.advance(60)
    assert news(ada)["tunnel"]["address"] == address(1)

    cloudflared.say(LOST)
    tunnel_becomes(ada, "reconnecting")
    server.time.advance(360)
    eventually(lambda: server.time.advance(1) or news(ada)["tunnel"]["address"] == address(2))


def test_a_program_that_will_not_stop_is_killed_with_the_server(ada, cloudflared, server):
    cloudflared.install().plan("stubborn")
    open_tunnel(ada)
    server.restart()
    eventually(lambda: not psutil.pid_exists(cloudflared.starts[0]["pid"]))


def test_a_server_with_an_address_of_its_own_opens_no_tunnel(cloudflared, serve):
    ada = make_owner(serve(public_url="https://boca.example").player("Ada"))
    cloudflared.install()
    assert (ada.http.put(TUNNEL).status_code, news(ada)["tunnel"]) == (409, None)
