"""People keep two tabs open, double-click and borrow laptops, and nobody loses their player."""

import re

import pytest
from playwright.sync_api import expect

from rigs.play import gather, go_offline, start_building
from rigs.tab import PHONE, Tab
from tests.web.history.steps import fetch, post, train

ME = "/api/players/me"


def second_tab(tab, url):
    other = Tab(tab.page.context.new_page(), tab.screen)
    other.page.goto(url)
    return other


def signed_in_as(tab, server):
    return tab.page.request.get(server.url + ME).json().get("id")


def recovery_key(player):
    return post(player, f"{ME}/recovery-key")["key"]


def sign_in(tab, key):
    tab.page.get_by_label("Recovery key or sign-in link").fill(key)
    tab.press("Continue", "Sign in")


def link(tab, name):
    return tab.page.get_by_role("link", name=name)


@pytest.mark.parametrize("form", ["home page", "room's door"])
def test_a_name_in_a_second_tab_keeps_the_player(server, visit, form):
    (ben,) = gather(server, 1)
    first = visit(server.url)
    second = second_tab(first, server.url + ("" if form == "home page" else f"/r/{ben.code}"))
    first.give_name("Ada")
    player = signed_in_as(first, server)
    second.give_name("Ada L")
    assert signed_in_as(first, server) == player
    first.page.reload()
    first.shows(re.compile(r"Ada L\s+you\s+host"), within=".people")


def test_pressing_a_name_form_twice_makes_one_room(server, visit):
    tab = visit(server.url)
    tab.page.get_by_label("Your name").fill("Ada")
    tab.button("Play with friends").dblclick()
    expect(tab("body[data-screen=lobby]")).to_be_attached()
    tab.page.goto(server.url)
    expect(tab(".groups li")).to_have_count(1)


def test_a_page_acts_only_as_the_player_that_it_shows(server, visit):
    ada, ben = server.player("Ada"), server.player("Ben")
    profile = visit(f"{server.url}/me", ada)
    room = second_tab(profile, f"{server.url}/r/{ada.create_room()}")
    room.shows("Invite a friend")
    other = second_tab(profile, f"{server.url}/sign-in#{recovery_key(ben)}")
    other.shows("this browser forgets Ada")
    other.press("Sign in")
    other.shows("Your matches will be kept here")

    profile.press("Delete my player")
    profile.shows("Delete Ada?", within="dialog")
    profile.press("Delete my player")
    profile.shows("This browser is now signed in as Ben.")
    assert [fetch(player, ME)["name"] for player in (ada, ben)] == ["Ada", "Ben"]
    server.restart()
    room.shows("This browser is now signed in as Ben.")


def test_signing_in_warns_of_a_player_that_another_tab_made_meanwhile(server, visit):
    tab = visit(f"{server.url}/sign-in#{recovery_key(server.player('Ben'))}")
    tab.shows("Sign in as Ben?")
    second_tab(tab, server.url).give_name("Ada")
    player = signed_in_as(tab, server)
    tab.press("Sign in")
    tab.shows("this browser forgets Ada")
    assert signed_in_as(tab, server) == player


def test_what_is_shown_once_closes_only_on_purpose(server, visit):
    ada = server.player("Ada")
    tab = visit(f"{server.url}/me", ada)
    tab.button("Make a recovery key").click()
    key = tab("dialog input").input_value()
    # The second click of a double-click, wherever it lands, and then a stray one.
    for place, count in [(tab.middle("dialog header button"), 2), ((5, 5), 2), ((5, 5), 1)]:
        tab.page.mouse.move(*place)
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
    expect(tab("dialog[open] input")).to_have_value(key)
    assert post(ada, "/api/sign-in/preview", key=key)["id"] == ada.id
    tab.press("Close", "Change name")
    tab.tap((5, 5))
    expect(tab("dialog")).to_have_count(0)


