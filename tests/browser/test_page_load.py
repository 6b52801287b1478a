"""What a first visit costs, what an upgrade does to the cache, and browsers that are too old."""

import shutil

from playwright.sync_api import expect

from app.paths import STATIC
from rigs.play import pass_objective, start_building

MOST_REQUESTS = 8
TRANSFERS = """performance.getEntries()
  .filter((entry) => "transferSize" in entry)
  .map(({ name, transferSize }) => [name, transferSize])"""


def test_a_first_visit_takes_few_requests_and_asks_no_other_site(server, enter):
    ada, ben = start_building(server, level="hard")
    tab = enter(ada)
    tab.wait_until_building()
    assert len(tab.page.evaluate(TRANSFERS)) + 1 <= MOST_REQUESTS, "with the socket"
    pass_objective(ada, ben)
    ada.do("finish")
    expect(tab(".finale .hero")).to_be_visible()
    assert all(url.startswith(f"{server.url}/") for url, _ in tab.page.evaluate(TRANSFERS))


def test_files_are_cached_until_one_is_edited(serve, enter, tmp_path, monkeypatch):
    static = shutil.copytree(STATIC, tmp_path / "static")
    monkeypatch.setattr("app.main.STATIC", static)
    server = serve()
    tab = enter(start_building(server)[0])
    tab.page.reload()
    tab.wait_until_building()
    assert [url for url, size in tab.page.evaluate(TRANSFERS) if size and ".js" in url] == []

    with (static / "js/board/camera.js").open("a") as deep_import:
        deep_import.write("globalThis.upgraded = true;\n")
    tab.page.reload()
    tab.wait_until_building()
    assert tab.page.evaluate("globalThis.upgraded")


def test_only_an_old_browser_is_told_to_update(server, visit):
    expect(visit(server.url)("#unsupported")).to_be_hidden()
    old = visit(server.url, script="CSS.supports = () => false")
    old.shows("This browser is too old")
