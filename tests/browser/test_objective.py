"""Whole objectives and a whole match, with real input."""

import re

from playwright.sync_api import expect

from rigs.play import begin_turn, gather, pass_objective, run_out_of_time, start_match
from rigs.tab import PHONE
from tests.browser.building import (
    by_dragging,
    by_keys,
    by_taps,
    confirm,
    recipe,
    seen_from,
    solve_cards,
    solve_for,
    wait_for_block,
)


def count_down(server, tab):
    expect(tab(".countdown b")).to_be_visible()
    server.time.advance(3)


def test_two_strangers_go_from_the_home_page_to_a_passed_hard_objective_by_mouse(server, visit):
    ada = visit(server.url)
    ada.give_name("Ada")
    ben = visit(ada("input.link").input_value())
    ben.give_name("Ben")
    ada("summary", has_text="Custom").click()
    ada.press(re.compile("^Hard"))
    ben.shows("Hard", ".summary")
    ada.press("Start the match", "Skip the warm-up")
    ada.shows("Round 1", ".between-turns")
    ada.press("I'm ready")
    ben.press("I'm ready")
    count_down(server, ada)

    solution = solve_cards(ada, ben, "hard")
    in_3d = 0
    for index, (block, cells) in enumerate(solution.items()):
        tab, other, side = (ben, ada, "north") if index % 2 else (ada, ben, "south")
        how = recipe(tab, block, seen_from(side, cells))
        # The 3D view serves where nothing stands in front of the square.
        nearer = [row[how.x : how.x + 2] for row in tab.face(".plan")[4 - how.y :]]
        target = None if any(map(any, nearer)) else tab.spot(how.x + 0.3, how.y + 0.5, how.z)
        in_3d += target is not None
        (by_taps if index % 3 else by_dragging)(tab, how, target)
        wait_for_block(other, block)
    assert 3 <= in_3d < len(solution)
    assert ada.face(".own-side") == ada.face()
    ada.screenshot("mouse-built")

    for tab in (ada, ben):
        tab.stop_time()  # a passed card is shown only briefly
    ada.press("Done")
    ben.shows("Ada says done")
    ben.press("Done")
    for tab in (ada, ben):
        tab.shows("★ 1", "#score")
        expect(tab(".last-objective .face")).to_have_count(2)
    ben.screenshot("mouse-passed")


def test_an_objective_is_passed_by_touch_on_a_small_phone(server, enter):
    ada, ben = start_match(server, level="hard")
    phone = enter(ben, PHONE)
    ada.do("ready")
    phone.press("I'm ready")
    count_down(server, phone)
    for index, (block, cells) in enumerate(solve_for(phone, ada, ben).items()):
        how = recipe(phone, block, seen_from("north", cells))
        (by_taps if index % 2 else by_dragging)(phone, how)
        wait_for_block(phone, block)
    phone.press("Done")
    confirm(ada)
    phone.shows("★ 1", "#score")
    phone.screenshot("touch-passed")


def test_an_objective_is_passed_by_keyboard_alone(server, enter):
    ada, ben = gather(server, level="hard")
    tab = enter(ada)
    for _ in range(60):
        tab.keys("Tab")
        if tab(":focus", has_text="Start the match").count():
            break
    tab.keys("Enter")
    expect(tab("#ready")).to_be_focused()
    tab.keys("Enter")
    ben.do("ready")
    count_down(server, tab)
    for block, cells in solve_for(tab, ada, ben).items():
        by_keys(tab, recipe(tab, block, cells))
    tab.keys("d")
    confirm(ben)
    tab.hears("Built! 1 point")


def test_four_play_together_from_the_lobby_to_a_rematch(server, enter):
    ada, ben, cleo, dev = gather(server, 4)
    host, guest = enter(ada), enter(cleo, PHONE)
    host("summary", has_text="Custom").click()
    host.page.get_by_label("All pairs at once").click()
    ada.wait_for(lambda state: state["settings"]["together"])
    host.press("Start the match")
    first = ada.wait_for(lambda state: state["match"])["match"]["id"]
    for number in (1, 2, 3):
        for tab, partner in ((host, ben), (guest, dev)):
            tab.shows(f"Round {number} of 3", ".between-turns")
            tab.press("I'm ready")
            partner.do("ready")
        for tab in (host, guest):
            expect(tab(".countdown b")).to_be_visible()
        server.time.advance(3)
        pass_objective(cleo, dev)
        host.shows(f"★ {number}", ".race")
        run_out_of_time(ada)
    for tab in (host, guest):
        tab.shows("Cleo and Dev win!", ".finale")
    guest.screenshot("together-result")
    host.button("Play again").dblclick()
    guest.shows("Round 1 of 3", ".between-turns")
    assert ada.match["id"] != first
    assert ada.match["settings"]["together"]
    begin_turn(ada, ben)
    host.wait_until_building()
