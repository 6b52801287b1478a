"""Poor connections, iPhones and other regions."""

import pytest
from playwright.sync_api import expect

from rigs.play import start_match
from rigs.tab import PHONE
from rigs.waiting import eventually
from tests.web.history.steps import train

# As WebKit: refused until the page has been touched.
WAKE_LOCK = """
window.locks = [];
let touched = false;
addEventListener("pointerdown", () => (touched = true));
Object.defineProperty(navigator, "wakeLock", { value: {
  async request() {
    locks.push(touched);
    if (!touched) throw new DOMException("", "NotAllowedError");
    return { released: false, release() {} };
  },
}});
"""


@pytest.mark.parametrize("file", ["pages/welcome.js", "pages/welcome.css"])
def test_a_page_whose_file_fails_once_loads_again_by_itself(server, visit, file):
    tab, loads = visit("about:blank"), []

    def refuse_at_first(route):
        route.fulfill(status=429) if len(loads) < 2 else route.continue_()

    tab.page.on("request", lambda request: request.is_navigation_request() and loads.append(1))
    tab.page.route(f"**/{file}", refuse_at_first)
    tab.page.goto(server.url)
    eventually(lambda: tab.page.wait_for_timeout(20) or len(loads) == 2)
    expect(tab(".example .cube").first).to_be_attached()
    expect(tab("#not-loaded")).to_be_hidden()


def test_a_page_whose_file_keeps_failing_says_so(server, visit):
    tab = visit("about:blank")
    tab.page.route("**/pages/welcome.js", lambda route: route.fulfill(status=429))
    tab.page.goto(server.url)
    expect(tab("#not-loaded")).to_be_visible()


def test_the_screen_is_kept_on_from_the_first_press_if_it_was_refused_before(server, enter):
    tab = enter(start_match(server)[1], PHONE, script=WAKE_LOCK)
    tab.press("I'm ready", "Menu")
    assert tab.page.evaluate("locks") == [False, True]


@pytest.mark.parametrize(
    ("region", "language", "separator"),
    [("de-DE", "en", ";"), ("es-MX", "es", ","), ("de-CH", "de", ";"), ("en-GB", "it", ",")],
)
def test_the_spreadsheets_separator_follows_the_region(server, visit, region, language, separator):
    ada = server.player("Ada")
    train(ada, server.player("Ben"))
    tab = visit(f"{server.url}/history?level=easy&lang={language}", ada, locale=region)
    expect(tab("#spreadsheet[href*=separator]")).to_be_attached()
    text = ada.http.get(tab("#spreadsheet").get_attribute("href")).text
    assert (text.lstrip("\ufeff")[:6], len(text.splitlines())) == (f"match{separator}", 2)
