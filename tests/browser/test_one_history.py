"""Getting one's old player back through the pages, with all that one has done meanwhile."""

import re

from playwright.sync_api import expect

from rigs.owner import make_owner, news, owner_key
from rigs.play import begin_turn, run_out_of_time
from rigs.tab import PHONE
from rigs.waiting import eventually
from tests.web.history.steps import fetch, meet, train

WAY_BACK = "I've played here before"


def approve(owner, player):
    (claim,) = eventually(lambda: news(owner)["claims"])
    owner.http.post(f"/api/claims/{claim['id']}/approve", json={"player": player.id})


def test_a_newcomer_who_has_played_is_approved_and_sees_both_evenings(server, visit, enter):
    ada, old = make_owner(server.player("Ada")), server.player("Ben")
    train(ada, old, 5)
    old.drop()
    tab = visit(f"{server.url}/r/{meet(ada, turns=1)}", screen=PHONE)
    tab.give_name("Ben")
    ada.do("start")
    ada.do("ready")
    tab.press("I'm ready")
    ada.wait_for(lambda state: state["match"]["turn"]["face"] or server.time.advance(1))
    run_out_of_time(ada)
    tab.press("Back to the lobby", WAY_BACK)
    number = tab(".claim-number").inner_text()
    tab.page.reload()
    expect(tab(".claim-number")).to_have_text(number)

    owner = visit(f"{server.url}/rules", ada)
    expect(owner("#owner-notices .number")).to_have_text(number)
    expect(owner(".claims select")).to_have_count(0)
    owner.page.get_by_label(number).check()
    owner.press("Let in")
    tab.shows(re.compile(r"Ben · signing in\s+1 match\s+Ben · in this browser\s+1 match"))
    expect(tab.page.get_by_label("Join the two players")).to_be_checked()
    tab.screenshot("join-players")
    assert tab.accessibility_faults() == []
    tab.press("Sign in")
    tab.shows("Your histories are one now.")
    assert [player["id"] for player in ada.state["players"]] == [ada.id, old.id]
    tab.page.goto(f"{server.url}/history")
    expect(tab(".entry")).to_have_count(2)


def test_a_builder_gets_their_player_back_from_the_menu_and_builds_on(server, enter):
    ada, old, new = make_owner(server.player("Ada")), server.player("Ben"), server.player("Benny")
    meet(ada, new)
    ada.do("start")
    begin_turn(ada, new)
    tab = enter(new)
    new.drop()
    tab.press("Menu", WAY_BACK, "I had another name")
    tab.page.get_by_label("Your name").fill("Ben")
    ada.do("chat", text="The dialog is redrawn, and keeps what was typed.")
    tab.press("Ask")
    eventually(lambda: [claim["name"] for claim in news(ada)["claims"]] == ["Ben"])
    tab.press("Close")
    approve(ada, old)
    joining = tab.page.get_by_label("Join the two players")
    expect(joining).not_to_be_checked()
    joining.check()
    tab.shows("will belong to Ben")
    tab.press("Sign in")
    ada.wait_for(lambda state: old.id in state["match"]["seats"])
    expect(tab("dialog")).to_have_count(0)
    tab.tap(tab.tile("black"))
    tab.tap(tab.square(0, 0))
    assert (
        ada.wait_for(lambda state: state["match"]["turn"]["last"])["match"]["turn"]["last"]["by"]
        == old.id
    )


def test_keeping_the_two_apart_leaves_no_second_seat(server, enter):
    ada, old, new = make_owner(server.player("Ada")), server.player("Ben"), server.player("Cleo")
    meet(ada, new)
    tab = enter(new)
    tab.press(WAY_BACK)
    approve(ada, old)
    tab.press("Sign in")
    tab.shows(re.compile(r"Ben\s+you"), within="section.who")
    assert [player["id"] for player in ada.state["players"]] == [ada.id, old.id]
    assert fetch(new, "/api/players/me")["name"] == "Cleo"


def test_the_way_back_is_on_the_home_page_and_needs_no_room(server, visit):
    ada, old = make_owner(server.player("Ada")), server.player("Ben")
    train(ada, old, 5)
    for path in ("/", "/me"):
        assert "played here before" in old.http.get(path).text
    tab = visit(server.url, screen=PHONE)
    tab.page.get_by_role("link", name=WAY_BACK).click()
    tab.screenshot("sign-in")
    tab.press(WAY_BACK)
    tab.page.get_by_label("Your name").fill("ben")
    tab.keys("Enter")
    approve(ada, old)
    expect(tab(".entry")).to_have_count(1)


def test_the_owner_makes_a_friends_link_on_their_page(server, visit):
    ada, old, new = make_owner(server.player("Ada")), server.player("Ben"), server.player("Ben")
    for ben in (old, new):
        train(ada, ben, 5)
    owner = visit(f"{server.url}/owner", ada, PHONE)
    owner(".things").first.scroll_into_view_if_needed()
    owner.screenshot("owner-players")
    owner.press("Sign-in link for Ben")
    tab = visit(owner("dialog input").input_value(), new)
    tab.screenshot("sign-in-joining")
    tab.press("Sign in")
    expect(tab(".entry")).to_have_count(2)


def test_a_new_owners_link_offers_to_go_on_as_the_first(server, visit):
    ada = make_owner(server.player("Ada"))
    fresh = visit(f"{server.url}/owner#{owner_key(server)}", screen=PHONE)
    fresh.button("Go on as Ada").wait_for()
    fresh.screenshot("owner-again")
    known = visit(f"{server.url}/owner#{owner_key(server)}", server.player("ada"))
    fresh.press("Go on as Ada")
    fresh.shows("Who may make rooms")
    known.press("Go on as Ada", "Sign in")
    known.shows("Who may make rooms")
    fresh.page.reload()
    fresh.shows("1 player · 0 rooms")
    assert len(fetch(ada, "/api/players/me/devices")) == 3
