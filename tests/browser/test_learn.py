"""The tutorial and the rules page."""

import struct

import pytest
from playwright.sync_api import expect

from app.match.modes.party import BANDS as PARTY_BANDS
from rigs.servers import REPOSITORY
from rigs.tab import LAPTOP, LOW_PHONE, LOW_PHONE_ON_ITS_SIDE, PHONE

SPILLING = """() => [...document.querySelectorAll(".table, .coach, button, .button, .face")]
  .filter((part) => {
    const { right, bottom } = part.getBoundingClientRect();
    return right > innerWidth || bottom > innerHeight || part.scrollHeight > part.clientHeight + 1;
  })
  .map((part) => part.className)"""


def test_the_tutorial_is_played_through_by_touch(server, visit):
    tab = visit(f"{server.url}/learn", screen=PHONE)
    hint = tab(".stage .outline.hint")
    tab.hears("Step 1 of 4: Placing")
    requests = []
    tab.page.on("request", lambda request: requests.append(request.resource_type))

    # Waiting brings a hint, but another row is just as right.
    expect(hint).to_be_attached()
    tab.hears("Hint: green, lying across, column 3–4, row 1, storey 1")
    assert not tab.accessibility_faults()
    tab.drag(tab.tile("green"), tab.square(2, 1))
    tab.hears("That matches!")
    tab.press("Next")

    tab.press("yellow")
    tab.tap(tab.square(1, 3))
    tab.shows("Not quite", ".coach")
    expect(hint).to_be_attached()
    expect(tab.button("Next")).to_be_disabled()
    tab.press("yellow, on the table", "upright")
    tab.tap(tab.square(1, 2))
    tab.press("Next")

    # Our own side is right here, but the partner's is not.
    tab.hears("I need brown: your far right, on the floor")
    tab.press("brown")
    tab.tap(tab.square(2, 3))
    tab.shows("Not quite", ".coach")
    assert tab.face(".own-side") == tab.face()
    tab.press("brown, on the table")
    tab.tap(tab.square(3, 3))
    tab.shows("your partner's side", ".coach")
    assert tab.face()[3] == ["brown", "green", "yellow", None]
    tab.press("Next")

    # The blocks stay where the learner put them, which leaves no room for the last.
    tab.shows("Make room first: put yellow", ".coach")
    tab.press("yellow, on the table")
    tab.tap(tab.square(1, 0))
    tab.shows("Make room first: put green", ".coach")
    tab.press("green, on the table")
    tab.tap(tab.square(2, 0))
    tab.press("white")
    tab.tap(tab.square(0, 0))
    expect(tab.button("Done")).to_be_disabled()
    tab.press("white, on the table")
    tab.tap(tab.spot(3.5, 2.5, 1))
    expect(tab("[data-settling]")).to_have_count(0)
    tab.stop_time()
    tab.press("Done")
    tab.tap(tab.middle(".onward > :last-child"))  # the second half of a double-tap
    tab.page.clock.resume()
    tab.hears("You built it!")
    assert not {"fetch", "xhr"} & set(requests)
    expect(tab("dialog")).to_have_count(0)
    expect(tab("[data-settling]")).to_have_count(0)
    tab.press("With a friend")
    tab.give_name("Ada")


def test_the_tutorial_is_played_through_by_keyboard(server, visit):
    tab = visit(f"{server.url}/learn")
    tab.hears("Step 1 of 4")
    tab.keys("1", "ArrowRight", "ArrowDown", "Enter", "Enter")
    tab.hears("Step 2 of 4")
    tab.keys("Enter", "r", "r", "ArrowLeft", "Enter", "Enter")
    tab.hears("Step 3 of 4")
    tab.keys("Enter", *["ArrowRight", "ArrowUp"] * 3, "Enter", "Enter")
    tab.hears("Step 4 of 4")
    tab.keys("Enter", "ArrowDown", "Enter", "d")
    tab.hears("You built it!")
    expect(tab.button("Build stage 1")).to_be_focused()


@pytest.mark.parametrize("screen", [LOW_PHONE, LOW_PHONE_ON_ITS_SIDE, LAPTOP], ids=str)
def test_every_step_can_be_skipped_and_has_room_for_longer_words(server, visit, screen):
    tab = visit(f"{server.url}/learn", screen=screen)
    for step in range(1, 5):
        tab.shows(f"Step {step} of 4", "#progress")
        tab(".coach").evaluate("p => p.append(' ', p.textContent.slice(0, p.innerText.length / 2))")
        assert tab.page.evaluate(SPILLING) == []
        tab(".coach").evaluate("p => [...p.childNodes].slice(1).forEach((more) => more.remove())")
        tab.press("Skip this step")
    tab.shows("This is the finished building.", ".coach")
    assert "Built!" not in tab("#progress").inner_text()
    assert tab.page.evaluate(SPILLING) == []


def test_the_rules_have_their_pictures_and_mark_our_rulings(server, visit):
    tab = visit(f"{server.url}/rules", screen=PHONE)
    expect(tab("#blocks .block-picture")).to_have_count(11)
    expect(tab(".sides .scene .cube")).to_have_count(2 * 18)
    expect(tab("figure:not(:has(.cube, .face, .card-back))")).to_have_count(0)
    expect(tab("section:not(#ours, :has(figure, .schedule))")).to_have_count(0)
    assert tab.face(".sides [data-side=south]")[3] == ["blue", "blue", "yellow", "pink"]
    assert tab.face(".sides [data-side=north]")[3] == ["orange", "orange", "black", "purple"]
    expect(tab(".faults > li")).to_have_count(4)
    expect(tab(".faults .square.wrong")).to_have_count(2)
    assert tab(".points tr").first.locator("td").all_inner_texts() == list(map(str, PARTY_BANDS))

    tab.shows("We decided the following ourselves", "section:last-of-type")
    assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE.width
    assert not tab.accessibility_faults()


def test_the_rules_read_without_scripts(server, visit):
    tab = visit(f"{server.url}/rules", java_script_enabled=False)
    tab.shows("Inka and Markus Brand invented La Boca", "main")
    tab.shows("Give up this card", "#turn")


def test_the_link_preview_suits_chat_apps():
    picture = (REPOSITORY / "static/img/preview.png").read_bytes()
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)
    assert len(picture) < 120_000