def test_a_key_outlasts_a_second_enter_and_a_dialog_that_comes_late(server, visit):
    tab, held = visit(f"{server.url}/me", server.player("Ada")), []
    tab.page.route("**/devices", lambda route: held.append(route))
    tab.press("Sign out")
    tab.button("Make a recovery key").press("Enter")
    tab.shows("It is shown only now")
    tab.keys("Enter")
    with tab.page.expect_request_finished():
        held[0].continue_()
    tab.page.evaluate("fetch('/healthz').then(() => null)")
    tab.shows("It is shown only now")


def test_the_second_click_on_a_dialogs_button_does_not_reach_the_page_beneath(server, visit):
    tab = visit(f"{server.url}/me", server.player("Ada"))
    tab.press("Delete my player", "Cancel")
    tab.page.mouse.move(*tab.middle("#delete"))
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    expect(tab("dialog")).to_have_count(0)


def test_signing_out_other_devices_replaces_a_key_that_one_of_them_made(server, visit):
    ada = server.player("Ada")
    phone = visit(post(ada, f"{ME}/sign-in-link")["url"], screen=PHONE)
    phone.press("Sign in")
    phone.shows("Your matches will be kept here")
    link(phone, "Profile").click()
    phone.shows("This device")
    old_key = recovery_key(ada)
    phone.press("Sign out other devices")
    new_key = phone.page.get_by_label("Recovery key", exact=True).input_value()
    phone.screenshot("key-replaced")
    assert ada.http.get(ME).status_code == 401
    assert ada.http.post("/api/sign-in", json={"key": old_key}).json()["code"] == "bad_key"
    assert post(ada, "/api/sign-in", key=new_key)["id"] == ada.id


def test_signing_out_warns_if_there_is_no_way_back_and_other_tabs_say_why(server, enter):
    (ada,) = gather(server, 1)
    room = enter(ada, PHONE)
    profile = second_tab(room, f"{server.url}/me")
    profile.press("Sign out")
    profile.shows("Ada has no recovery key and no other device", within="dialog")
    profile.screenshot("sign-out")
    profile.press("Make a recovery key")
    profile.shows("It is shown only now")
    profile.press("Close", "Sign out")
    profile.shows("Your recovery key brings you back", within="dialog")
    profile.press("Sign out")
    expect(profile.page.get_by_label("Your name")).to_be_visible()
    room.shows("This browser has been signed out, in another tab or from another device.")
    assert ada.http.get(ME).status_code == 401


@pytest.mark.parametrize("form", ["home page", "room's door"])
def test_a_browser_that_keeps_no_cookies_is_told_to_allow_them(server, visit, form):
    (ben,) = gather(server, 1)
    tab = visit(server.url + ("" if form == "home page" else f"/r/{ben.code}"))

    def drop_cookies(route):
        answer = route.fetch()
        tab.page.context.clear_cookies()
        route.fulfill(status=answer.status, json=answer.json())

    tab.page.route("**/api/**", drop_cookies)
    tab.page.get_by_label("Your name").fill("Ada")
    tab.keys("Enter")
    tab.shows("Allow cookies for this site", within=".problem")


def test_signing_in_from_an_invitation_leads_into_its_room(server, visit):
    (ben,) = gather(server, 1)
    ada = server.player("Ada")
    tab = visit(f"{server.url}/r/{ben.code}?watch=1")
    link(tab, "I've played here before").click()
    link(tab, "Italiano").click()
    link(tab, "English").click()
    sign_in(tab, recovery_key(ada))
    assert ben.wait_for(lambda state: state["watchers"])["watchers"][0]["id"] == ada.id


def test_a_key_and_a_filter_survive_a_change_of_language_and_signing_in(server, visit):
    ada, ben = server.player("Ada"), server.player("Ben")
    train(ada, ben, 5)
    key = recovery_key(ada)
    tab = visit(f"{server.url}/sign-in#{key}")
    link(tab, "Deutsch").click()
    tab.shows("Als Ada anmelden?")

    tab = visit(f"{server.url}/history?level=hard")
    sign_in(tab, key)
    tab.shows("No finished match fits these filters.")
    tab.page.get_by_label("Mode").select_option("party")
    expect(tab.page).to_have_url(re.compile("kind=party"))
    link(tab, "Deutsch").click()
    expect(tab("html")).to_have_attribute("lang", "de")
    assert [tab(f"#{name}").input_value() for name in ("kind", "level")] == ["party", "hard"]


