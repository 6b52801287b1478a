"""Screen readers, colour-blindness, forced colours and reduced motion."""

import pytest
from playwright.sync_api import expect

from app.rules.blocks import Block
from rigs.play import (
    agree,
    begin_turn,
    build,
    gather,
    pass_objective,
    say_done,
    start_building,
)
from rigs.tab import PHONE
from rigs.waiting import eventually
from tests.browser.building import put, wait_for_block


def test_axe_finds_nothing_serious_on_the_pages_outside_a_room(server, visit):
    ada = server.player("Ada")
    tab = visit(server.url)
    faults = {}
    for path in ("/", f"/r/{ada.create_room()}", "/rules", "/learn", "/r/nothing", "/nowhere"):
        tab.page.goto(server.url + path)
        faults[path] = tab.accessibility_faults()
    assert {path: found for path, found in faults.items() if found} == {}


def test_axe_finds_nothing_serious_in_a_room(server, enter):
    ada, ben, cleo = gather(server, 3, level="mixed", hints=True)
    tab, faults = enter(ada), {}

    def check(name, sign, tab=tab):
        expect(tab(sign)).to_be_visible()
        faults[name] = tab.accessibility_faults()

    tab("summary", has_text="Custom").click()
    check("lobby", ".lobby .who")
    ada.do("start")
    check("waiting", "#ready")
    ada.do("ready")
    ben.do("ready")
    check("countdown", ".countdown b")
    server.time.advance(3)
    check("choosing", ".decks")
    agree(ada, ben, "hard")
    put(ben, black=[(0, 0, 0)])
    ben.do("call", objective=1, row=3, column=1)
    say_done(ada, ben)
    check("verdict", ".prompt.verdict")
    tab(".tile[data-block=red]").click()
    check("building", ".poses")
    check("watching", ".watch-bar .change-side", enter(cleo, PHONE))
    for buttons in (["More"], ["Menu"], ["Menu", "Controls"], ["Menu", "Score sheet"]):
        tab.press(*buttons)
        check(buttons[-1], "dialog")
        tab.keys("Escape")
    agree(ada, ben, "pause")
    check("paused", "#ready")
    ada.do("finish")
    check("result", ".finale .scores")
    assert {name: found for name, found in faults.items() if found} == {}


def test_each_block_has_its_own_mark_and_a_name_everywhere(server, enter):
    ada, ben = start_building(server, level="hard")
    tab = enter(ada)
    build(ada, ben)
    expect(tab(".tile.placed")).to_have_count(11)
    marks = {tab(f"#mark-{b}").evaluate("mark => mark.outerHTML").replace(b, "") for b in Block}
    assert len(marks) == 11
    on_tiles = {tab(f".tile[data-block={b}] .marks").last.get_attribute("d") for b in Block}
    assert len(on_tiles - {""}) == 11
    for block in Block:
        expect(tab(f".tile[data-block={block}]")).to_have_text(block)
        expect(tab(f".scene .paint-{block} > title").first).to_have_text(block)
    unmarked = tab(".square[data-block]").evaluate_all(
        """(squares) => squares.filter(({ dataset: { block } }, i) =>
          !squares[i].querySelector(`[href="#mark-${block}"]`) ||
          !squares[i].ariaLabel.includes(block)).length"""
    )
    assert unmarked == 0
    tab.devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"})
    tab.screenshot("greyscale")


def test_forced_colours_leave_the_card_and_the_grids_as_they_are(server, enter):
    ada, _ = start_building(server)
    tab = enter(ada, reduced_motion="reduce")
    tab.press("yellow")
    paints = """squares => squares.map((square) => getComputedStyle(square).backgroundColor)"""
    usual = tab(".face, .square").evaluate_all(paints)
    tab.page.emulate_media(forced_colors="active")
    tab.screenshot("forced-colours")
    assert tab(".face, .square").evaluate_all(paints) == usual
    expect(tab(".square.paint-none").first).not_to_have_css("box-shadow", "none")
    expect(tab(".turns [aria-pressed=true]")).to_have_css("border-width", "3px")


def test_a_screen_reader_can_follow_and_play(server, enter):
    ada, ben = start_building(server)
    tab = enter(ben)
    put(ada, green=[(0, 0, 0), (1, 0, 0)])
    tab.hears("Ada put green at column 3–4, row 4, storey 1.")
    cells = tab.page.get_by_role("grid", name="Your card").get_by_role("gridcell")
    expect(cells.last).to_have_accessible_name(
        f"{ben.turn['face'][3][3] or 'empty'}, storey 1, column 4"
    )
    # A screen reader clicks without pressing.
    tab.button("black").dispatch_event("click")
    square = tab.page.get_by_role("gridcell", name="column 4, row 4, from the floor up: green")
    square.dispatch_event("click")
    expect(square).to_have_accessible_name("column 4, row 4, from the floor up: green, black")
    ada.wait_for(lambda state: "black" in state["match"]["turn"]["board"])
    say_done(ada, ben)
    tab.hears("Not yet. Ada's side is wrong. Your side is wrong.")
    tab.hears("Wrong on your side: storey")
    tab.keys("c")
    tab.hears("left, 0 points")
    tab.shows("Not yet.", ".verdict")
    agree(ada, ben, "clear")
    tab.shows("Last check:", ".verdict")
    pass_objective(ada, ben)
    tab.hears("Built! 1 point")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_things_move_unless_motion_is_reduced(server, enter, motion):
    ada, ben = gather(server)
    tab = enter(ada, reduced_motion=motion)
    ada.do("start")
    begin_turn(ada, ben)
    tab.wait_until_building()
    eventually(lambda: tab.page.evaluate("Boolean(customElements.get('house-street'))"))
    tab.page.evaluate(
        """() => {
          window.moved = new Set();
          addEventListener("animationstart", () => moved.add("animation"));
          const views = new Set();
          new MutationObserver(() => {
            if (document.querySelector(".raised-house")) moved.add("house");
            views.add(document.querySelector(".scene").getAttribute("viewBox"));
            if (views.size > 1) moved.add("view");
          }).observe(document.body, { subtree: true, childList: true });
        }"""
    )
    put(ben, black=[(0, 0, 0)])
    wait_for_block(tab, "black")
    agree(ada, ben, "rotate")
    agree(ada, ben, "clear")
    pass_objective(ada, ben)
    tab.hears("Built!")
    if motion == "reduce":
        expect(tab(".pair-street house-street")).to_be_attached()
        assert tab.page.evaluate("[...moved]") == []
    else:
        eventually(lambda: tab.page.evaluate("moved.has('house')"))
