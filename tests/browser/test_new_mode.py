"""The mode that the contributors' page adds needs its file and its registration, and no more."""

import re

import pytest
from playwright.sync_api import expect

from app.lobby.listings import LISTINGS
from app.match.modes.registry import MODES
from rigs.play import begin_turn, builders, gather, pass_objective
from rigs.servers import REPOSITORY


@pytest.fixture(autouse=True)
def _ring(monkeypatch):
    page, file = (REPOSITORY / "docs/contributing.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], file)
    monkeypatch.setitem(MODES, "ring", file["MODE"])
    monkeypatch.setitem(LISTINGS, "ring", file["LISTING"])


@pytest.fixture
def server(patchable_server):
    return patchable_server


def test_the_pages_show_a_mode_that_they_have_never_heard_of(server, enter):
    players = gather(server, 3)
    ada, _, cleo = players
    tab = enter(ada)
    tab.press(re.compile("^Ring up to 13 min once round the table"))
    tab.shows("Ring", within=".offer[aria-pressed=true]")
    tab.press("Start the match", "Skip the warm-up")
    tab.shows("Round 1 of 3")
    for _ in range(2):
        begin_turn(*builders(players))
        pass_objective(*builders(players), seconds=5)
    assert builders(players) == (cleo, ada)
    ada.do("end_turn", turn=ada.turn["number"])
    tab.shows("Ben wins!")
    expect(tab(".finale .total")).to_have_text(["6", "3", "3"])

    tab.page.goto(f"{server.url}/history")
    tab.page.get_by_label("Mode").select_option(label="Ring")
    expect(tab.page).to_have_url(re.compile("kind=ring"))
    tab.shows(re.compile(r"Ring.*Won by Ben", re.S), within=".entry")
    tab(".entry a").click()
    tab.shows("Ring", within=".tags")
    tab.page.get_by_role("link", name="League and street").click()
    tab.shows(re.compile(r"Wins.*Ben\s+1\s+1\s+2.*Ring", re.S), within="main")
    tab.page.goto(f"{server.url}/me")
    tab.page.get_by_text("All records").click()
    tab.shows("Ring", within=".records")
