"""Safari's engine, with a Chromium at the other side of the table."""

import pytest
from selenium.webdriver import ActionChains, Keys

from rigs.play import gather, start_building
from rigs.tab import SCREENSHOTS
from rigs.voice import PITCHES, heard, hum, humming, press_join
from rigs.waiting import eventually
from rigs.webkit import launched_webkit
from tests.browser.building import buttons_of, confirm, recipe, solve_for

# Selenium's own driver for WebKitGTK causes it.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def webkit(tmp_path):
    with launched_webkit(tmp_path) as driver:
        yield driver


def open_room(webkit, player):
    webkit.get(f"{player.server.url}/healthz")
    webkit.add_cookie({"name": "laboca", "value": player.token})
    webkit.get(f"{player.server.url}/r/{player.code}")


def test_an_objective_is_passed_and_replayed_in_webkit(server, enter, webkit):
    ada, ben = start_building(server, level="hard")
    partner = enter(ben)
    open_room(webkit, ada)

    def find(selector):
        return webkit.find_element("css selector", selector)

    building = solve_for(partner, ada, ben)
    for index, (block, cells) in enumerate(building.items()):
        how = recipe(partner, block, cells)
        *clicked, last = buttons_of(how)
        for selector in clicked:
            find(f"{selector}:enabled").click()
        start, square = find(f"{last}:enabled"), find(f'.plan [data-square="{how.x},{how.y}"]')
        if index % 2:
            start.click()
            square.click()
        else:
            mouse = ActionChains(webkit, duration=0).click_and_hold(start)
            mouse.move_to_element(find(".stage")).move_to_element(square).release().perform()
        find(f".tile.placed[data-block={block}]")

    def cubes(scene):
        return len(webkit.find_elements("css selector", f"{scene} .cube.solid"))

    built = sum(map(len, building.values()))
    SCREENSHOTS.mkdir(exist_ok=True)
    webkit.save_screenshot(SCREENSHOTS / "webkit.png")
    assert not find("#unsupported").is_displayed()
    find(".actions .done").click()
    confirm(ben)
    eventually(lambda: "★ 1" in find("#score").text)

    ada.do("finish")
    webkit.get(f"{server.url}/matches/{ada.match['id']}/turns/1")
    eventually(lambda: "A new card is dealt." in find("main").text)
    ActionChains(webkit).send_keys(Keys.ARROW_RIGHT * 11).perform()
    eventually(lambda: cubes("#scene") == built)


def test_webkit_which_has_no_webrtc_talks_with_chromium_through_our_server(server, enter, tmp_path):
    ada, ben = gather(server)
    partner = enter(ben)
    hum(partner, PITCHES[1])
    press_join(partner)

    with launched_webkit(tmp_path) as webkit:
        open_room(webkit, ada)
        webkit.execute_script(humming(PITCHES[0]))
        webkit.find_element("xpath", "//button[.='Join voice']").click()
        eventually(lambda: heard(partner) == [PITCHES[0]])
        eventually(lambda: webkit.execute_script("return tones.heard()") == [PITCHES[1]])
        webkit.find_element("css selector", ".voicer.speaking[data-path=relayed]")


def test_a_guest_comes_in_by_the_door_in_webkit(server, webkit):
    (ada,) = gather(server, 1)
    webkit.get(f"{server.url}/r/{ada.code}")
    webkit.find_element("css selector", "[data-arrived] #name").send_keys("Ben", Keys.ENTER)
    assert ada.wait_for(lambda state: len(state["players"]) == 2)["players"][1]["name"] == "Ben"
