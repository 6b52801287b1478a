"""Talking without a microphone."""

from playwright.sync_api import expect

from rigs.play import agree, begin_turn, build, gather, start_building
from rigs.tab import LOW_PHONE, PHONE
from tests.browser.building import put, wait_for_block


def test_a_call_is_turned_to_the_partners_side_and_fades_once_met(server, enter):
    south, north = start_building(server)
    ada, ben = enter(south), enter(north, PHONE)
    column = next(column for column, block in enumerate(south.turn["face"][3]) if block)
    block = south.turn["face"][3][column]
    place = ["far right", "middle right", "middle left", "far left"][column]

    ada(f'.card [data-square="3,{column}"]').click()
    ben.shows(f"I need {block}: your {place}, on the floor", ".calls")
    ben.hears(f"Ada: I need {block}")
    expect(ben(f".scene .flag.paint-{block}")).to_have_count(1)
    expect(ben(".own-side .square").nth(15 - column)).to_contain_class("flagged")
    ben.page.reload()
    ben.shows(f"I need {block}", ".calls")

    build(south, north)
    expect(ben(".calls .met")).to_have_count(1)
    expect(ben(".scene .flag")).to_have_count(0)


def test_three_calls_stand_and_a_fourth_replaces_the_oldest(server, enter):
    south, north = start_building(server, calls="few")
    ada, ben = enter(south, LOW_PHONE), enter(north, LOW_PHONE)

    def call(column):
        ada(f'.card [data-square="3,{column}"]').tap()

    def marked(kind):
        return ada(f".card .{kind}")

    for column in range(3):
        expect(marked("goes-next")).to_have_count(0)
        call(column)
    expect(marked("goes-next")).to_have_attribute("data-square", "3,0")
    call(0)
    expect(marked("goes-next")).to_have_attribute("data-square", "3,1")
    assert "the next to be replaced" in marked("goes-next").get_attribute("aria-label")
    ben.hears("your middle right")
    call(3)
    ben.shows("your far left", ".calls")
    assert "your middle right" not in ben("body").evaluate("body => body.outerHTML")
    for chip in range(3):
        expect(ben(".calls li").nth(chip)).to_be_in_viewport(ratio=0.95)
    expect(marked("called")).to_have_count(3)
    expect(marked("met")).to_have_count(sum(not south.turn["face"][3][c] for c in (0, 2, 3)))
    build(south, north)
    expect(marked("met")).to_have_count(3)


def test_without_calls_the_card_is_only_a_picture(server, enter):
    south, north = start_building(server, calls="none")
    ada = enter(south)
    put(north, black=[(0, 0, 0)])
    wait_for_block(ada, "black")
    expect(ada.page.get_by_role("table", name="Your card")).to_be_visible()
    ada('.card [data-square="3,0"]').click()
    ada.keys("2", "Enter")
    north.wait_for(lambda state: "white" in state["match"]["turn"]["board"])
    ada.shows("Build what your card shows", ".tip")
    expect(ada("#toasts")).to_be_empty()


