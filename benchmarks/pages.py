"""How soon pages are ready, beside another commit: python -m benchmarks.pages [COMMIT]"""

import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser

from benchmarks.load.figures import print_table
from rigs.chromium import launched
from rigs.commits import LAST_RELEASE, server_at
from rigs.play import pass_objective, start_building
from rigs.servers import ProcessServer
from rigs.tab import PHONE

RUNS = 5
SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 750e3 / 8,
}
_NOTE_WHEN_PLAYABLE = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".tile:enabled")) return;
  observer.disconnect();
  window.playable = [performance.now(), performance.getEntriesByType("resource").length];
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def first_visit(browser: Browser, server: ProcessServer, code: str, token: str) -> list[float]:
    """With an empty cache: the milliseconds until a block can be taken, and the requests."""
    with browser.new_context(**PHONE.options) as context:
        context.add_cookies([{"name": "laboca", "value": token, "url": server.url}])
        context.add_init_script(_NOTE_WHEN_PLAYABLE)
        page = context.new_page()
        context.new_cdp_session(page).send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(f"{server.url}/r/{code}")
        page.locator(".tile:enabled").first.wait_for()
        ms, files = page.evaluate("playable")
    return [ms, files + len(("page", "socket"))]


def measure(browser: Browser, make: Callable[..., ProcessServer]) -> dict[str, float]:
    with TemporaryDirectory() as folder, make(database_url=f"sqlite:///{folder}/a.db") as server:
        ada, ben = start_building(server, turn_seconds=1800)
        visits = [first_visit(browser, server, ada.code, ada.token) for _ in range(RUNS)]
        pass_objective(ada, ben)
        ada.do("finish")
        first_pages = []
        for _ in range(RUNS):
            server.restart()
            server.get("/healthz").raise_for_status()
            started = perf_counter()
            assert "Hello, Ada" in ada.http.get("/").text
            first_pages.append(1000 * (perf_counter() - started))
    return {
        "First visit to a table, ms": median(ms for ms, _ in visits),
        "Its requests": median(requests for _, requests in visits),
        "Home page after a start, ms": median(first_pages),
    }


def main(commit: str = LAST_RELEASE) -> None:
    servers = {"This checkout": ProcessServer, commit: partial(server_at, commit)}
    with launched() as browser:
        print_table("Medians", {name: measure(browser, make) for name, make in servers.items()})


if __name__ == "__main__":
    main(*sys.argv[1:])
