"""The lobby as the home page makes it: one decision, and the people who arrive."""

import re

import pytest
from playwright.sync_api import expect

from rigs.play import NAMES
from rigs.tab import LOW_PHONE, LOW_PHONE_ON_ITS_SIDE, PHONE

CHOSEN = ".offer[aria-pressed=true]"

# Keeps what the page sends until `release()`, as a slow link would.
HOLD_SENDS = """() => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)); };
  window.release = () => { WebSocket.prototype.send = send; for (const go of held) go(); };
}"""


@pytest.fixture
def host(server, visit):
    tab = visit(server.url, screen=PHONE)
    tab.give_name("Ada")
    return tab


def arrive(server, host, *names):
    code = host("#room").get_attribute("data-code")
    players = [server.player(name).join(code) for name in names]
    host.shows(names[-1], ".who")
    return players


def test_the_format_follows_who_is_here_and_the_rulebook_is_one_press_away(server, host, enter):
    (ben,) = arrive(server, host, "Ben")
    host.hears("Welcome, Ben")
    host.shows(re.compile(r"Quick match\s+up to 9 min"), CHOSEN)
    expect(host.button("Start the match")).to_be_in_viewport(ratio=1)
    host.screenshot("lobby-two")
    arrive(server, host, *NAMES[2:4])
    host.shows("Race", CHOSEN)
    for screen in (LOW_PHONE_ON_ITS_SIDE, LOW_PHONE):
        host.page.set_viewport_size(screen.size)
        for part in (CHOSEN, ".next > .start"):
            expect(host(part)).to_be_in_viewport(ratio=1)
        assert not host.overlap(CHOSEN, ".next > .start")
    guest = enter(ben)
    guest.shows("Race", ".offers")
    host.screenshot("lobby-four")
    guest.screenshot("lobby-guest")
    assert host.accessibility_faults() == []
    chosen = {name for name, value in ben.state["settings"].items() if value in (True, "few")}
    assert chosen == {"calls", "together", "same_cards", "onlookers", "warm_up"}
    host.press(re.compile("^Rulebook"))
    guest.shows("Rulebook", ".offers")
    assert (ben.state["settings"]["together"], ben.state["plan"]["minutes"]) == (False, 25)


def test_quick_changes_all_hold_and_a_double_tap_starts_once(server, host):
    ben, *_ = arrive(server, host, *NAMES[1:4])
    host.page.get_by_text("Custom").tap()
    host.page.evaluate(HOLD_SENDS)
    host.press(re.compile("^Party"), "20 min", re.compile("^Hard"))
    host.page.get_by_label("Mark wrong squares").tap()
    host.page.evaluate("release()")
    state = ben.wait_for(lambda state: state["settings"]["hints"])
    assert (state["settings"]["rules"], state["settings"]["level"]) == ("party", "hard")
    assert state["plan"]["minutes"] in range(17, 21)
    host.shows(re.compile(r"Party\s+up to 20 min"), CHOSEN)
    host.screenshot("lobby-settings")

    host.page.evaluate(HOLD_SENDS)
    host.press("Start the match", "Start the match")
    host.page.evaluate("release()")
    host.press("I'm ready")
    ben.wait_for(lambda state: state["match"]["tables"][0]["ready"])
    assert "A match is running" not in host("body").inner_text()


def test_a_newcomer_gets_a_look_of_their_own_and_can_change_it(server, host, enter):
    (namesake,) = arrive(server, host, "Ada")
    guest = enter(namesake)
    state = namesake.wait_for(lambda state: all(x["chosen"] for x in state["looks"].values()))
    for part in ("colour", "emblem"):
        assert len({look[part] for look in state["looks"].values()}) == 2
    guest.press("Colour and emblem", "Violet", "Anchor")
    guest.screenshot("look")
    guest.press("Save")
    shown = ".badge.look-violet use[href='#emblem-anchor']"
    expect(host(f'[data-person="{namesake.id}"] {shown}')).to_be_attached()
    guest.page.goto(f"{server.url}/me")
    expect(guest(f"h1 {shown}")).to_be_attached()
