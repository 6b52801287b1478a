"""Houses, the miss, the screen between turns, and the finale."""

import json
import re
import struct

from playwright.sync_api import expect

from rigs.play import (
    agree,
    builders,
    pass_objective,
    run_out_of_time,
    solution,
    start_building,
    start_match,
)
from rigs.tab import Screen
from rigs.waiting import eventually
from tests.browser.building import put
from tests.web.history.steps import play_turn

SMALL_PHONE = Screen(360, 560, touch=True)
STILL = {"reduced_motion": "reduce"}

NOTE_WRITING = """
  window.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (this.canvas.width === 1600) written.push(text);
    fillText.call(this, text, ...rest);
  };
"""
COLOURS = """(street) => {
  const canvas = street.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


def faces_in(street):
    return [house["face"] for house in json.loads(street.get_attribute("houses"))]


def test_a_pass_raises_a_house_that_is_in_nobodys_way_and_outlasts_a_reload(server, enter):
    ada, ben = start_building(server)
    faces = [ada.turn["face"]]
    pass_objective(ada, ben)
    agree(ada, ben, "give_up")
    tab = enter(ben)
    street = tab(".pair-street house-street")
    eventually(lambda: faces_in(street) == faces)

    # Held still, so that a slow machine can't miss it.
    tab.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    faces.append(ada.turn["face"])
    pass_objective(ada, ben)
    expect(tab(".raised-house canvas.front")).to_have_count(2)
    assert tab.face() == ben.turn["face"]
    tab.tap(tab.tile("black"))
    tab.tap(tab.spot(1.5, 1.5, 0))
    ada.wait_for(lambda state: "black" in state["match"]["turn"]["board"])

    tab.devtools.send("Animation.setPlaybackRate", {"playbackRate": 20})
    expect(tab(".raised-house")).to_have_count(0)
    expect(tab.page.get_by_role("img", name="The street so far: 2 houses")).to_be_visible()
    assert faces_in(street) == faces
    eventually(lambda: street.evaluate(COLOURS) > 100)


def test_a_miss_shows_the_building_and_both_cards_with_the_wrong_squares(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada, SMALL_PHONE)
    tab.square(0, 0)
    agree(ada, ben, "give_up")
    expect(tab(".last-objective .reveal")).to_be_visible()
    expect(tab(".plan")).to_have_css("opacity", "0")
    assert not tab.overlap(".last-objective .reveal", ".show-plan")
    tab.tap(tab.tile("black"))
    expect(tab(".plan")).to_have_css("opacity", "1")
    tab.keys("Escape")

    south, north = ada.turn["face"], ben.turn["face"]
    *built, (missing, _) = solution(south, north, "easy").items()
    put(ada, **dict(built))
    run_out_of_time(ada)

    tab.shows("No house for Ada and Ben this time", ".just-built")
    expect(tab(".just-built .block-picture .cube")).to_have_count(sum(len(c) for _, c in built))
    wrong = [square for row in south + north for square in row].count(missing)
    assert wrong > 0
    expect(tab(f".just-built .missed[data-block={missing}]")).to_have_count(wrong)
    expect(tab(".just-built .missed")).to_have_count(wrong)
    tab.hears(f"Time ran out Only {wrong} square")
    expect(tab("#ready")).to_be_in_viewport(ratio=1)


def test_a_party_sheet_adds_up_on_a_phone_and_cuts_no_name(server, enter):
    players = start_match(server, 5, rules="party")
    players[2].http.patch("/api/players/me", json={"name": "Maximiliane Wolkenstein"})
    for seconds in (50, 30, 100, 10):
        play_turn(*builders(players), seconds)
    tab = enter(builders(players)[0], SMALL_PHONE, locale="de")
    expect(tab("#ready")).to_be_in_viewport(ratio=1)

    def check_sheet():
        expect(tab(".score-sheet .total")).to_have_text(["17", "15", "7", "7", "2"])
        expect(tab(".score-sheet .rank")).to_have_text(["1", "2", "3", "3", "5"])
        expect(tab(".score-sheet > li").first).to_contain_text(re.compile(r"Wolkenstein\s*7 \+ 10"))
        assert tab(".score-sheet, .score-sheet :is(li, .who)").evaluate_all(
            "all => all.every(one => one.scrollWidth <= one.clientWidth)"
        )

    check_sheet()
    players[0].do("finish")
    tab.page.goto(f"{server.url}/matches/{players[0].match['id']}")
    check_sheet()
    expect(tab.page.get_by_role("img", name="4 Häuser")).to_be_visible()


def test_the_finale_shows_the_winners_street_and_leads_on(server, enter, visit):
    players = ada, _, cleo, dev = start_match(server, 4)
    for seconds in [(), (31, 50), (40, 41, 42), (), ()]:
        play_turn(*builders(players), *seconds)
    watcher = visit(f"{server.url}/r/{ada.code}?watch=1", server.player("Wes"), **STILL)
    watcher.shows("Ada and Ben", ".just-built")
    play_turn(cleo, dev)
    watcher.shows("Ada and Ben win!", ".finale")
    watcher.hears("The match is over. Ada and Ben win!")
    watcher.page.reload()
    watcher.shows("3 houses in 3 rounds.", ".hero")
    watcher.shows(re.compile(r"2 points behind.*0:31\.0\s+Cleo and Dev", re.S), ".highlights")
    assert [len(faces_in(one)) for one in watcher(".score-sheet house-street").all()] == [3, 2]
    assert None not in faces_in(watcher(".hero"))
    watcher.press("Back to the lobby")
    watcher.page.reload()
    watcher.press("See the street")
    expect(watcher.page.get_by_role("img", name="A street of 3 houses at dusk")).to_be_visible()

    host, guest = enter(ada, SMALL_PHONE, **STILL), enter(cleo, script=NOTE_WRITING, **STILL)
    expect(host.button("Play again")).to_be_in_viewport(ratio=1)
    host.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert not host.overlap(".brand img", "#microphone")
    assert not host.overlap(".brand span", ".brand"), "the name is cut in two"
    host.page.evaluate("document.documentElement.style.fontSize = ''")
    guest.button("Let's play again!").dblclick()
    host.shows("Cleo wants to play again.")
    guest.press("Share the street", "My street")
    with guest.page.expect_download() as saved:
        guest.press("Save the picture")
    assert struct.unpack(">4s12xII", saved.value.path().read_bytes()[:24]) == (
        b"\x89PNG",
        1600,
        1000,
    )
    written = " ".join(guest.page.evaluate("written"))
    assert "The street of Cleo and Dev 2 houses in 3 rounds." in written
    assert ada.code.lower() not in re.sub(r"\W", "", written).lower()
    host.press("Play again")
    guest.shows("Round 1 of 6", ".between-turns")
