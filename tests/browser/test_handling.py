"""The feel of the controls: slips, second fingers, and a partner who moves meanwhile."""

import json
import os
import subprocess
import sys

from playwright.sync_api import expect

from rigs.play import agree, build, say_done, start_building
from rigs.servers import REPOSITORY
from rigs.tab import LOW_PHONE, PHONE, PHONE_ON_ITS_SIDE
from tests.browser.building import FINGER_CLEARANCE, board_becomes, put, wait_for_block

VIEWPORT = "[scrollX, scrollY, visualViewport.scale, visualViewport.pageTop]"
RECORD_VIBRATIONS = "window.vibrations = 0; navigator.vibrate = () => ++vibrations"


def by(point, dx, dy):
    return point[0] + dx, point[1] + dy


def under(point):
    return by(point, 0, FINGER_CLEARANCE)


def test_touch_survives_slips_second_fingers_and_turning_the_phone(server, enter):
    ada, _ = start_building(server, level="hard")
    tab = enter(ada, PHONE)

    for start in (tab.middle("#own-title"), (2, 400), tab.middle("#clock")):
        tab.drag(start, by(start, 10, 200))
    tab.fingers("Start", (150, 330), (200, 380))
    tab.fingers("Move", (60, 280), (300, 450))
    tab.fingers("End")
    assert tab.page.evaluate(VIEWPORT) == [0, 0, 1, 0]
    tab.press("Eye level", "Eye level")

    # A tap that wobbles picks up, or drops where it began, and no more.
    tab.drag(tab.tile("grey"), by(tab.tile("grey"), 3, -14))
    expect(tab(".tile[data-block=grey]")).to_have_attribute("aria-pressed", "true")
    tab.drag(tab.square(0, 0), by(tab.square(0, 0), 9, 4))
    board_becomes(ada, grey=[(0, 0, 0)])

    # A placed block goes as far as the finger does, in either view.
    tab.drag(tab.square(0, 0), tab.square(1, 0))
    board_becomes(ada, grey=[(1, 0, 0)])
    tab.drag(tab.spot(1.5, 0.5, 1), tab.spot(3.5, 0.5, 1))
    board_becomes(ada, grey=[(3, 0, 0)])

    # The finger is clear of what it carries, and a second one turns the block or is ignored.
    finger = under(tab.spot(0.5, 1.5, 0))
    tab.grab(tab.tile("yellow"))
    tab.move(finger)
    for second in (tab.tile("red"), tab.middle('[data-turn="2"]')):
        tab.fingers("Start", finger, second)
        tab.fingers("End", None, second)
    tab.screenshot("touch-dragging")
    tab.release()
    placed = {"grey": [(3, 0, 0)], "yellow": [(0, 1, 0), (0, 1, 1), (0, 1, 2)]}
    board_becomes(ada, **placed)

    # Going on upward never brings the block back to a nearer row.
    tab.drag(tab.tile("white"), tab.square(2, 2))
    placed["white"] = [(2, 3, 0)]
    board_becomes(ada, **placed)

    tab.grab(tab.square(3, 0))
    tab.move(tab.square(2, 1))
    expect(tab(".outline.own")).to_be_attached()
    tab.page.set_viewport_size(PHONE_ON_ITS_SIDE.size)
    expect(tab(".table.holding")).to_have_count(0)
    tab.release()
    tab.drag(tab.tile("black"), under(tab.square(1, 3)))
    board_becomes(ada, **placed, black=[(1, 3, 0)])
    assert tab.page.evaluate(VIEWPORT) == [0, 0, 1, 0]


