"""Voice through our own server, and what a page shows and keeps of the call."""

import re

import pytest
from playwright.sync_api import expect

from rigs.play import gather, start_building
from rigs.tab import LAPTOP, Screen
from rigs.voice import PITCHES, hear_each_other, heard, hum, press_join, talk
from rigs.waiting import eventually

NO_WEBRTC = "delete window.RTCPeerConnection;"
NO_OPUS = "delete window.AudioEncoder;"
COUNT_PACKETS = """
window.packets = 0;
window.WebSocket = class extends WebSocket {
  send(frame) {
    packets += typeof frame !== "string";
    super.send(frame);
  }
};
"""
# As a browser whose autoplay policy wants a touch, which Playwright's Chromium never does.
WANTS_A_TOUCH = """
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    this.suspend();
  }
};
"""


def paths(tab):
    return tab(".voicer[data-path]").evaluate_all("all => all.map(one => one.dataset.path)")


def stops_sending(tab):
    script = """async () => {
      const before = packets;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return packets === before;
    }"""
    return eventually(lambda: tab.page.evaluate(script))


def voices(player):
    return {voice["player"]: voice["muted"] for voice in player.state["voices"]}


def test_each_pair_takes_its_own_path_and_only_needed_sound_is_sent(server, enter):
    players = gather(server, 3)
    ada, ben = (enter(player, script=COUNT_PACKETS) for player in players[:2])
    talk(ada, ben)
    eventually(lambda: paths(ada) == paths(ben) == ["direct"])
    stops_sending(ada)

    cleo = enter(players[2], script=NO_WEBRTC + COUNT_PACKETS)
    hum(cleo, PITCHES[2])
    press_join(cleo)
    hear_each_other(ada, ben, cleo)
    assert (paths(ada), paths(cleo)) == (["direct", "relayed"], ["relayed", "relayed"])

    cleo.page.evaluate("tones.setHumming(false)")
    stops_sending(cleo)
    eventually(lambda: heard(ada) == [PITCHES[1]])
    cleo.page.evaluate("tones.setHumming(true)")
    server.restart()
    eventually(lambda: len(voices(players[0].join())) == 3)
    hear_each_other(ada, ben, cleo)


def test_browsers_with_no_path_in_common_say_so(server, enter):
    players = gather(server, 3)
    ada, ben = enter(players[0], script=NO_WEBRTC), enter(players[1], script=NO_OPUS)
    for tab in (ada, ben):
        hum(tab, PITCHES[0])
        press_join(tab)
    ada.shows("Voice can't reach Ben", ".problems")
    ben.shows("Voice can't reach Ada", ".problems")
    cleo = enter(players[2], script=NO_WEBRTC + NO_OPUS)
    cleo.press("Join voice")
    cleo.shows("This browser can't make voice calls.")


def test_a_sound_socket_that_is_turned_away_is_explained(server, enter):
    player, partner = gather(server)
    partner.do("voice", on=True, relay=True, no_webrtc=True)
    ada = enter(player, permissions=["microphone"])
    ada.page.route_web_socket(re.compile("/sound"), lambda socket: socket.close(code=4403))
    ada.page.reload()
    press_join(ada)
    ada.shows("Voice can't reach Ben", ".problems")


def test_the_partners_voice_shows_at_the_table_and_survives_a_reload(server, enter):
    players = start_building(server)
    ada, ben = enter(players[0]), enter(players[1], script=NO_WEBRTC)
    status = ada(".partner-voice")
    expect(status).to_have_count(0)
    hum(ada, PITCHES[0])
    press_join(ada)
    expect(status).to_have_accessible_name("Ben is not in voice")
    hum(ben, PITCHES[1])
    press_join(ben)
    expect(status).to_have_accessible_name("Ben is speaking")
    expect(ada(".portrait")).to_have_css("outline-style", "solid")
    for screen in (Screen(360, 560), Screen(740, 300), LAPTOP):
        ada.page.set_viewport_size(screen.size)
        ada.screenshot(f"voice-table-{screen.width}")
        expect(status).to_be_in_viewport(ratio=1)
        assert not ada.overlap(".partner-voice", "#clock")
    ben.page.evaluate("tones.setHumming(false)")
    expect(status).to_have_accessible_name("Ben is in voice")

    ben.press("Mute")
    expect(status).to_have_accessible_name("Ben is muted")
    ben.page.reload()
    expect(ben.button("Unmute")).to_be_visible()
    eventually(lambda: heard(ben) == [PITCHES[0]])
    assert voices(players[0]) == {players[0].id: False, players[1].id: True}
    ben.press("Unmute")
    hear_each_other(ada, ben)

    ben.press("Menu")
    ben("dialog a[lang=de]").click()
    expect(ben("html[lang=de] #microphone[data-voice=live]")).to_be_visible()
    hear_each_other(ada, ben)


def test_two_presses_open_one_microphone(server, enter):
    player, _ = gather(server)
    ada = enter(player, permissions=["microphone"])
    ada.page.evaluate("""() => {
      const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      const allowed = new Promise((resolve) => (window.allow = resolve));
      window.asked = 0;
      navigator.mediaDevices.getUserMedia = (wishes) => (asked++, allowed.then(() => ask(wishes)));
    }""")
    ada.press("Join voice", "Join voice")
    ada.shows("Waiting for the microphone…")
    ada.page.evaluate("allow()")
    expect(ada(".voicer")).to_have_count(1)
    assert ada.page.evaluate("asked") == 1


@pytest.mark.parametrize("meanwhile", ["left", "another tab", "much later"])
def test_a_page_that_comes_back_does_not_always_rejoin(server, enter, meanwhile):
    player, _ = gather(server)
    ada = enter(player, permissions=["microphone"])
    press_join(ada)
    eventually(lambda: voices(player))
    if meanwhile == "left":
        ada.press("Leave voice")
    ada.page.goto(f"{server.url}/healthz")
    eventually(lambda: not voices(player))
    if meanwhile == "another tab":
        player.do("voice", on=True)
    if meanwhile == "much later":
        ada.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 61_000; }")
    ada.page.goto(f"{server.url}/r/{player.code}")
    expect(ada.button("Join voice")).to_be_visible()
    # Rejoining begins as the lobby is first drawn, and shows one or the other from then on.
    assert not ada("text=/Waiting for the microphone|Leave voice/").count()


def test_a_reload_says_what_the_browser_wants_before_voice_goes_on(server, enter):
    ada = enter(start_building(server)[0], permissions=["microphone"])
    press_join(ada)
    ada.page.add_init_script(WANTS_A_TOUCH)
    ada.page.reload()
    ada.shows("Tap anywhere to turn on the sound of the call.", "#toasts")
    ada.press("Menu", "Voice")
    expect(ada.button("Leave voice")).to_be_visible()
    expect(ada(".problems")).to_be_empty()

    ada.page.add_init_script("""navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"))""")
    ada.page.reload()
    ada.shows("The microphone was not allowed.", "#toasts")
