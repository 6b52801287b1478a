"""The table fits any screen."""

from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rigs.play import begin_turn, say_done, start_building, start_match
from rigs.tab import LOW_PHONE, LOW_PHONE_ON_ITS_SIDE, PHONE
from tests.browser.building import put

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text().rstrip(";\n")
AT_EACH_TEXT_SIZE = f"""() => [100, 150, 200].flatMap((percent) => {{
  document.documentElement.style.fontSize = percent === 100 ? "" : `${{percent}}%`;
  return ({LAYOUT_FAULTS}
  )().map((fault) => `${{percent}}%: ${{fault}}`);
}})"""
SCROLLS = "table => table.scrollHeight > table.clientHeight"

# Heights by width. They include the smallest screen of each layout.
SIZES = {
    320: (280, 480, 900),
    360: (560,),
    375: (553,),
    539: (280,),
    540: (280, 519),
    600: (759, 760),
    740: (300,),
    802: (293,),
    899: (520,),
    900: (520, 1200),
    1400: (280, 520, 900),
}


def crowd(tab, ada, ben):
    """Calls both ways, a failed check, an overhang, and the block with most turnings in hand."""
    put(ben, yellow=[(0, 0, 0), (0, 0, 1), (0, 0, 2)], green=[(0, 0, 3), (1, 0, 3)])
    for builder, column in product((ada, ben), range(3)):
        builder.do("call", objective=1, row=3, column=column)
    say_done(ada, ben)
    ben.do("hold", objective=1, block="orange")
    expect(tab(".tile.taken")).to_be_attached()
    tab(".tile[data-block=red]").tap()
    expect(tab(".tuck")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "de", "es", "it"])
def test_every_control_is_reachable_at_every_size_with_a_block_in_hand(server, enter, language):
    ada, ben, *_ = start_match(server, 6, level="hard", calls="few", together=True)
    begin_turn(ada, ben)
    tab = enter(ada, PHONE, locale=language, reduced_motion="reduce")
    crowd(tab, ada, ben)
    faults = []
    for width, heights in SIZES.items():
        ben.do("ask", objective=1, row=2, column=1)
        expect(tab(".remark button")).to_be_attached()
        for height in heights:
            tab.page.set_viewport_size({"width": width, "height": height})
            faults += [f"{width} x {height}, {f}" for f in tab.page.evaluate(AT_EACH_TEXT_SIZE)]
    expect(tab(".poses button")).to_have_count(6)
    assert not faults, "\n".join(faults)


def test_someone_alone_has_both_sides_in_reach_at_every_size(server, enter):
    (ada,) = start_building(server, 1, rules="journey", stage=13)
    tab = enter(ada, PHONE, locale="de", reduced_motion="reduce")
    put(ada, yellow=[(0, 0, 0), (0, 0, 1), (0, 0, 2)], green=[(0, 0, 3), (1, 0, 3)])
    say_done(ada, ada)
    expect(tab(".verdict")).to_be_visible()
    tab(".walk").tap()
    tab(".tile[data-block=red]").tap()
    expect(tab(".tuck")).to_be_visible()
    assert tab('.plan [data-square="0,0"]').bounding_box()["width"] >= 44
    for screen in (LOW_PHONE, LOW_PHONE_ON_ITS_SIDE):
        tab.page.set_viewport_size(screen.size)
        tab.screenshot(f"alone-{screen.width}")
        assert not tab(".table").evaluate(SCROLLS)
    faults = []
    for width, heights in SIZES.items():
        for height in heights:
            tab.page.set_viewport_size({"width": width, "height": height})
            faults += [f"{width} x {height}, {f}" for f in tab.page.evaluate(AT_EACH_TEXT_SIZE)]
    assert not faults, "\n".join(faults)


def test_a_phone_shows_a_busy_table_whole_and_places_on_large_squares(server, enter):
    ada, ben = start_building(server, level="hard", calls="few")
    tab = enter(ada, PHONE, locale="de", reduced_motion="reduce")
    crowd(tab, ada, ben)
    assert tab('.plan [data-square="0,0"]').bounding_box()["width"] >= 44
    for block in ("red", "pink"):
        tab(f".tile[data-block={block}]").tap()
    assert tab.page.evaluate(LAYOUT_FAULTS) == []
    assert not tab(".table").evaluate(SCROLLS)
    ben.do("agree", objective=1, choice="discard")
    expect(tab(".prompt.ask")).to_be_visible()
    for saying, screen in product((False, True), (LOW_PHONE, LOW_PHONE_ON_ITS_SIDE)):
        tab.page.set_viewport_size(screen.size)
        if saying and not tab(".say-box").is_visible():
            tab(".say").tap()
            expect(tab("[data-settling]")).to_have_count(0)
        tab.screenshot(f"busy-{screen.width}{'-saying' * saying}")
        assert tab.page.evaluate(LAYOUT_FAULTS) == []
        assert not tab(".table").evaluate(SCROLLS)


def test_a_notice_covers_nothing(server, enter):
    ada, _ = start_building(server)
    tab = enter(ada, LOW_PHONE, reduced_motion="reduce")
    tab.wait_until_building()
    for screen in (LOW_PHONE, LOW_PHONE_ON_ITS_SIDE):
        tab.page.set_viewport_size(screen.size)
        tab.keys("Shift+ArrowLeft")
        expect(tab(".toast")).to_be_in_viewport(ratio=1)
        assert tab.page.evaluate(LAYOUT_FAULTS) == []
