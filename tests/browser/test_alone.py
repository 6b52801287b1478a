"""The daily card, the journey and rush at the table, mostly for someone alone."""

import re

from playwright.sync_api import expect

from rigs.play import build, go_offline, run_out_of_time, solution, start_building
from rigs.tab import LOW_PHONE
from tests.browser.building import board_becomes, by_taps, recipe, seen_from

STILL = {"screen": LOW_PHONE, "reduced_motion": "reduce"}
IMPATIENT_COACH = """const wait = setTimeout;
window.setTimeout = (act, ms) => wait(act, ms === 5000 || ms === 10000 ? 0 : ms);"""
ABOUT_A_PAIR = re.compile(r"partner|\bboth\b|Ada and Ada", re.IGNORECASE)


def arrive(server, visit, script=None, **settings):
    """As the other pages send someone who is alone. Their scripted socket joins the page's."""
    ada = server.player("Ada")
    code = ada.create_room(calls="few", **settings)
    tab = visit(f"{server.url}/r/{code}#alone", ada, script=script, **STILL)
    expect(tab("body[data-screen=play]")).to_be_attached()
    return ada.join(code), tab


def count_down(server, tab):
    expect(tab(".countdown b")).to_be_visible()
    server.time.advance(3)
    tab.wait_until_building()


def test_a_newcomer_gets_through_a_stage_by_doing_what_the_coach_shows(serve, visit):
    server = serve(seed=1)  # a card on which black stands on the floor
    _, tab = arrive(server, visit, IMPATIENT_COACH, rules="journey", stage=1)
    count_down(server, tab)
    tab.shows("Upstairs", ".goal")
    empty = tab.face()[3].index(None)
    by_taps(tab, recipe(tab, "black", [[empty, 0, 0]]))
    tab.shows("Move black", ".tip")
    for _ in range(4):
        tab(".tile.beckoning").tap()
        if tab(".turns .beckoning").count():
            tab(".turns .beckoning").tap()
        tab(".plan .square:has(.hint)").last.tap()
    tab.shows("Press Done!", ".tip")
    expect(tab("body")).not_to_contain_text(ABOUT_A_PAIR, use_inner_text=True)
    tab.press("Done")
    expect(tab.page.get_by_role("img", name="3 stars of 3")).to_be_visible()
    assert tab.accessibility_faults() == []
    tab.press("Next stage")
    count_down(server, tab)
    tab.shows("Stage 2", "#score")


def test_a_bot_joins_only_for_the_stage_that_teaches_calls(server, visit):
    ada, tab = arrive(server, visit, rules="journey", stage=4)
    tab.shows("a bot, joins you for this stage")
    server.time.advance(5)
    tab.shows(re.compile(r"bot\s+ready"), ".builders")
    tab.press("I'm ready")
    count_down(server, tab)
    tab.shows("can't see your card", ".tip")
    tab(".card .square:not(.paint-none)").first.tap()
    tab.shows("call each square", ".tip")
    ada.do("finish")
    tab.press("Back to the lobby")
    tab("summary").tap()
    tab.page.get_by_label("Stage").select_option("1")
    tab.press("Start the match")
    count_down(server, tab)
    assert ada.match["seats"] == [ada.id]


def test_the_daily_card_is_built_from_both_sides_and_then_leads_to_a_friend(server, visit):
    ada, tab = arrive(server, visit, rules="daily")
    count_down(server, tab)
    match, faces = ada.match["id"], ada.turn["faces"]
    assert [tab.face(), tab.face(".far-card")] == [faces["south"], faces["north"]]
    tab(".far-card").tap()
    assert tab.face() == faces["north"]
    building = solution(faces["south"], faces["north"], ada.turn["blocks"])
    block, cells = next(iter(building.items()))
    by_taps(tab, recipe(tab, block, seen_from("north", cells)))
    board_becomes(ada, **{block: cells})
    tab.keys("w")
    assert tab.face() == faces["south"]
    tab.press("Done")
    tab.shows("The front is wrong. The back is wrong.")
    tab.hears("Wrong over there")
    assert tab.accessibility_faults() == []
    tab.press("More", "Give up this card", "Cancel")

    ben = server.player("Ben")
    watcher = visit(f"{server.url}/r/{ada.code}?watch=1", ben, **STILL)
    watcher.shows("The table is hidden")
    tab.page.goto("about:blank")
    go_offline(ada, ben.join(ada.code, watch=True))
    server.time.advance(4)
    watcher.shows("The clock is still running")
    tab.page.goto(f"{server.url}/r/{ada.code}")
    tab.press("Carry on")
    tab.wait_until_building()
    assert ada.join().match["id"] == match
    ada.do("remove", objective=1, block=block)
    build(ada, ada)
    expect(tab(".tile.placed")).to_have_count(len(building))
    tab.press("Done")
    tab.shows("· ranked · 1 day in a row", ".hero")

    tab.press("The other half, with a friend")
    tab.shows("It starts as soon as your friend opens this link")
    watcher.page.goto(tab("input.link").input_value())
    for page in (tab, watcher):
        page.press("I'm ready")
    count_down(server, watcher)
    expect(watcher(".far-card")).to_be_hidden()


def test_a_rush_shows_time_won_and_lost_and_starts_again_with_one_press(server, visit):
    ada, tab = arrive(server, visit, rules="rush")
    count_down(server, tab)
    build(ada, ada)
    expect(tab(".tile:not(.placed)")).to_have_count(0)
    tab.press("Done")
    tab.shows("+45 s", "#time-change")
    tab.press("Skip (\N{MINUS SIGN}15 s)")
    tab.hears("15 seconds lost")
    run_out_of_time(ada)
    tab.shows("Rush: 1 house")
    tab.press("Play again")
    count_down(server, tab)
    tab.shows("Best: 1", ".goal")


def test_a_pair_that_runs_out_of_time_tries_again_with_a_press_each(server, enter):
    ada, ben = start_building(server, rules="journey", stage=10)
    host, guest = enter(ada, **STILL), enter(ben, **STILL)
    host.shows(re.compile(r"6:00|5:5\d"), "#clock")
    run_out_of_time(ada)
    guest.shows("fresh cards are waiting")
    guest.press("Let's play again!")
    host.shows("Ben wants to play again.")
    host.press("Try again")
    count_down(server, guest)
    guest.shows("Stage 10", "#score")
