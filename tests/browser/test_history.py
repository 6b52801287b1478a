import pytest
from playwright.sync_api import expect

from rigs.play import NAMES, agree, begin_turn, pass_objective, start_building, start_match
from rigs.tab import LAPTOP, PHONE
from rigs.waiting import eventually
from tests.browser.building import by_taps, recipe, seen_from, solve_cards, wait_for_block
from tests.web.history.steps import call_off, play_turn, post, train

STILL = {"reduced_motion": "reduce"}


def cubes(tab, scene="#scene"):
    """The colour and place of each cube that a 3D table shows."""
    return tab(f"{scene} .cube.solid").evaluate_all(
        "cubes => cubes.map(c => `${c.textContent} ${c.getAttribute('transform')}`).sort()"
    )


def link(tab, name):
    return tab.page.get_by_role("link", name=name)


def test_a_match_is_found_after_a_restart_and_replays_to_the_same_board(launch, visit):
    process = launch()
    ada = visit(process.url, **STILL)
    ada.give_name("Ada")
    ben = visit(ada.page.url, **STILL)
    ben.give_name("Ben")
    ada.press("Start the match", "Skip the warm-up")
    ada.shows("Round 1", ".between-turns")
    ada.press("I'm ready")
    ben.press("I'm ready")
    tabs = {"south": ada, "north": ben}
    for index, (block, cells) in enumerate(solve_cards(ada, ben, "easy").items()):
        side = ("south", "north")[index % 2]
        by_taps(tabs[side], recipe(tabs[side], block, seen_from(side, cells)))
        for tab in tabs.values():
            wait_for_block(tab, block)
    for tab in tabs.values():
        expect(tab(".stage > svg .cube.solid")).to_have_count(18)
    built = {side: cubes(tab, ".stage > svg") for side, tab in tabs.items()}
    assert built["south"] != built["north"]
    ada.press("Done")
    ben.press("Done")
    ada.hears("Built!")
    ada.press("Menu", "End the match", "End the match")
    ben.shows("Match finished")

    process.kill()
    process.start()

    ben.page.goto(f"{process.url}/history")
    ben.shows("1 point", within=".entry")
    link(ben, "With Ada").click()
    link(ben, "Replay: Round 1").click()
    ben.page.get_by_label("Speed").select_option("8")
    ben.press("Play")
    ben.shows("Card 2 of 2")
    expect(ben.button("Play")).to_be_visible()
    # Back past the end and the deal of the objective that they did not start.
    ben.press("Previous move", "Previous move")
    ben.shows("Built!", within="#caption")
    eventually(lambda: cubes(ben) == built["north"])
    ben.press("See the other side")
    eventually(lambda: cubes(ben) == built["south"])
    for name in ("Ada", "Ben"):
        expect(ben.page.get_by_label(f"Placed by {name}").locator("li")).to_have_count(5)


def test_a_replay_steps_by_keys_scrubs_and_follows_a_swap_of_sides(server, visit):
    a, b = start_building(server)
    a.do("place", objective=1, block="white", cells=[[0, 0, 0]])
    server.time.advance(65)
    b.do("place", objective=1, block="black", cells=[[0, 0, 1]])
    b.do("remove", objective=1, block="white")
    agree(a, b, "rotate")
    a.do("finish")
    tab = visit(f"{server.url}/matches/{a.match['id']}/turns/1", a, PHONE, **STILL)

    tab.shows("A new card is dealt.")
    tab.keys("ArrowRight", "ArrowRight")
    tab.hears("Ben placed black.")
    tab.shows("1:05", within="#clock")
    tab.keys("ArrowRight")
    expect(tab("#scene")).to_have_attribute("aria-label", "black: column 1, row 1, storey 1")
    tab.shows("Ada", within=".near")
    tab("#scrub").fill("5")
    tab.shows("They swapped sides.")
    tab.shows("Ben", within=".near")


def test_filters_narrow_the_list_and_survive_a_reload(server, visit):
    a, b, c = map(server.player, NAMES[:3])
    call_off(a, b)
    call_off(a, b, c, rules="party")
    tab = visit(f"{server.url}/history", a)
    expect(tab(".entry")).to_have_count(2)

    tab.page.get_by_label("With", exact=True).select_option(label="Cleo")
    expect(tab(".entry")).to_have_count(1)
    tab.page.reload()
    tab.shows("Abandoned", within=".entry")
    tab.page.get_by_label("Level").select_option("hard")
    tab.shows("No finished match fits these filters.")


