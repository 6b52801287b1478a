"""A new pair's warm-up, help when they are stuck, and what follows a miss."""

import json

from playwright.sync_api import expect

from rigs.play import (
    agree,
    begin_turn,
    pass_objective,
    run_out_of_time,
    solution,
    start_building,
    start_match,
)
from rigs.tab import LOW_PHONE, LOW_PHONE_ON_ITS_SIDE, PHONE
from tests.browser.building import Recipe, by_taps, confirm, put, recipe, solve_for, wait_for_block


def test_the_warm_up_teaches_standing_up_a_shared_block_and_a_call(server, enter):
    ada, ben = start_match(server, warm_up=True)
    tab = enter(ada, PHONE)
    tab.shows("No clock, no points")
    begin_turn(ada, ben)
    tab.shows("You both see yellow standing up")
    expect(tab("#clock")).to_be_hidden()
    by_taps(tab, Recipe("yellow", 0, 0, 1, 0, 0))
    tab.shows("To stand yellow up")
    *below, (beam, cells) = sorted(
        solution(ada.turn["face"], ben.turn["face"], ada.turn["blocks"]).items(),
        key=lambda one: (min(z for *_, z in one[1]), one[0] != "yellow"),
    )
    put(ben, **dict(below))
    tab.shows(f"Tap its {beam} square to tell them")
    tab(f".card [data-block={beam}]").tap()
    tab.shows(f"You each see one end of {beam}")
    ben.do("call", objective=1, row=0, column=0)
    by_taps(tab, recipe(tab, beam, cells))
    tab.press("Done")
    confirm(ben)
    tab.shows("Round 1")
    begin_turn(ada, ben)
    for seconds in (40, 30):
        pass_objective(ada, ben, seconds)
    run_out_of_time(ada)
    ada.do("finish")
    tab.shows("2 houses in 1 round. 1 house in the warm-up.")
    houses = json.loads(tab("house-street.hero").get_attribute("houses"))
    assert [house["caption"] for house in houses] == ["", "0:40", "★ 0:30"]
    assert "3 houses · 0:35 each" in ada.http.get(f"/r/{ada.code}/league").text


def test_a_gap_is_named_by_the_block_above_it(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada, PHONE)
    put(ben, black=[[0, 0, 0]], green=[[0, 0, 1], [1, 0, 1]])
    wait_for_block(tab, "green")
    tab.press("Done")
    confirm(ben)
    tab.shows("There is a gap under green.", ".verdict")
    tab.tap(tab.tile("white"))
    tab.shows("press Tuck under", ".tip")


def test_the_ways_on_from_a_miss_are_in_view_on_a_phone(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada, PHONE)
    pass_objective(ada, ben, 30)
    put(ben, black=[[0, 0, 0]])
    run_out_of_time(ada)
    for name in ("Show us how", "I'm ready"):
        expect(tab.button(name)).to_be_in_viewport(ratio=1)
    assert not tab.overlap(".ways-on", ".up-next")


def test_a_stuck_pair_is_offered_a_block_and_reads_the_newest_call(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada, PHONE)
    with tab.page.expect_websocket() as opened:
        tab.page.reload()
    socket = opened.value
    tab.wait_until_building()
    tab.stop_time()
    put(ben, black=[[0, 0, 0]])
    wait_for_block(tab, "black")
    column = next(n for n, square in enumerate(ben.turn["face"][3][:3]) if square)
    ben.do("call", objective=1, row=3, column=column)
    tab.shows(f"Ben: I need {ben.turn['face'][3][column]}", ".talk")
    for _ in range(13):
        # A longer silence from the server would count as a lost connection.
        with socket.expect_event("framereceived"):
            ben.do("hold", objective=1, block=None)
        tab.page.clock.run_for(3000)
    expect(tab.button("Show us a block")).to_be_hidden()
    tab.page.clock.run_for(2000)
    tab.press("Show us a block")
    ben.wait_for(lambda state: state["match"]["turn"]["proposals"])
    ben.do("agree", objective=1, choice="show_block")
    tab.shows(f"Put {ben.turn['shown']['block']} on the dashed outline")


def test_a_miss_is_solved_on_both_screens_and_can_be_finished(server, enter):
    ada, ben = start_building(server)
    tab, partner = enter(ada, PHONE), enter(ben)
    *most, (block, cells) = solve_for(tab, ada, ben).items()
    put(ben, **dict(most))
    tab.press("More")
    run_out_of_time(ada)
    expect(tab("dialog[open]")).to_have_count(0)
    tab.press("Show us how")
    for one in (tab, partner):
        one.shows("This passes", "dialog")
    partner.shows("Ada asked to see how", "dialog")
    for one in (tab, partner):
        one.press("Close")
    partner.press("Finish it")
    tab.shows("No clock, no points")
    by_taps(tab, recipe(tab, block, cells))
    partner.shows("Built! That was the way.")
    partner.press("Next")
    expect(tab.button("I'm ready")).to_be_visible()
    expect(tab.button("Finish it")).to_be_hidden()


def test_low_screens_keep_their_squares_and_their_chat_after_a_failed_check(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada, LOW_PHONE)
    tab.press("Done")
    confirm(ben)
    tab.shows("Not yet.")
    tab.tap(tab.tile("black"))
    tab.square(0, 0)
    assert tab('.plan [data-square="0,0"]').bounding_box()["width"] >= 44
    agree(ada, ben, "give_up")
    tab.page.set_viewport_size(LOW_PHONE_ON_ITS_SIDE.size)
    ben.do("chat", text="Hello")
    tab.press("Say something")
    for part in (".chat-log p", ".chat input"):
        expect(tab(part)).to_be_in_viewport(ratio=0.9)
