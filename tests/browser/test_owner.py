"""The owner's page, the owner's lobby, and friends who have played here before."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from app.store.db import disk
from rigs.cloudflared import address
from rigs.owner import make_owner, news, owner_key, tunnel_becomes
from rigs.play import go_offline, start_building
from rigs.servers import REPOSITORY
from rigs.tab import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, Tab
from rigs.waiting import eventually
from tests.web.history.steps import fetch, meet, play_turn, train

# As the second tap of a double-tap would.
PRESS_WHAT_APPEARS = """() => new MutationObserver(() => {
  const { x, y } = document.querySelector("#claim button:last-child").getBoundingClientRect();
  document.elementFromPoint(x + 20, y + 20).click();
}).observe(document.querySelector("#claim"), { childList: true })"""


@pytest.fixture
def ada(cloudflared, server):
    return make_owner(server.player("Ada"))


def ask_to_be_let_in(tab, name):
    tab.page.get_by_label("Your name").fill(name)
    tab.button("I've played here before").dblclick()
    return tab(".claim-number").inner_text()


def test_the_link_makes_an_owner_once_and_leaves_the_address_bar(server, visit):
    link = f"{server.url}/owner#{owner_key(server)}"
    tab = visit(link)
    tab.page.get_by_label("Your name").fill("Ada")
    tab.keys("Enter")
    tab.shows("Invite over the internet")
    assert tab.page.url == f"{server.url}/owner"
    visit(link, server.player("Ben")).shows("That link has been used")
    visit(f"{server.url}/owner").shows("This page is for whoever runs this server.")


def test_the_lobby_invites_over_the_internet_and_tells_of_a_new_address(
    ada, enter, cloudflared, server
):
    meet(ada)
    tab = enter(ada, PHONE)
    tab.button("Invite over the internet").wait_for()
    tab.screenshot("owner-lobby")
    expect(tab("input.link")).to_have_count(0)
    tab.press("Invite over the internet")
    tab.shows("One download first")
    tab.screenshot("owner-download")
    tab.press("Download and go on")
    tab.shows("The download did not work.")
    tab.shows("This needs cloudflared")
    tab.screenshot("owner-missing")
    cloudflared.install().plan("offline")
    tab.press("Try again")
    tab.shows("No connection to Cloudflare could be made.")
    tab.press("Try again")
    tab.shows("Your address works in 20 seconds.")
    server.time.advance(8)
    tab.shows("Your address works in 12 seconds.")
    tab.screenshot("owner-naming")
    server.time.advance(12)
    expect(tab("input.link")).to_have_value(f"{address(2)}/r/{ada.code}")
    tab.screenshot("owner-open")

    cloudflared.crash()
    tab.shows("friends can't get in", within="#owner-notices")
    eventually(lambda: server.time.advance(1) or news(ada)["tunnel"]["address"])
    link = f"{address(3)}/r/{ada.code}"
    expect(tab.page.get_by_label("The new link")).to_have_value(link)
    expect(tab("input.link")).to_have_value(link)
    tab.screenshot("owner-new-address")
    tab.press("Got it", "Stop", "Stop inviting")
    tunnel_becomes(ada, "off")
    expect(tab("input.link")).to_have_count(0)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_owner_looks_after_the_server(ada, server, visit, screen):
    ben, _ = server.player("<b>Bén</b>"), server.player("W" * 32)
    train(ada, ben, 5)
    tab = visit(f"{server.url}/owner", ada, screen)
    tab.shows("Invite over the internet")
    tab.shows(re.compile(r"3 players · 1 room · 1 match\s+[\d.]+ MB in use · [\d.,]+ [GM]B free"))
    tab.page.screenshot(path=f"screenshots/owner-{screen.width}.png", full_page=True)
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= screen.width
    assert tab.accessibility_faults() == []
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Download a backup").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
    tab.press(re.compile("^Friends"))
    expect(tab("[data-makers=friends]")).to_have_attribute("aria-pressed", "true")
    assert server.player("Cleo").http.post("/api/rooms").status_code == 403

    tab.page.get_by_label("A name, or a room code").fill("ben")
    tab.keys("Enter")
    expect(tab(".columns .things li")).to_have_count(2)
    tab("[data-remove-room]").click()
    tab.shows("1 match is erased from everyone's history", within="dialog")
    tab.press("Remove the room")
    tab.shows("0 rooms")
    tab.press("Remove <b>Bén</b>", "Remove the player")
    expect(tab("[data-remove-player]")).to_have_count(0)
    assert ben.http.get("/api/players/me").status_code == 401


def test_the_owner_hears_of_a_low_disk_and_clears_out(serve, visit, monkeypatch):
    monkeypatch.setattr(disk, "LOW_BYTES", 10**18)
    server = serve()
    ada = make_owner(server.player("Ada"))
    server.player("Ben").create_room()
    server.player("Cleo")
    tab = visit(server.url, ada, PHONE)
    tab.shows("The disk is nearly full.", within="#owner-notices")
    tab.page.screenshot(path="screenshots/disk-notice.png")
    assert tab.accessibility_faults() == []
    tab.press("Got it")
    expect(tab(".owner-notice")).to_have_count(0)
    tab.page.goto(f"{server.url}/owner")
    tab.shows("The disk is nearly full.", within="#shortage")
    tab.page.screenshot(path="screenshots/disk-page.png")
    tab.press("Clear out what never played")
    tab.shows("There is nothing to clear out.")
    server.time.advance(25 * 3600)
    tab.press("Clear out what never played")
    tab.shows("1 room and 2 players", within="dialog")
    tab.press("Clear out")
    tab.shows("1 player · 0 rooms")


@pytest.mark.parametrize("screen", [PHONE, PHONE_ON_ITS_SIDE, LAPTOP], ids=lambda s: s.width)
def test_an_owner_in_mid_turn_lets_a_friend_in(cloudflared, server, enter, visit, screen):
    cleo = server.player("Cleo")
    train(cleo, server.player("Dev"), 5)
    ada, _ = start_building(server)
    owner = enter(make_owner(ada), screen)
    friend = visit(f"{server.url}/r/{ada.code}", screen=PHONE)
    friend.screenshot("claim-door")
    number = ask_to_be_let_in(friend, "cleo")
    friend.screenshot("claim-number")
    friend.page.reload()
    expect(friend(".claim-number")).to_have_text(number)
    assert friend.accessibility_faults() == []

    if screen is not LAPTOP:
        owner.button("Show what is waiting for you").wait_for()
        owner.screenshot(f"claim-folded-{screen.width}")
        owner.press("Show what is waiting for you")
    expect(owner("#owner-notices .number")).to_have_text(number)
    owner.screenshot(f"claim-notice-{screen.width}")
    owner.press("Menu")
    owner.shows(re.compile(r"As Cleo · 1 match .* with Dev"), within="#owner-notices")
    owner.page.get_by_label(number).check()
    owner.press("Let in")
    expect(friend("body[data-screen=play]")).to_be_attached()
    assert [watcher["id"] for watcher in ada.state["watchers"]] == [cleo.id]
    expect(owner("#owner-notices")).to_be_empty()


def test_one_press_lets_in_all_who_are_ticked_and_the_others_can_wait(ada, server, visit):
    names = ("Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")
    friends, asker = [server.player(name) for name in (*names, "Benny")], server.player("Someone")
    asked = [asker.http.post("/api/claims", json={"name": name}).json() for name in names]
    owner = visit(f"{server.url}/rules", ada, PHONE)
    rows = owner(".claims li")
    expect(rows).to_have_count(7)
    for claim in asked[:-1]:
        owner.page.get_by_label(str(claim["number"])).check()
    owner.page.get_by_label("Let Ben in as").select_option(index=1)
    owner.screenshot("claim-list")
    assert owner.accessibility_faults() == []
    owner.button("Let all 6 in").dblclick(delay=100)
    expect(rows).to_have_count(1)
    expect(owner(".toast")).to_have_count(0)
    previews = [asker.http.post("/api/sign-in/preview", json=claim).json() for claim in asked]
    assert [one.get("id") for one in previews] == [f.id for f in (friends[7], *friends[1:6])] + [
        None
    ]

    expect(owner("#owner-notices")).not_to_have_attribute("data-settling", re.compile(""))
    owner.page.clock.install()
    owner.press("In a minute")
    expect(rows).to_have_count(0)
    owner.page.clock.fast_forward(60_000)
    expect(rows).to_have_count(1)


def test_two_tabs_make_one_request_whose_approval_outlasts_a_lost_answer(ada, server, visit):
    ben, lost = server.player("Ben"), []
    friend = visit(f"{server.url}/r/{ada.create_room()}")
    number = ask_to_be_let_in(friend, "Ben")
    second = Tab(friend.page.context.new_page(), LAPTOP)
    second.page.goto(friend.page.url)
    expect(second(".claim-number")).to_have_text(number)
    second.page.close()

    def lose_the_answer(route):
        lost.append(
            httpx.post(route.request.url, json=route.request.post_data_json, trust_env=False)
        )
        route.abort()

    friend.page.route("**/api/sign-in", lose_the_answer, times=1)
    (claim,) = news(ada)["claims"]
    ada.http.post(f"/api/claims/{claim['id']}/approve", json={"player": ben.id})
    friend.shows(re.compile(r"Ben\s+you"))
    assert [answer.status_code for answer in lost] == [200]


def test_guests_on_phones_are_told_what_their_browser_can_not_do(ada, server, visit):
    meet(ada)
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Mobile/15E148 Instagram 380.0"
    script = "delete Navigator.prototype.mediaDevices"
    guest = visit(f"{server.url}/r/{ada.code}", screen=PHONE, script=script, user_agent=agent)
    guest.shows("Choose “Open in browser”")
    guest.give_name("Ben")
    guest.shows("An iPhone on silent")
    guest.press("Join voice")
    guest.shows("open it in your browser")


def test_the_owner_restores_a_file_and_is_led_back_in(process, visit, tmp_path):
    ada, backup = make_owner(process.player("Ada")), tmp_path / "saved.db"
    backup.write_bytes(ada.http.get("/api/owner/backup").content)
    process.player("Ben")
    tab = visit(f"{process.url}/owner", ada)
    tab.press("Remove Ben")
    tab.shows("keep a copy for up to 30 days", within="dialog")
    tab.press("Cancel")
    tab("#backups summary").click()
    tab("#backup-file").set_input_files(REPOSITORY / "README.md")
    tab.press("Restore")
    tab.shows("Nothing was restored", within="dialog")
    tab.press("Close")
    tab("#backup-file").set_input_files(backup)
    tab.shows("saved.db", within="dialog")
    tab.press("Restore", "Continue")
    tab.shows("1 player ·")
    tab("#backups summary").click()
    tab.shows("Before restoring")
    tab.page.screenshot(path="screenshots/owner-backups.png", full_page=True)


def test_a_friend_who_is_turned_down_or_gives_up_can_still_join(ada, server, visit):
    owner = visit(f"{server.url}/rules", ada)
    friend = visit(f"{server.url}/r/{ada.create_room()}")
    ask_to_be_let_in(friend, "Nobody")
    owner.shows("No player has a name like that.")
    owner.press("Turn down Nobody")
    friend.shows("You were not let in")
    friend.press("I've played here before", "Cancel")
    eventually(lambda: not news(ada)["claims"])
    friend.give_name("Nobody")


def test_joining_under_an_absent_members_name_is_offered_their_player_first(ada, server, visit):
    ben = server.player("Ben")
    meet(ada, ben)
    go_offline(ben, ada)
    tabs = [visit(f"{server.url}/r/{ada.code}") for _ in range(2)]
    for tab in tabs:
        tab.page.evaluate(PRESS_WHAT_APPEARS)
    for tab, answer in zip(tabs, ("Yes, that's me", "No, I'm new here"), strict=True):
        tab.page.get_by_label("Your name").fill("ben")
        tab.keys("Enter")
        tab.press(answer)
    tabs[1].shows(re.compile(r"ben \(2\)\s+you"))
    (claim,) = eventually(lambda: news(ada)["claims"])
    ada.http.post(f"/api/claims/{claim['id']}/approve", json={"player": ben.id})
    tabs[0].shows(re.compile(r"Ben\s+you"))


def test_the_owners_page_says_when_the_server_has_stopped(ada, server, visit):
    tab = visit(f"{server.url}/owner", ada)
    tab.button("Invite over the internet").wait_for()
    tab.page.route("**/api/owner/news", lambda route: route.abort())
    for _ in range(3):
        with tab.page.expect_event("requestfailed"):
            tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.shows("La Boca is not running")
    tab.page.unroute("**/api/owner/news")
    tab.button("Invite over the internet").wait_for()


def test_the_recovery_key_is_suggested_after_a_first_match_and_only_then(server, enter):
    ada, ben = server.player("Ada"), server.player("Ben")
    train(ada, ben, 5)
    tab, other = enter(ada, PHONE), enter(ben)
    other.press("Not now")
    tab.shows("Your first match is saved.")
    tab.screenshot("key-suggestion")
    tab.press("Make a recovery key")
    key = tab("dialog input").input_value()
    ada.do("start")
    expect(tab("body[data-screen=play]")).to_be_attached()
    expect(tab("dialog[open] input")).to_have_value(key)
    assert fetch(ada, "/api/players/me/recovery-key")["made_at"]

    play_turn(ada, ben, 5)
    elsewhere = enter(ben)
    eventually(lambda: elsewhere.page.evaluate("localStorage.length"))
    for page in (other, elsewhere):
        page.shows("Match finished")
        expect(page.button("Not now")).to_have_count(0)
