"""An objective in Firefox, through Marionette, with a Chromium at the other side of the table."""

import pytest
from marionette_driver.marionette import Marionette

from rigs.play import gather, start_building
from rigs.ports import free_port
from rigs.programs import require_program
from rigs.tab import SCREENSHOTS
from rigs.waiting import PATIENCE, eventually
from tests.browser.building import buttons_of, confirm, recipe, solve_for


@pytest.fixture
def firefox(tmp_path):
    driver = Marionette(
        bin=require_program("firefox-esr"),
        port=free_port(),
        headless=True,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.timeout.implicit = PATIENCE
        driver.set_window_rect(width=1280, height=800)
        yield driver
    finally:
        driver.cleanup()


def test_an_objective_is_passed_in_firefox(server, enter, firefox):
    ada, ben = start_building(server, level="hard")
    partner = enter(ben)
    firefox.navigate(server.url)
    firefox.add_cookie({"name": "laboca", "value": ada.token})
    firefox.navigate(f"{server.url}/r/{ada.code}")

    def find(selector):
        return firefox.find_element("css selector", selector)

    for index, (block, cells) in enumerate(solve_for(partner, ada, ben).items()):
        how = recipe(partner, block, cells)
        *clicked, last = buttons_of(how)
        for selector in clicked:
            find(f"{selector}:enabled").click()
        start, square = find(f"{last}:enabled"), find(f'.plan [data-square="{how.x},{how.y}"]')
        if index % 2:
            start.click()
            square.click()
        else:
            mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
            mouse.pointer_move(0, 0, origin=start).pointer_down()
            mouse.pointer_move(0, 0, origin=find(".stage")).pointer_move(0, 0, origin=square)
            mouse.pointer_up().perform()
        find(f".tile.placed[data-block={block}]")

    SCREENSHOTS.mkdir(exist_ok=True)
    (SCREENSHOTS / "firefox.png").write_bytes(firefox.screenshot(format="binary"))
    assert not find("#unsupported").is_displayed()
    find(".actions .done").click()
    confirm(ben)
    eventually(lambda: "★ 1" in find("#score").text)
    partner.shows("★ 1", "#score")


def test_a_guest_comes_in_by_the_door_in_firefox(server, firefox):
    (ada,) = gather(server, 1)
    firefox.navigate(f"{server.url}/r/{ada.code}")
    firefox.find_element("css selector", "#name").send_keys("Ben")
    firefox.find_element("css selector", ".door .primary").click()
    assert ada.wait_for(lambda state: len(state["players"]) == 2)["players"][1]["name"] == "Ben"
