"""A lasting address: by a stand-in for Tailscale, or the owner's own."""

import pytest

from rigs.owner import lasting_becomes, make_owner, news
from rigs.tailscale import ALLOW, NAME, serving

LASTING = "/api/owner/lasting"
FUNNEL = f"https://{NAME}"


@pytest.fixture
def ada(tailscale, server):
    return make_owner(server.player("Ada"))


def invitation(player):
    return player.http.post("/api/rooms").json()["url"].partition("/r/")[0]


@pytest.mark.parametrize("waits", [True, False])
def test_each_step_goes_on_by_itself_once_the_owner_has_done_it(ada, tailscale, server, waits):
    for _ in range(2):
        ada.http.put(LASTING).raise_for_status()
    lasting_becomes(ada, "missing")
    tailscale.install(backend="NeedsLogin", allowed=False, waits=waits, operator=False)
    lasting_becomes(ada, "signed_out")
    tailscale.change(backend="Running")
    assert lasting_becomes(ada, "allowing")["link"] == ALLOW
    tailscale.change(allowed=True)
    lasting_becomes(ada, "denied")
    assert invitation(ada) == server.url
    tailscale.change(operator=True)
    assert lasting_becomes(ada, "open")["address"] == invitation(ada) == FUNNEL
    assert [*tailscale.funnels.values()] == [(443, server.url)]
    assert "manifest" in ada.http.get("/").text


def test_it_comes_back_after_a_restart_on_any_port_until_it_is_turned_off(ada, tailscale, server):
    tailscale.install()
    ada.http.put(LASTING)
    lasting_becomes(ada, "open")
    server.stop()
    assert tailscale.funnels == {}
    tailscale.change(backend=None)
    server.port = 0
    server.start()
    ada.http.base_url = server.url
    lasting_becomes(ada, "signed_out")
    tailscale.change(backend="Running")
    lasting_becomes(ada, "open")
    assert [*tailscale.funnels.values()] == [(443, server.url)]

    assert ada.http.delete(LASTING).json()["phase"] == "off"
    assert (tailscale.funnels, invitation(ada)) == ({}, server.url)
    server.restart()
    assert news(ada)["lasting"]["phase"] == "off"


def test_what_else_the_owner_serves_is_left_alone_and_the_address_stays(ada, tailscale, server):
    tailscale.install(served=serving(443, "http://127.0.0.1:3000"), slow=True)
    assert ada.http.put(LASTING).json()["phase"] == "starting"
    tailscale.change(slow=False)
    assert lasting_becomes(ada, "open")["address"] == f"{FUNNEL}:8443"
    server.stop()
    tailscale.change(served=serving(8443, "http://127.0.0.1:3000"))
    server.start()
    lasting_becomes(ada, "taken")
    tailscale.change(served={})
    assert lasting_becomes(ada, "open")["address"] == f"{FUNNEL}:8443"


def test_a_funnel_that_the_owner_set_up_for_this_port_is_taken_over(ada, tailscale, server):
    tailscale.install(served=serving(443, server.url, funnel=True))
    ada.http.put(LASTING)
    assert lasting_becomes(ada, "own")["address"] == FUNNEL
    assert tailscale.funnels == {}


@pytest.mark.parametrize("typed", [" Boca.Example.org ", "https://boca.example.org/"])
def test_an_own_address_is_used_and_remembered(ada, server, typed):
    ada.http.put(LASTING, json={"address": typed}).raise_for_status()
    server.restart()
    assert invitation(ada) == "https://boca.example.org"
    assert news(ada)["lasting"]["port"] == server.port


@pytest.mark.parametrize(
    "typed",
    ["", "boca", "localhost:8000", "a.org/boca", 'a.org"', "ftp://a.org", "a-b.trycloudflare.com"],
)
def test_what_is_no_such_address_is_refused(ada, typed):
    assert ada.http.put(LASTING, json={"address": typed}).status_code == 422
    assert news(ada)["lasting"]["phase"] == "off"


def test_only_an_owner_chooses_and_not_beside_the_setting(serve):
    server = serve(public_url="https://boca.example")
    assert server.player("Ben").http.put(LASTING).status_code == 403
    ada = make_owner(server.player("Ada"))
    assert (ada.http.put(LASTING).status_code, news(ada)["lasting"]) == (409, None)
