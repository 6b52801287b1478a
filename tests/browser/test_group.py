"""A group's two evenings, and a challenge that others beat, on phones."""

import re

from playwright.sync_api import expect

from rigs.play import begin_turn, builders, gather, pass_objective, run_out_of_time
from rigs.tab import PHONE


def play_party(players, seconds):
    players[0].do("start")
    while players[0].turn:
        pair = builders(players)
        begin_turn(*pair)
        pass_objective(*pair, seconds["".join(sorted(one.name[0] for one in pair))])


def link(tab, name):
    return tab.page.get_by_role("link", name=name).first


def test_two_evenings_and_a_beaten_challenge_are_each_one_press_from_home(server, visit, enter):
    a, b, _ = group = gather(server, 3, rules="party", meetings=1)
    ada = enter(a, PHONE)
    ada.press("Name this group")
    ada.page.get_by_label("The group's name").fill("Thursday builders")
    server.player("Dev").join(a.code, watch=True).do("leave")  # the screen changes meanwhile
    ada.keys("Enter")
    ada.shows("Thursday builders", ".group-name")
    ada.screenshot("group-lobby")
    play_party(group, {"AB": 30, "AC": 60, "BC": 18})
    server.time.advance(24 * 3600)
    play_party(group, {"AB": 28, "AC": 35, "BC": 90})
    ada.shows("Ada and Ben now lead the league!")
    ada.screenshot("group-finale")
    ada.button("Challenge").dblclick()
    url = ada.page.get_by_label("Challenge link").input_value()
    ada.shows("1 house in 0:28. Can you beat that?", "dialog")
    ada.shows("works on this computer only", "dialog")

    e, f = server.player("Eve"), server.player("Finn")
    eve = visit(url, e, PHONE)
    eve.screenshot("challenge-before")
    eve.button("Play it with a friend").dblclick()
    invitation = eve.page.get_by_label("Invitation link").input_value()
    finn = visit(invitation, f, PHONE)
    finn.shows("To beat: 1 house in 0:28, by Ada and Ben")
    finn.screenshot("challenge-ready")
    for one in (e, f):
        one.join(invitation.rsplit("/", 1)[1])
    begin_turn(e, f)
    eve.shows("House 1 with 1:32 left", ".goal")
    eve.screenshot("challenge-building")
    pass_objective(e, f, 21)
    finn.shows("You beat Ada and Ben!")
    finn.screenshot("challenge-finale")
    hana = visit(invitation, server.player("Hana"), PHONE)
    expect(link(hana, "Try it yourself")).to_have_attribute("href", re.compile("/c/"))

    for player, news in ((b, "Eve & Finn have beaten your time"), (f, "You beat Ada & Ben!")):
        tab = visit(server.url, player, PHONE)
        expect(tab.button("Play with friends")).to_be_in_viewport()
        expect(tab("#daily h2")).to_be_in_viewport()
        tab.screenshot(f"home-{player.name}")
        link(tab, news).tap()
        expect(tab(".times li")).to_have_text([re.compile("Eve and Finn"), re.compile("Ada")])
    tab.page.get_by_label("Move", exact=True).press("End")
    expect(tab(".side-by-side figure p")).to_have_text([re.compile("Built")] * 2)
    tab(".side-by-side").scroll_into_view_if_needed()
    tab.screenshot("challenge-side-by-side")
    tab.press("Previous move")
    expect(tab(".side-by-side figure p").last).not_to_contain_text("Built")
    assert tab.accessibility_faults() == []

    ada.page.goto(server.url)
    link(ada, "Thursday builders").tap()
    expect(ada(".evening")).to_have_count(2)
    ada.shows("Nobody else here has a time yet.")
    ada.screenshot("group-league")
    assert ada.accessibility_faults() == []
    ada(".evening a").last.tap()
    ada.shows("Won by Ben")


def test_a_newcomer_plays_a_challenge_with_the_bot_and_its_maker_withdraws_it(server, visit):
    a, b = gather(server, turns=1)
    a.do("start")
    begin_turn(a, b)
    pass_objective(a, b, 40)
    run_out_of_time(a)
    ada = visit(f"{server.url}/matches/{a.match['id']}", a)
    ada.press("Challenge")
    url = ada.page.get_by_label("Challenge link").input_value()

    cleo = visit(url, screen=PHONE)
    cleo.press("With the bot")
    cleo.give_name("Cleo")
    cleo.shows("To beat: 1 house in 0:40")

    ada.page.goto(url)
    ada.press("Withdraw the challenge", "Withdraw the challenge")
    ada.shows("Hello, Ada")
    cleo.page.reload()
    cleo.shows("This challenge has been withdrawn.")
    cleo.page.goto(url)
    cleo.shows("has been withdrawn")
