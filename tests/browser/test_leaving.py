"""Back, the logo, and the ways from the home page to what was left running."""

from playwright.sync_api import expect

from rigs.play import gather, start_building
from rigs.tab import PHONE


def test_back_closes_what_is_open_then_asks_and_home_leads_back(server, visit):
    ada, _ = start_building(server)
    tab = visit(server.url, ada, PHONE)
    tab.page.get_by_role("link", name="Back to your match").tap()
    tab.wait_until_building()
    assert tab(".tile").first.bounding_box()["x"] >= 12, "a swipe from the edge would go back"
    tab.press("More")
    tab.page.evaluate("history.back()")
    expect(tab("dialog")).to_have_count(0)
    tab.page.evaluate("history.back()")
    tab.shows("Leave the table", "dialog")
    tab.press("Cancel")
    tab(".brand").tap()
    tab.press("Leave the table")
    expect(tab.page.get_by_role("link", name="Back to your match")).to_be_in_viewport()


def test_after_the_match_one_back_is_enough(server, visit):
    ada, _ = start_building(server)
    tab = visit(f"{server.url}/rules", ada)
    tab.page.goto(f"{server.url}/r/{ada.code}")
    tab.wait_until_building()
    ada.do("finish")
    expect(tab(".finale")).to_be_visible()
    tab.page.evaluate("history.back()")
    expect(tab.page).to_have_url(f"{server.url}/rules")


def test_a_stage_that_was_left_half_built_is_carried_on(server, visit):
    ada = server.player("Ada")
    ada.join(ada.create_room(rules="journey", stage=1)).do("play", company="alone")
    server.time.advance(3)
    ada.do("place", objective=1, block="black", cells=[[0, 0, 0]])
    tab = visit(f"{server.url}/journey", ada)
    tab.press("Carry on")
    expect(tab(".tile.placed")).to_have_count(1)


def test_stopping_before_the_daily_card_is_dealt_uses_up_no_try(server, enter):
    ada, _ = gather(server, rules="daily")
    ada.do("start")
    tab = enter(ada)
    tab.press("Menu", "Stop playing")
    tab.shows("this uses up no try", "dialog")