def test_mouse_and_keys_move_turn_and_put_back(server, enter):
    ada, ben = start_building(server, level="hard")
    tab = enter(ada)
    mouse = tab.page.mouse

    tab.grab(tab.tile("yellow"))
    tab.move(tab.spot(1.5, 0.5, 0))
    ben.wait_for(lambda state: [hold["block"] for hold in state["holds"]] == ["yellow"])
    put(ben, black=[(3, 3, 0)])
    wait_for_block(tab, "black")
    tab.release()
    rest = {"black": [(3, 3, 0)]}
    board_becomes(ada, **rest, yellow=[(0, 0, 0), (1, 0, 0), (2, 0, 0)])

    # One square along its own length, held by the top of its end.
    tab.drag(tab.spot(0.5, 0.5, 1), tab.spot(1.5, 0.5, 1))
    board_becomes(ada, **rest, yellow=[(1, 0, 0), (2, 0, 0), (3, 0, 0)])

    # Turned at the edge, it is nudged back. Enter drops what the ghost shows.
    mouse.move(*tab.square(0, 1))
    tab.keys("9")
    mouse.move(*tab.square(0, 0))
    mouse.click(*tab.square(0, 0), button="right")
    tab.keys("Enter")
    rest["yellow"] = [(0, 0, 0), (0, 1, 0), (0, 2, 0)]
    board_becomes(ada, **rest)

    # A block taken by its key appears under the mouse, and a held key acts once.
    mouse.move(*tab.square(2, 0))
    tab.keys("5")
    mouse.wheel(0, -100)
    expect(tab('[data-turn="2"]')).to_have_attribute("aria-pressed", "true")
    for _ in range(2):
        tab.page.keyboard.down("Enter")
    tab.page.keyboard.up("Enter")
    expect(tab(".table.holding")).to_have_count(0)
    board_becomes(ada, **rest, green=[(2, 0, 0), (2, 0, 1)])

    tab.tap(tab.tile("yellow"))
    tab.tap(tab.middle('[data-turn="2"]'))
    tab.tap(tab.square(2, 0))
    tab.shows("Too high", "#toasts")
    tab.keys("Escape")
    tab.drag(tab.square(2, 0), tab.tile("green"))
    board_becomes(ada, **rest)
    tab.press("Undo")
    board_becomes(ada, **rest, green=[(2, 0, 0), (2, 0, 1)])
    wait_for_block(tab, "green")
    tab.keys("5", "Delete", "1")
    tab.press("Put back")
    board_becomes(ada, yellow=rest["yellow"])

    tab.keys("Shift+ArrowLeft")
    tab.shows("can't slide", "#toasts")
    tab.keys("Shift+ArrowRight")
    tab.press("More", "Slide away from you")
    board_becomes(ada, yellow=[(1, 1, 0), (1, 2, 0), (1, 3, 0)])


def test_the_hardest_placements_take_four_gestures_on_a_phone(server, enter, node):
    printed = subprocess.check_output(
        [node, "tests/js/gesture-sample.js"],
        cwd=REPOSITORY,
        env={**os.environ, "PYTHON": sys.executable},
    )
    sample = json.loads(printed)
    assert any(case["gestures"] == 4 and ".tuck" in case["buttons"] for case in sample)
    ada, ben = start_building(server, level="hard")
    tab = enter(ada, PHONE)
    for case in sample:
        put(ben, **case["board"])
        wait_for_block(tab, list(case["board"])[-1])
        *first, last = case["buttons"]
        for selector in first if case["drags"] else case["buttons"]:
            tab(selector).tap()
        if case["drags"]:
            tab.drag(tab.middle(last), under(tab.square(*case["square"])))
        else:
            tab.tap(tab.square(*case["square"]))
        board_becomes(ada, **case["board"], **{case["block"]: case["cells"]})
        agree(ada, ben, "clear")
        expect(tab(".tile.placed")).to_have_count(0)