def test_nothing_that_the_partner_says_goes_unseen_on_a_phone(server, enter):
    south, north = start_building(server, calls="free")
    ada = enter(south, LOW_PHONE)
    for square in range(8):
        north.do("call", objective=1, row=2 + square // 4, column=square % 4)
    expect(ada(".calls li")).to_have_count(8)
    ada(".calls li").last.scroll_into_view_if_needed()
    put(north, yellow=[(0, 0, 0), (0, 0, 1), (0, 0, 2)], black=[(0, 0, 3)])
    north.do("call", objective=1, row=0, column=3)
    expect(ada('.calls [data-call="0,3"]')).to_be_in_viewport(ratio=0.95)

    north.do("chat", text="Psst")
    ada.shows("Psst", ".lines")
    expect(ada(".say")).to_have_accessible_description("1 unread message")
    ada.press("Say something")
    expect(ada("#unread")).to_be_empty()
    north.do("agree", objective=1, choice="clear")
    ada(".prompt.ask .primary").tap()
    expect(ada(".tile.placed")).to_have_count(0)


def test_phrases_name_no_block_of_an_earlier_objective(server, enter):
    south, north = start_building(server)
    ada = enter(south)
    ada.press("Say something")
    put(north, black=[(0, 0, 0)])
    ada.shows("I can't see black", ".phrases")
    agree(south, north, "give_up")
    ada.shows("I can't see this one", ".phrases")


def test_a_draft_and_its_focus_follow_from_screen_to_screen(server, enter):
    south, north = gather(server)
    ada = enter(south, LOW_PHONE)
    field = ada(".chat input:focus")
    ada.page.get_by_label("Write to the room").press_sequentially("goo")
    south.do("start")
    expect(ada(".between-turns input:focus")).to_have_value("goo")
    for builder in (south, north):
        builder.do("ready")
    expect(ada(".say-box input:focus")).to_have_value("goo")
    server.time.advance(3)
    ada.wait_until_building()
    ada.keys("d", "1")
    expect(field).to_have_value("good1")
    assert south.turn["done"] == []
    agree(south, north, "pause")
    expect(ada(".between-turns input:focus")).to_have_value("good1")
    ada.keys("Enter")
    ada.shows("good1", ".between-turns .chat-log")
    begin_turn(south, north)
    expect(ada(".say-box input:focus")).to_be_empty()


def test_a_double_tap_on_join_voice_joins(server, enter):
    ada, _ = gather(server)
    tab = enter(ada, PHONE)
    tab.stop_time()
    tab.press("Join voice")
    expect(tab.button("Leave voice")).to_be_attached()
    tab.tap(tab.middle(".voice button >> nth=0"))
    tab.page.clock.resume()
    expect(tab("[data-settling]")).to_have_count(0)
    expect(tab.button("Leave voice")).to_be_visible()


def test_the_colon_follows_a_name_that_is_written_from_the_right(server, enter):
    (ada,) = gather(server, 1)
    tab = enter(ada)
    server.player("שרה").join(ada.code).do("chat", text="hi")
    name, whole = (tab(part).bounding_box() for part in (".speaker bdi", ".speaker"))
    assert name["x"] == whole["x"]
    assert name["width"] < whole["width"]


def test_a_question_is_answered_in_one_tap(server, enter):
    south, north = start_building(server)
    ben = enter(north, PHONE)
    south.do("ask", objective=1, row=3, column=0)
    ben.shows("What do you have: your far right, on the floor?", ".lines")
    expect(ben('.card [data-square="3,3"]')).to_contain_class("asked")
    ben.press("Tell")
    (call,) = south.wait_for(lambda state: state["match"]["turn"]["calls"])["match"]["turn"][
        "calls"
    ]
    assert (call["row"], call["column"], call["block"]) == (3, 3, north.turn["face"][3][3])
    expect(ben.button("Tell")).to_have_count(0)


def test_a_request_is_answered_in_one_tap_and_small_talk_does_not_hide_it(server, enter):
    south, north = start_building(server)
    ada = enter(south, LOW_PHONE)
    put(south, black=[(0, 0, 0)])
    north.do("say", objective=1, phrase="may_i_move", block="black")
    for text in ("one", "two"):
        north.do("chat", text=text)
    ada.shows("two", ".lines")
    ada.press("No")
    said = (north.receive("said") for _ in range(2))
    assert next((s["phrase"], s["block"]) for s in said if s["by"] == south.id) == ("no", "black")
    expect(ada.button("Yes")).to_have_count(0)

    north.do("say", objective=1, phrase="may_i_move", block="black")
    expect(ada.button("Yes")).to_be_visible()
    put(south, black=[(1, 0, 0)])
    expect(ada('.plan [data-square="1,0"]')).to_have_attribute("data-block", "black")
    assert ada.button("Yes").count() == 0


def test_phrases_and_pointing_work_in_mid_drag(server, enter):
    south, north = start_building(server)
    ada, ben = enter(south), enter(north, PHONE)
    ben.grab(ben.tile("pink"))
    dragging = ben.spot(2, 2, 0)
    ben.move(dragging)

    def second_finger(selector):
        point = ben.middle(selector)
        ben.fingers("Start", dragging, point)
        ben.fingers("End", None, point)

    second_finger(".say")
    ben.screenshot("phrases-phone")
    second_finger(".phrases button >> nth=0")
    ada.shows("I can't see pink", ".lines")
    second_finger(".tools button:has-text('Point')")
    ada.shows("Here: column", ".lines")
    ben.release()
    south.wait_for(lambda state: "pink" in state["match"]["turn"]["board"])

    ada.press("Point")
    ada.tap(ada.tile("pink"))
    ben.shows("This one: pink", ".lines")
    assert "pink" in south.turn["board"]


def test_chat_stays_text_and_survives_a_refresh(server, enter):
    ada, ben = map(enter, gather(server))
    line = "<b>hi</b> <img src=x onerror=alert(1)> 李明 🙂"
    ada.page.get_by_label("Write to the room").fill(line)
    ada.keys("Enter")
    ben.shows(line, ".chat-log")
    ben.hears(f"Ada: {line}")
    ben.page.reload()
    ben.shows(line, ".chat-log")
    expect(ben(".chat-log :is(b, img)")).to_have_count(0)
    expect(ada.page.get_by_label("Write to the room")).to_have_value("")
