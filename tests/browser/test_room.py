"""Proposals, hosting and coming back, through the page."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from rigs.play import (
    agree,
    begin_turn,
    gather,
    go_offline,
    online,
    pass_objective,
    start_building,
    start_match,
)
from rigs.tab import LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from rigs.waiting import eventually
from tests.browser.building import board_becomes, put, wait_for_block

NAMES = ("李明", "محمد", "Zoe\u0308", "Zoë", "👨‍👩‍👧‍👦", "<b>x</b>")


def test_proposals_are_declined_and_accepted(server, enter):
    ada, ben = start_building(server)
    laptop, phone = enter(ada), enter(ben, PHONE)
    put(ada, black=[(0, 0, 0)])
    laptop.press("More", "Clear the table")
    phone.shows("Ada proposes: Clear the table")
    phone.screenshot("proposal")
    phone.press("No")
    laptop.shows("Ben said no.")

    far_card = phone.face()
    phone.press("More", "Swap sides")
    laptop.hears("Ben proposes: Swap sides")
    laptop.keys("y")
    expect(laptop('.plan [data-square="3,3"]')).to_have_attribute("data-block", "black")
    assert laptop.face() == far_card
    laptop.tap(laptop.tile("white"))
    laptop.tap(laptop.square(0, 0))
    board_becomes(ada, black=[(0, 0, 0)], white=[(3, 3, 0)])

    def agree_to(choice):
        laptop.press("More", choice)
        phone.shows(f"Ada proposes: {choice}", ".talk")
        phone.press("Yes")

    agree_to("Clear the table")
    board_becomes(ada)
    agree_to("Give up this card")
    laptop.shows("Given up", ".last-objective")
    agree_to("Pause")
    laptop.shows("Paused", ".between-turns")
    expect(laptop(".card [data-block]")).to_have_count(0)


def test_news_of_the_partner_leaves_the_last_card_in_sight(server, enter):
    ada, ben = start_building(server)
    phone = enter(ada, PHONE)
    phone.page.emulate_media(reduced_motion="reduce")  # so that the card does not fade
    phone.wait_until_building()
    pass_objective(ada, ben)
    ben.do("hold", objective=2, block="yellow")
    phone.shows("Ben is holding yellow", ".status")
    assert not phone.overlap(".status p", ".last-objective .reveal")


def test_the_host_runs_the_lobby_and_every_name_stays_intact(server, enter, visit):
    host, *guests = (server.player(name) for name in NAMES)
    host.join(code := host.create_room())
    for guest in guests:
        guest.join(code)
    tab = enter(host)
    shown = [name.strip("\u2068\u2069") for name in tab(".people .person").all_text_contents()]
    assert len(set(shown)) == 6
    assert {"李明", "محمد", "👨‍👩‍👧‍👦", "<b>x</b>"} <= set(shown)
    assert sum(name.startswith("Zoë") for name in shown) == 2
    tab.screenshot("lobby-names")

    stranger = visit(tab.page.url)
    stranger.page.get_by_label("Your name").fill("\u200b\u2060")
    stranger.keys("Enter")
    expect(stranger("#problem")).not_to_be_empty()

    def choose(player, *options):
        tab(f'[data-person="{player.id}"] button').last.click()
        tab.press(*options)

    second = host.state["players"][1]["id"]
    tab(f'[data-person="{second}"] button').last.click()
    tab.press("Move up")
    host.wait_for(lambda state: state["players"][0]["id"] == second)
    choose(guests[0], "Only watch")
    expect(tab.button("Start the match")).to_be_disabled()
    tab.press("Switch to Party")
    tab.shows("Party", ".offer[aria-pressed=true]")
    choose(guests[1], "Remove from the room", "Remove from the room")
    expect(tab("ol.people > li")).to_have_count(4)
    choose(host, "Change my name")
    tab("dialog input").fill("Ming")
    tab.keys("Enter")
    tab.shows("Ming", ".who")
    tab.press("Lock the room")
    tab.shows("The room is locked")
    stranger.page.get_by_label("Your name").fill("Late")
    stranger.keys("Enter")
    stranger.shows("locked", "#ended-reason")
    choose(guests[2], "Make host")
    tab.shows("to start the match", ".start")


@pytest.mark.parametrize("screen", [LAPTOP, PHONE, PHONE_ON_ITS_SIDE], ids=lambda s: str(s.width))
def test_ready_and_the_totals_are_in_sight_before_a_long_match(server, enter, screen):
    ada, *_ = start_match(server, 6, rules="party")
    tab = enter(ada, screen, locale="de")
    expect(tab("#ready")).to_be_in_viewport(ratio=1)
    expect(tab(".up-next h2")).to_be_in_viewport(ratio=1)
    expect(tab(".score-sheet .total").first).to_be_in_viewport(ratio=0.9)


def test_a_watcher_on_a_phone_can_react_between_turns(server, enter):
    ada, _, cleo, *_ = start_match(server, 6, rules="party")
    builder, watcher = enter(ada), enter(cleo, PHONE)
    watcher.press("Applause")
    builder.shows("Cleo", ".reactions")


def test_a_refresh_shows_the_same_in_every_phase(server, enter):
    ada, ben = gather(server, level="mixed")
    # Or the result would suggest one, which it does only once.
    ada.http.post("/api/players/me/recovery-key").raise_for_status()
    steady, tab = enter(ada), enter(ada)

    def view(tab):
        return tab("#room").aria_snapshot().replace(" [active]", "").splitlines()

    def refresh(sign):
        expect(steady(sign)).to_be_visible()
        tab.page.reload()
        expect(tab(sign)).to_be_visible()
        with suppress(AssertionError):
            eventually(lambda: view(tab) == view(steady))
        assert view(tab) == view(steady)

    refresh(".lobby .who")
    ada.do("start")
    refresh("#ready")
    ada.do("ready")
    ben.do("ready")
    refresh(".countdown b")
    server.time.advance(3)
    refresh(".decks")
    tab.press(re.compile("^Hard"))
    ben.do("agree", objective=ben.turn["objective"], choice="hard")
    ben.wait_for(lambda state: state["match"]["turn"]["phase"] == "building")
    put(ben, red=[(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 0, 1)])
    refresh(".tile.placed")
    server.time.advance(20)
    agree(ada, ben, "pause")
    refresh("#ready")
    expect(tab("#clock.stopped")).to_have_text("4:40")
    ada.do("finish")
    refresh(".finale")


def test_a_late_page_sees_no_card_and_a_second_tab_keeps_one_seat(server, enter):
    ada, ben = start_match(server)
    ada.drop()
    ben.do("ready")
    server.time.advance(8)
    first, second = enter(ada), enter(ada)
    expect(first("#clock.stopped")).to_have_text("4:00")
    expect(first(".card [data-block]")).to_have_count(0)
    sockets = []
    second.page.on("websocket", sockets.append)
    first.page.close()
    second.press("I'm ready")
    expect(second(".countdown b")).to_be_visible()
    server.time.advance(30)
    second.wait_until_building()
    assert online(ben.state) == [ada.id, ben.id]
    assert not sockets


def test_a_vanished_builder_frees_their_block_and_gets_a_substitute(server, enter):
    ada, ben = start_building(server)
    cleo = server.player("Cleo").join(ada.code)
    host, leaver, watcher = enter(ada), enter(ben), enter(cleo, PHONE)
    put(ada, black=[(0, 0, 0)])
    wait_for_block(watcher, "black")
    expect(watcher(".card [data-block]")).to_have_count(0)
    watcher.press("Ada's side")
    expect(watcher('.plan [data-square="3,3"]')).to_have_attribute("data-block", "black")

    leaver.grab(leaver.tile("green"))
    leaver.move(leaver.square(1, 1))
    host.shows("Ben is holding green")
    leaver.page.close()
    go_offline(ben, ada)
    host.shows("Ben has lost the connection")
    expect(host(".tile.taken, .outline.partner")).to_have_count(0)
    server.time.advance(3)
    host.press("Cleo plays for Ben")
    expect(watcher("#ready")).to_be_visible()
    begin_turn(ada, cleo)
    watcher.wait_until_building()
    assert watcher.face() == cleo.turn["face"]