def test_a_phone_brings_out_the_view_from_above_only_to_place_a_tapped_block(server, enter):
    ada, _ = start_building(server)
    tab = enter(ada, LOW_PHONE, reduced_motion="reduce", script=RECORD_VIBRATIONS)
    plan = tab(".plan")
    tab.grab(tab.tile("yellow"))
    tab.move(under(tab.spot(1.5, 0.5, 0)))
    expect(plan).to_have_css("opacity", "0")
    tab.release()
    yellow = [(0, 0, 0), (1, 0, 0), (2, 0, 0)]
    board_becomes(ada, yellow=yellow)

    tab.press("green")
    expect(plan).to_have_css("opacity", "1")
    tab.press("upright")
    tab('.plan [data-square="3,3"]').tap()
    board_becomes(ada, yellow=yellow, green=[(3, 3, 0), (3, 3, 1)])
    expect(plan).to_have_css("opacity", "0")
    assert tab.page.evaluate("vibrations") == 2

    tab.press("Menu", "Turn sound off", "Close", "black")
    tab('.plan [data-square="3,0"]').tap()
    wait_for_block(tab, "black")
    assert tab.page.evaluate("vibrations") == 2


def test_letter_keys_work_in_another_alphabet(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada)
    tab.press("yellow")

    def press(key, code):
        tab.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})

    press("\N{CYRILLIC SMALL LETTER KA}", "KeyR")
    expect(tab('[data-turn="1"]')).to_have_attribute("aria-pressed", "true")
    # A Latin letter means itself, wherever the layout has it.
    press("r", "KeyO")
    expect(tab('[data-turn="2"]')).to_have_attribute("aria-pressed", "true")
    press("\N{CYRILLIC SMALL LETTER VE}", "KeyD")
    ben.wait_for(lambda state: state["match"]["turn"]["done"] == [ada.id])


def test_a_double_tap_on_done_says_it_once(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada, PHONE)
    tab.wait_until_building()

    def tap_twice(once):
        """The second tap comes when the page shows what the first has done."""
        tab.stop_time()
        tab.press("Done")
        once()
        tab.tap(tab.middle(".actions .done"))
        tab.page.clock.resume()
        expect(tab("[data-settling]")).to_have_count(0)

    tap_twice(lambda: ben.wait_for(lambda state: state["match"]["turn"]["done"]))
    assert ben.turn["done"] == [ada.id]

    build(ada, ben)
    ben.do("done", objective=1, revision=ben.turn["revision"])
    tab.shows("Ben says done", ".status")
    tap_twice(lambda: ben.wait_for(lambda state: state["match"]["turn"]["objective"] == 2))
    assert ben.turn["done"] == []


def test_a_failed_check_flashes_wrong_squares_and_its_reasons_stay(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada, LOW_PHONE)
    tab.wait_until_building()
    say_done(ada, ben)
    painted = sum(bool(square) for row in ada.turn["face"] for square in row)
    expect(tab(".own-side .wrong")).to_have_count(painted)
    put(ben, black=[(0, 0, 0)])
    wait_for_block(tab, "black")
    tab.press("yellow")
    expect(tab(".own-side .wrong")).to_have_count(0)
    tab.keys("Escape")
    expect(tab(".verdict")).to_be_visible()
    tab.shows("Your side is wrong. Ben's side is wrong.", ".verdict")
    agree(ada, ben, "discard")
    expect(tab(".verdict")).to_have_count(0)


def test_eye_level_shows_the_card_and_hints_mark_what_differs(server, enter):
    ada, ben = start_building(server, level="hard", hints=True)
    tab = enter(ben, reduced_motion="reduce")
    card = ben.turn["face"]
    expect(tab(".own-side .wrong")).to_have_count(sum(bool(s) for row in card for s in row))
    build(ada, ben)
    expect(tab(".tile.placed")).to_have_count(11)
    expect(tab(".own-side .wrong")).to_have_count(0)
    tab.press("Eye level")
    expect(tab(".scene .cube .top")).to_have_count(0)
    painted = tab(".stage > svg").evaluate(
        """(svg) => [3, 2, 1, 0].map((z) => [0, 1, 2, 3].map((x) => {
          const at = new DOMPoint(x + 0.5, -z - 0.5).matrixTransform(svg.getScreenCTM());
          const cube = document.elementFromPoint(at.x, at.y).closest(".cube");
          return cube?.querySelector("title").textContent ?? null;
        }))"""
    )
    assert painted == card
    tab.screenshot("eye-level")
