"""Rivals, and those who wait, through the page."""

import re

from playwright.sync_api import expect

from rigs.play import begin_turn, go_offline, pass_objective, start_match
from rigs.tab import PHONE
from tests.browser.building import put

PAGE_DEFAULTS = {"together": True, "same_cards": True, "onlookers": True, "calls": "few"}


def test_a_builder_follows_the_rivals_and_the_host_frees_their_table(server, enter):
    ada, ben, cleo, dev = start_match(server, 4, **PAGE_DEFAULTS)
    begin_turn(ada, ben)
    host = enter(ada, PHONE)
    host.shows(re.compile("Cleo.*Dev.*not ready", re.S), ".race")
    begin_turn(cleo, dev)
    put(cleo, black=[(0, 0, 0)], white=[(1, 0, 0)])
    expect(host.page.get_by_role("img", name="2 of 10 blocks placed")).to_be_visible()
    host.screenshot("race")
    for block in ("black", "white"):
        cleo.do("remove", objective=cleo.turn["objective"], block=block)
    pass_objective(cleo, dev)
    host.hears("have built one!")
    host.shows("★ 1", ".race")

    go_offline(dev, ada)
    server.time.advance(3)
    host.shows("stopped", ".race")
    host.screenshot("race-stopped")
    host.press(re.compile("^A bot plays for"))
    ada.wait_for(lambda state: state["stand_ins"])
    assert ada.state["players"][3]["builds"] == "share"
    back = enter(dev, PHONE)
    back.screenshot("seat-offer")
    back.press(re.compile("Take your seat back"))
    expect(back("#ready")).to_be_visible()


def test_in_party_the_points_drain_and_whoever_waits_sees_both_cards(server, enter):
    ada, ben, cleo, dev, eve = start_match(server, 5, rules="party", meetings=1, **PAGE_DEFAULTS)
    begin_turn(ada, ben)
    builder, waiting = enter(ada, PHONE), enter(eve, PHONE)
    builder.shows("+10", "#score")
    server.time.advance(31)
    ben.do("call", objective=1, row=3, column=1)
    builder.shows("+6", "#score")
    builder.screenshot("party")

    waiting.shows(re.compile("You are next, with .?Ben"))
    for side, player in (("south", ada), ("north", ben)):
        assert waiting.face(f".both-cards [data-side={side}]") == player.turn["face"]
    squares = sum(bool(square) for row in ada.turn["face"] for square in row)
    waiting.shows(f"{squares} to go", ".both-cards [data-side=south]")
    expect(waiting(".both-cards [data-side=north] .called")).to_have_count(1)
    waiting.screenshot("onlooker")
    waiting.shows("I need", ".calls")
    assert waiting.accessibility_faults() == []

    begin_turn(cleo, dev)
    pass_objective(cleo, dev)
    builder.shows("+10", ".race")
    waiting.shows(re.compile("^.?Cleo.?\\s*10"), ".live-standings")
