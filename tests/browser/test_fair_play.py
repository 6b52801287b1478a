"""What the pages show so that nobody is surprised by a result, and a double tap is one act."""

import re

import pytest
from playwright.sync_api import expect

from rigs.play import begin_turn, go_offline, pass_objective, start_building, start_match
from rigs.tab import LAPTOP, PHONE
from tests.web.history.steps import meet
from tests.web.history.test_daily import friends, play, sit_down


def test_every_way_to_a_half_leads_back_to_the_open_try(server, visit, enter):
    ada, ben, cleo = friends(server, 3)
    sit_down(ada, ben)
    open_room = f"{server.url}/r/{ada.code}"
    with_bot = f"{server.url}/r/{ada.create_room(rules='daily')}#bot"
    invitation = f"{server.url}/r/{meet(cleo, rules='daily')}"
    for link in (with_bot, invitation):
        tab = visit(link, ada, PHONE)
        expect(tab.page).to_have_url(open_room)
        tab.shows("Your first try at this card is still open.")
    assert cleo.match is None


def test_the_daily_card_says_what_counts_before_and_during_a_try(server, visit, enter):
    ada, ben, cleo = friends(server, 3)
    page = visit(f"{server.url}/daily", cleo, PHONE)
    page.shows("The clock runs on if you leave the page.")
    expect(page.button(re.compile("With the bot.*uses your one try"))).to_be_visible()
    page.screenshot("daily-terms")

    play(ada, ben)
    meet(cleo, ben, rules="daily")
    cleo.do("start")
    tab = enter(cleo, PHONE)
    tab.shows("Ben has already seen this half of the daily card, so you get another card.")
    tab.screenshot("daily-another-card")
    begin_turn(cleo, ben)
    tab.press("More")
    expect(tab.button("Pause")).to_have_count(0)
    tab.press("Close")
    go_offline(ben, cleo)
    server.time.advance(3)
    tab.shows("The clock is still running")
    tab.screenshot("daily-away")
    begin_turn(cleo, ben.join())
    pass_objective(cleo, ben)
    tab.shows("In place of the daily card")
    tab.screenshot("daily-another-card-finale")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=lambda screen: screen.width)
def test_a_watcher_follows_a_race_by_its_counts(server, enter, screen):
    ada, ben, *_ = start_match(server, 4, together=True, same_cards=True)
    begin_turn(ada, ben)
    tab = enter(server.player("Wim").join(ada.code, watch=True), screen)
    ada.do("place", objective=1, block="black", cells=[[0, 0, 0]])
    tab.shows("the tables are hidden until the round is over")
    expect(tab.page.get_by_role("img", name="1 of 10 blocks placed")).to_be_visible()
    expect(tab(".rival:visible")).to_have_count(2)
    tab.screenshot(f"race-watcher-{screen.width}")


def test_the_finale_names_who_built_and_all_who_sat_get_the_link(server, enter):
    ada, ben = start_building(server, turns=2)
    cleo = server.player("Cleo").join(ada.code, watch=True)
    pass_objective(ada, ben)
    go_offline(ben, ada)
    ada.do("substitute", player=ben.id, substitute=cleo.id)
    go_offline(cleo, ada)
    ada.do("add_bot", replaces=cleo.id)
    ada.do("end_turn", turn=1)
    enter(ada).shows("Ada and Ben built 1 house")
    ada.do("finish")
    for person in (ben, cleo):
        tab = enter(person)
        tab.shows("The street of Ada and Ben")
        expect(tab.page.get_by_role("link", name="Replay and details")).to_be_visible()


def press_twice(tab, name, how):
    control = tab.button(name)
    expect(control).to_be_enabled()
    tab.stop_time()
    if how == "keys":
        control.focus()
    else:
        box = control.bounding_box()
    for _ in range(2):
        tab.keys("Enter") if how == "keys" else tab.tap((box["x"] + 9, box["y"] + 9))
        if how == "slow line":
            tab.page.clock.run_for(1000)
        else:  # so that the first has been answered
            tab.page.evaluate("fetch('/healthz').then(() => null)")


@pytest.mark.parametrize("how", ["taps", "keys"])
def test_a_double_tap_on_skip_costs_one_card(server, enter, how):
    (ada,) = start_building(server, 1, rules="rush")
    tab = enter(ada, PHONE, script=NOTE_COMMANDS)
    press_twice(tab, re.compile("^Skip"), how)
    assert tab.page.evaluate("commands.filter((type) => type === 'agree')") == ["agree"]
    ada.wait_for(lambda state: state["match"]["turn"]["objective"] > 1)
    assert (ada.turn["objective"], ada.turn["remaining_ms"]) == (2, 165_000)


@pytest.mark.parametrize("how", ["taps", "slow line"])
def test_a_double_tap_on_yes_is_one_answer(server, visit, how):
    ada, ben = start_building(server)
    tab = visit(f"{server.url}/r/{ada.code}", ada, PHONE, script=NOTE_COMMANDS)
    ben.do("agree", objective=1, choice="rotate")
    tab.button("Yes").wait_for()
    tab.page.evaluate("(isSlow) => { window.holdsCommands = isSlow }", how == "slow line")
    press_twice(tab, "Yes", how)
    assert tab.page.evaluate("commands.filter((type) => type === 'agree')") == ["agree"]


def test_a_double_tap_on_a_switch_does_not_undo_it(server, enter):
    meet(ada := server.player("Ada"))
    tab = enter(ada, LAPTOP)
    tab.button("Lock the room").scroll_into_view_if_needed()
    press_twice(tab, "Lock the room", "taps")
    assert ada.wait_for(lambda state: state["locked"])["seq"] == 3


NOTE_COMMANDS = """
  window.commands = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    commands.push(JSON.parse(text).type);
    if (!window.holdsCommands) send.call(this, text);
  };
"""
