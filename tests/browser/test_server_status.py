"""The page, while the server can't save and when it is upgraded."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from app import main
from rigs.outages import BLACK, query
from rigs.play import gather, start_building
from rigs.tab import LAPTOP, PHONE, PHONE_ON_ITS_SIDE

COUNT_LOADS = "if (location.host) sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"
NEWER = '"version":"newer"'


def upgrade(server, monkeypatch, tmp_path):
    """Restart with one more static file, and so with another version."""
    shutil.copytree(main.STATIC, tmp_path / "static")
    (tmp_path / "static/js/new.js").write_text("")
    monkeypatch.setattr(main, "STATIC", tmp_path / "static")
    server.restart()
    return server.app.state.services.assets.build.version


def test_the_page_says_when_nothing_can_be_saved(server, enter):
    ada, ben = start_building(server)
    tab = enter(ada)
    tab.wait_until_building()
    query(server, "CREATE TRIGGER no BEFORE INSERT ON changes BEGIN SELECT RAISE(ABORT, ''); END")
    ben.refused("place", **BLACK)
    tab.shows("The clock has stopped", "#connection")
    expect(tab("#clock")).to_contain_class("stopped")
    query(server, "DROP TRIGGER no")
    server.time.advance(1)
    expect(tab("#connection")).to_be_empty()
    expect(tab("#clock")).not_to_contain_class("stopped")


def test_the_clock_and_the_table_stop_while_the_server_is_down(server, enter):
    ada, _ = start_building(server)
    tab = enter(ada)
    tab.wait_until_building()
    server.stop()
    tab.shows("no time is lost", "#connection")
    expect(tab("#clock")).to_contain_class("stopped")
    expect(tab(".tile:enabled")).to_have_count(0)
    server.start()
    expect(tab("#ready")).to_be_visible()
    expect(tab("#connection")).to_be_empty()
    expect(tab("#clock")).to_have_text("4:00")


@pytest.mark.parametrize("screen", [PHONE, PHONE_ON_ITS_SIDE, LAPTOP], ids=["up", "side", "laptop"])
def test_that_notice_hides_neither_the_clock_nor_the_card(server, enter, screen):
    ada, ben = start_building(server)
    tab = enter(ada, screen, locale="de")
    tab.wait_until_building()
    query(server, "CREATE TRIGGER no BEFORE INSERT ON changes BEGIN SELECT RAISE(ABORT, ''); END")
    ben.refused("place", **BLACK)
    expect(tab("#connection")).not_to_be_empty()
    tab.screenshot(f"stalled-{screen.width}")
    for part in ("#clock", "#menu", ".card", ".tray"):
        assert not tab.overlap("#connection", part), part


def test_a_page_reloads_for_a_new_version_once_the_match_is_over(
    server, enter, monkeypatch, tmp_path
):
    ada, _ = start_building(server)
    tab = enter(ada, script=COUNT_LOADS)
    version = upgrade(server, monkeypatch, tmp_path)
    tab.shows("La Boca has been updated")
    tab.page.wait_for_timeout(1500)  # more than one look for a harmless moment
    assert tab.page.evaluate("sessionStorage.loads") == "1"
    ada.join().do("finish")
    expect(tab(f"script[src*='{version}/pages/room']")).to_be_attached()


def test_a_page_does_not_loop_between_two_versions(server, enter):
    """The room's owner is of one version, and the pages keep coming from another."""
    (ada,) = gather(server, 1)
    tab = enter(ada, script=COUNT_LOADS)

    def as_newer(socket):
        real = socket.connect_to_server()
        real.on_message(lambda text: socket.send(re.sub(r'"version":"\w+"', NEWER, text)))

    tab.page.route_web_socket("**/ws/*", as_newer)
    tab.page.reload()
    tab.page.wait_for_function("() => sessionStorage.loads === '3'")
    tab.page.clock.install()
    tab.page.reload()
    tab.shows("La Boca has been updated")
    tab.page.clock.run_for(2000)
    assert tab.page.evaluate("sessionStorage.loads") == "4"