def test_a_stranger_sees_a_shared_match_and_its_solutions_until_it_is_revoked(server, visit):
    a, b = server.player("<b>x</b>"), server.player("Ben")
    owner = visit(f"{server.url}/matches/{train(a, b, 5)}", a)
    owner.press("Share")
    guest = visit(owner.page.get_by_label("Share link").input_value(), screen=PHONE)

    guest.shows("<b>x</b> & Ben", within="h1")
    expect(guest.button("Practise")).to_have_count(0)
    guest.press("Solution")
    expect(guest("dialog .cube.solid")).to_have_count(18)
    guest.press("What was built")
    expect(guest("dialog .cube.solid")).to_have_count(0)
    guest.press("Close")
    link(guest, "Replay: Round 1").click()
    guest.shows("Card 1 of 2")

    owner.press("Close", "Stop sharing")
    owner.shows("no longer work")
    guest.page.reload()
    guest.shows("has been withdrawn")


def test_a_player_moves_to_a_phone_recovers_by_key_and_deletes_themselves(server, visit):
    a, b = map(server.player, NAMES[:2])
    train(a, b, 5)
    laptop = visit(f"{server.url}/me", a)
    laptop.press("Change name")
    laptop.page.get_by_label("Your name").fill("Zoë")
    laptop.press("Save")
    laptop.shows("Zoë", within="h1")
    laptop.press("Make a recovery key")
    key = laptop("dialog input").input_value()
    laptop.press("Close", "Add a device")
    expect(laptop("dialog .qr svg")).to_be_visible()
    address = laptop("dialog input").input_value()

    visit(address).shows("Sign in as Zoë?")
    phone = visit(address, screen=PHONE)
    phone.press("Sign in")
    phone.shows("With Ben")
    visit(address).shows("That link or key does not work.")

    link(phone, "Profile").click()
    phone.press("Sign out other devices")
    phone.shows("Only this device is signed in now.")
    key = phone("dialog input").input_value()
    phone.press("Close")
    laptop.page.reload()
    laptop.page.get_by_label("Recovery key or sign-in link").fill(key.lower())
    laptop.press("Continue", "Sign in")
    laptop.shows("With Ben")

    phone.press("Delete my player", "Delete my player")
    expect(phone.page.get_by_label("Your name")).to_be_visible()
    visit(f"{server.url}/history", b).shows("With Deleted player")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_every_page_fits_the_screen_and_is_accessible(server, visit, screen):
    a, b, c = start_match(server, 3)
    c.http.patch("/api/players/me", json={"name": "W" * 32}).raise_for_status()
    for one, other, seconds in [(a, b, (9,)), (a, c, (7,)), (b, c, ())]:
        play_turn(one, other, *seconds)
    for one, other, seconds in [(a, b, (5,)), (a, c, ()), (b, c, ())]:
        play_turn(one, other, *seconds)
    match = f"/matches/{a.match['id']}"
    tab = visit(server.url, a, screen)

    standings = f"/r/{a.code}/standings"
    for path in ("/history", match, f"{match}/turns/2", "/me", standings, "/sign-in"):
        assert tab.page.goto(server.url + path).ok
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= screen.width, path
        assert tab.accessibility_faults() == [], path


def test_practice_opens_a_room_with_the_chosen_side_of_the_card(server, visit):
    a, b = start_building(server)
    north = b.turn["face"]
    a.do("finish")
    ada = visit(f"{server.url}/matches/{a.match['id']}", a)
    ada.press("Practise", "Ben’s side")
    expect(ada("body[data-screen=lobby]")).to_be_attached()

    b.join(ada.page.url.rpartition("/")[2])
    a.join(b.code).do("start")
    begin_turn(a, b)
    ada.wait_until_building()
    assert ada.face() == north
    pass_objective(a, b)
    ada.shows("Practice finished")


def test_a_new_record_is_announced_at_the_table(server, enter):
    a, b = start_building(server, target=1)
    ada = enter(a)
    pass_objective(a, b, seconds=30)
    ada.shows("The record to beat: 0:30.0")
    begin_turn(a, b)
    pass_objective(a, b, seconds=20)
    ada.shows("New record for Ada and Ben: 0:20.0 against the clock!")
    ada.hears("New record for Ada and Ben")


def test_a_record_that_is_beaten_on_time_names_the_time(server, enter):
    a, b = start_match(server)
    ada = enter(a)
    play_turn(a, b, 30)
    ada.shows("The record to beat: 1 point in 0:30.0")
    play_turn(a, b, 20)
    ada.shows("New record for Ada and Ben: 1 point in 0:20.0, down from 0:30.0!")


def test_a_practice_that_is_given_up_is_called_so_everywhere(server, enter):
    a, b = map(server.player, NAMES[:2])
    code = post(a, f"/api/matches/{train(a, b)}/objectives/1/practice")["code"]
    for player in (a, b):
        player.join(code)
    a.do("start")
    begin_turn(a, b)
    agree(a, b, "give_up")
    tab = enter(a, **STILL)
    tab.shows("Given up", ".hero")
    tab.page.goto(f"{server.url}/history?mode=practice")
    tab.shows("Given up", ".entry")
    link(tab, "With Ben").click()
    tab.shows("Given up", ".objective")
