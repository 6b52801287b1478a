"""The home page, the daily card's page and the journey's."""

import re

from playwright.sync_api import expect

from rigs.play import begin_turn, pass_objective, start_building
from rigs.tab import LOW_PHONE

# The server's clock starts at 08:00 UTC on 15 January 2027, which is 22:00 on the 14th here.
HONOLULU = {"timezone_id": "Pacific/Honolulu"}
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
NOTE_WHAT_IS_SHARED = "navigator.share = async ({ text }) => { window.shared = text; }"


def begin_alone(player, **settings):
    player.join(player.create_room(**settings)).do("start")
    begin_turn(player, player)


def build_alone(player, seconds, **settings):
    begin_alone(player, **settings)
    pass_objective(player, player, seconds)


def link(tab, name):
    return tab.page.get_by_role("link", name=name)


def test_a_newcomer_is_one_press_from_a_table_and_then_has_a_home(server, visit):
    tab = visit(server.url, screen=LOW_PHONE)
    expect(tab("main .primary")).to_have_text(["Play with friends"])
    expect(tab("main .primary")).to_be_in_viewport(ratio=1)
    tab.page.get_by_label("Your name").fill("Ada")
    tab.press("Try it alone")
    expect(tab(".tile")).to_have_count(4)

    tab.page.goto(server.url)
    tab.shows("Your first look is your ranked try.", "#daily")
    expect(link(tab, "Carry on")).to_be_in_viewport(ratio=1)
    expect(tab(".groups")).to_have_count(0)
    assert tab.accessibility_faults() == []
    rooms = []
    tab.page.on("request", lambda sent: sent.url.endswith("/api/rooms") and rooms.append(sent))
    tab.button("Start a rush").dblclick()
    expect(tab(".tile")).to_have_count(5)
    assert [room.post_data_json["settings"]["rules"] for room in rooms] == ["rush"]


def test_a_day_is_the_players_own_and_its_try_is_carried_on_and_shared(server, visit):
    ada, ben = start_building(server)
    pass_objective(ada, ben)
    ada.do("finish")
    build_alone(ada, 80, rules="daily", day="2027-01-12")
    build_alone(ben, 50, rules="daily", day="2027-01-14")
    tab = visit(server.url, ada, LOW_PHONE, NOTE_WHAT_IS_SHARED, **HONOLULU)
    tab.shows("January 14", "#daily")

    begin_alone(ada, rules="daily", day="2027-01-14")  # as if in another tab
    tab.press("Build it alone")
    expect(tab.page).to_have_url(re.compile(f"/r/{ada.code}"))
    tab.page.goto(f"{server.url}/daily")
    expect(tab.button("Carry on")).to_be_visible()
    tab.shows(re.compile(r"Ben\s+0:50.0\s+Replays open once"), "#halves")

    pass_objective(ada, ada, 65)
    tab.page.evaluate(COME_BACK)
    expect(tab(".times li")).to_have_text([re.compile("1Ben0:50.0"), re.compile("2Ada1:05.0")])
    expect(link(tab, "Replay of Ben")).to_be_visible()
    tab.press("Share")
    assert tab.page.evaluate("shared").splitlines() == [
        "La Boca · Daily card · January 14",
        "🏠 Alone: 1:05 · 10 moves · right first time",
        f"{server.url}/daily",
    ]
    for day in ("January 12: built late", "January 13: not built", "January 14: built"):
        expect(link(tab, day)).to_be_visible()
    assert tab.accessibility_faults() == []
    tab.press("Earlier month")
    expect(link(tab, "December 31: not built")).to_have_attribute("href", "/daily?day=2026-12-31")

    # Midnight passes while the page stays in sight, on a device whose date is years out.
    tab.page.clock.install(time=0)
    tab.page.reload()
    tab.shows("1 day in a row", "#day")
    server.time.advance(2 * 3600)
    tab.page.clock.fast_forward("02:00:00")
    tab.shows(re.compile(r"January 15.*1 day in a row", re.DOTALL), "#day")
    expect(tab.button("Build it alone")).to_be_visible()


def test_play_again_leads_to_the_lobby_of_last_time_with_todays_card(server, visit):
    ada, ben = start_building(server, rules="daily")
    pass_objective(ada, ben)
    server.time.advance(24 * 3600)
    tab = visit(server.url, ada, timezone_id="UTC")
    link(tab, "Play again").click()
    tab.shows("January 16", ".summary")
    expect(tab("input.link")).to_have_value(f"{server.url}/r/{ada.code}")


def test_a_stranger_is_named_in_place_and_invites_to_one_room(server, visit):
    tab = visit(f"{server.url}/daily", screen=LOW_PHONE)
    tab.press("Invite a friend")
    tab.give_name("Ada")
    invitation = tab.page.url
    tab.page.go_back()
    tab.press("Invite a friend")
    expect(tab.page).to_have_url(invitation)


def test_the_journey_fills_with_houses_and_opens_in_order(server, visit):
    ada = server.player("Ada")
    build_alone(ada, 10, rules="journey")
    tab = visit(f"{server.url}/journey", ada)
    tab.shows("Stage 2", "#next")
    build_alone(ada, 300, rules="journey")
    tab.page.evaluate(COME_BACK)
    tab.shows("4 of 90 stars", "#stars")
    expect(tab(".plot [data-face]")).to_have_count(2)
    assert tab.accessibility_faults() == []

    tab.press(re.compile("Stage 4 .*: not open yet"))
    expect(tab("dialog .company")).to_have_count(0)
    tab.keys("Escape")
    tab.press(re.compile("Stage 1 .*: 3 stars"))
    expect(tab("dialog tr")).to_have_text(["Alone★★★0:10.0"])
    tab.press("With the bot")
    tab.shows("Stage 1")
    expect(tab("body[data-screen=play]")).to_be_attached()
    assert len(ada.http.get("/api/matches?status=playing").json()["items"][0]["players"]) == 2