def test_a_match_is_shared_afresh_after_a_revocation_and_its_page_outlives_its_link(server, visit):
    ada, ben = server.player("Ada"), server.player("Ben")
    match = train(ada, ben, 5)
    tab = visit(f"{server.url}/matches/{match}", ada)

    def share():
        tab.press("Share")
        url = tab.page.get_by_label("Share link").input_value()
        tab.press("Close")
        return url.removeprefix(server.url)

    first = share()
    assert share() == first
    ben.http.delete(f"/api/matches/{match}/shares").raise_for_status()
    second = share()
    assert [server.get(path).status_code for path in (first, second)] == [404, 200]

    tab.page.goto(server.url + second)
    tab.press("Stop sharing")
    tab.shows("no longer work")
    assert server.get(share()).status_code == 200
    tab.page.reload()
    link(tab, "Replay: Round 1").click()
    tab.shows("Card 1 of 2")


def test_a_builder_who_left_is_removed_and_shown_so(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada)
    ben.do("leave")
    tab.shows("Ben is away.")
    tab.press("Menu", "People", "Options for Ben", "Remove from the room", "Remove from the room")
    tab.shows("Ben was removed.")
    tab.shows(re.compile(r"Ben\s+removed"), within=".builders")
    tab.screenshot("removed-builder")


def test_a_stand_in_is_told_when_the_host_is_back(server, enter):
    ada, ben = gather(server)
    tab = enter(ben)
    go_offline(ada, ben)
    server.time.advance(20)
    tab.shows("You are the host now.")
    ada.join()
    tab.shows("Ada is the host now.")


def test_a_filter_that_is_chosen_before_the_script_has_arrived_counts(server, visit):
    ada, held = server.player("Ada"), []
    train(ada, server.player("Ben"), 5)
    tab = visit(f"{server.url}/rules", ada)
    tab.page.route("**/history.js", lambda route: held.append(route))
    tab.page.goto(f"{server.url}/history", wait_until="commit")
    tab.page.get_by_label("Level").select_option("hard")
    held[0].continue_()
    tab.shows("No finished match fits these filters.")


@pytest.mark.parametrize("dialog", ["Change name", "Colour and emblem"])
def test_a_slow_save_closes_no_other_dialog(server, enter, dialog):
    (ada,), held = gather(server, 1), []
    tab = enter(ada)
    tab.page.route(re.compile(ME), lambda route: held.append(route))
    tab.press(*(["Options for Ada", "Change my name"] if dialog == "Change name" else [dialog]))
    tab.press("Save", "Close", "Menu")
    with tab.page.expect_request_finished():
        held[0].continue_()
    tab.page.evaluate("fetch('/healthz').then(() => null)")
    expect(tab("dialog[open]")).to_be_visible()


@pytest.mark.parametrize("page", ["home page", "room's door", "sign-in"])
def test_what_is_entered_before_the_script_has_arrived_stays(server, visit, page):
    (ben,), held = gather(server, 1), []
    path = {"home page": "/", "room's door": f"/r/{ben.code}", "sign-in": "/sign-in"}[page]
    tab = visit(f"{server.url}/rules")
    tab.page.route("**/pages/*.js", lambda route: held.append(route))
    tab.page.goto(server.url + path, wait_until="commit")
    tab("#name, #key").fill("Ada")
    tab("#name, #key").press("Enter")
    tab.page.unroute_all()
    expect(tab("html[data-arrived]")).to_be_attached()
    expect(tab("#name, #key")).to_have_value("Ada")
    assert tab.page.url == server.url + path
