"""A tab that the last release served is still open when today's server takes its place."""

from playwright.sync_api import expect

from rigs.commits import LAST_RELEASE, server_at
from rigs.play import start_building
from rigs.servers import ThreadServer
from tests.browser.building import board_becomes


def test_a_tab_of_the_release_plays_on_and_then_reloads_itself(database_url, enter):
    with server_at(LAST_RELEASE, database_url=database_url) as released:
        ada, ben = start_building(released)
        tab = enter(ada)
        tab.wait_until_building()
        released.stop()
        today = ThreadServer(database_url=database_url)
        today.port = released.port
        with today:
            tab.shows("La Boca has been updated")
            ben.join().do("ready")
            tab.press("I'm ready")
            tab.wait_until_building()
            tab.tap(tab.tile("black"))
            tab.tap(tab.square(0, 0))
            board_becomes(ben, black=[(0, 0, 0)])
            ada.join().do("finish")
            version = ada.state["version"]
            expect(tab(f"script[src*='{version}/pages/room']")).to_be_attached()
            tab.shows("Training finished")
