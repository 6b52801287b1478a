"""Nine friends, a party with its defaults, and a TV."""

from playwright.sync_api import expect

from rigs.play import NAMES, gather, go_offline, pass_objective, start_building, start_match
from rigs.tab import PHONE, Screen
from rigs.waiting import eventually
from tests.match.test_evening import finish_round, pairs_of

TV = Screen(1920, 1080)


def test_nine_play_a_party_with_one_late_one_idle_and_the_host_leaving(server, enter, visit):
    players = ada, ben, *_ = [server.player(name) for name in NAMES[:8]]
    code = ada.create_room(settings={}, format={"offer": "quick"})
    tv = visit(f"{server.url}/r/{code}/screen", screen=TV)
    for player in players:
        player.join(code)
    tv.shows("Hana", ".ranking")
    tv.screenshot("screen-lobby")
    host, phone = enter(ada), enter(ben, PHONE)
    host.press("Hide its code")
    expect(tv(".joining img")).to_have_count(0)
    phone.page.screenshot(path="screenshots/party-lobby.png", full_page=True)
    host.press("Start the match", "Skip the warm-up")

    def begin(but=None):
        pairs = pairs_of(players)
        for player in {*sum(pairs, ())} - {but}:
            player.do("ready")
        for seconds in (15, 3) if but else (3,):
            server.time.advance(seconds)
            players[0].do("sync")
        return [pair for pair in pairs if but not in pair]

    phone.shows("Round 1 of 5")
    pairs = begin()
    phone.shows("Place 1 of 8")
    finish_round(pairs[:1])
    tv.shows("Ada and Ben take the lead!")
    tv.screenshot("screen-round")
    finish_round(pairs[1:])
    for tab in (tv, phone):
        tab.shows("Ada and Ben win the round!")
    expect(phone.button("I'm ready")).to_be_in_viewport()
    tv.screenshot("screen-between")
    phone.screenshot("party-between")

    pairs = begin()
    phone.wait_until_building()
    phone.screenshot("party-table")
    ivo = server.player("Ivo").join(code)
    late = enter(ivo, PHONE)
    late.shows("You are dealt in after this round.")
    late.screenshot("party-late")
    finish_round(pairs)
    players.append(ivo)
    expect(late.button("I'm ready")).to_be_visible()

    finish_round(begin(but=ivo))
    server.time.advance(10)
    late.shows("The others went on without you")
    late.screenshot("party-idle")
    host.page.close()
    players.remove(ada)
    go_offline(ada, ben)
    server.time.advance(18)
    late.press("I'm back")
    eventually(lambda: len(ben.match["tables"]) == 4)
    for _ in range(2):
        finish_round(begin())

    match = ben.match
    assert (match["status"], ben.state["host"], len(match["scores"])) == ("finished", ben.id, 9)
    assert match["medians"][ivo.id] == 7 + 7  # of 10, 8, 6 and 5, and nothing when idle
    for tab in (tv, phone):
        tab.shows(ben.state["labels"][match["winners"][0]], ".big-screen h1, .hero h2")
    tv.screenshot("screen-finale")
    phone.page.screenshot(path="screenshots/party-finale.png", full_page=True)


def test_tables_that_share_a_win_played_one_round_between_them(server, enter):
    players = start_match(server, 4, rules="party", together=True, rounds=1)
    for player in players:
        player.do("ready")
    server.time.advance(3)
    for pair in pairs_of(players):
        pair[0].do("sync")
        pass_objective(*pair)
    enter(players[0], PHONE).shows("2 houses in 1 round.", ".hero")


def test_whoever_can_help_a_held_up_table_sees_one_button(server, enter):
    ada, ben, cleo, dev = start_building(server, 4, together=True)
    host, partner = enter(ada, PHONE), enter(cleo, PHONE)
    waiting = enter(server.player("Eve").join(ada.code), PHONE)
    go_offline(dev, ben)
    for tab in (host, partner):
        expect(tab.button("A bot plays for Dev")).to_be_in_viewport()
    waiting.press("Take the seat of Dev")
    expect(waiting.button("I'm ready")).to_be_visible()
    expect(host.button("A bot plays for Dev")).to_be_hidden()


def test_the_door_keeps_a_name_from_home_and_says_at_once_that_it_is_locked(server, visit):
    [ada] = gather(server, 1)
    ada.do("lock", locked=True)
    tab = visit(server.url)
    tab.page.get_by_label("Your name").fill("Ben")
    tab.page.goto(f"{server.url}/join?code={ada.code}")
    tab.shows("This room is locked")
    expect(tab.page.get_by_label("Your name")).to_have_value("Ben")
