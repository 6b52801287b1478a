"""Time the frames of a drag over a full Hard board. Exits with 1 if the target is missed.

python -m benchmarks.drag [COMMIT]
"""

import json
import math
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from rigs.chromium import launched
from rigs.commits import server_at
from rigs.play import build, say_done, start_building
from rigs.servers import ProcessServer
from rigs.tab import LAPTOP, PHONE, Screen, Tab

SLOWDOWN = 4
MOVES = 400
TARGET_P95_MS = 16
CASES = (
    ("mouse, 1280 x 720", LAPTOP, False),
    ("touch, 360 x 640", PHONE, False),
    ("touch, a house rising", PHONE, True),
)
# Each by itself: slowing the whole page's animations would move them onto the main thread.
_SLOW_THE_HOUSE = """for (const animation of document.getAnimations()) {
  if (animation.effect.target.matches(".raised-house, .model")) animation.playbackRate = 0.005;
}"""


def main(*commits: str) -> int:
    servers = {"": ProcessServer, **{f", {c}": partial(server_at, c) for c in commits}}
    missed = False
    print(f"{'milliseconds a frame':<34}{'frames':>8}{'p50':>8}{'p95':>8}{'max':>8}")
    with launched() as browser:
        for (name, screen, house), (at, make) in product(CASES, servers.items()):
            times = work_per_frame(trace_a_drag(browser, make, screen, house))
            cuts = quantiles(times, n=100)
            missed |= not at and cuts[94] >= TARGET_P95_MS
            print(
                f"{name + at:<34}{len(times):>8}{cuts[49]:>8.1f}{cuts[94]:>8.1f}{max(times):>8.1f}"
            )
    print(f"p95 under {TARGET_P95_MS} ms: {'MISSED' if missed else 'met'}")
    return int(missed)


def trace_a_drag(
    browser: Browser, make: Callable[..., ProcessServer], screen: Screen, house: bool
) -> list[dict[str, Any]]:
    """The red L circles over the other ten blocks, so fast that most frames move its ghost."""
    with (
        TemporaryDirectory() as folder,
        make(database_url=f"sqlite:///{folder}/laboca.db") as server,
        browser.new_context(**screen.options) as context,
    ):
        ada, ben = start_building(server, level="hard")
        build(ada, ben)
        context.add_cookies([{"name": "laboca", "value": ada.token, "url": server.url}])
        tab = Tab(context.new_page(), screen)
        tab.page.goto(f"{server.url}/r/{ada.code}")
        tab.wait_until_building()
        if house:
            tab.page.wait_for_load_state("networkidle")
            tab.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
            say_done(ada, ben)
            build(ada, ben)
            tab(".raised-house .front").nth(1).wait_for(state="attached")
        turns = (move * 0.5 for move in range(MOVES))
        path = [tab.spot(2 + 1.7 * math.cos(a), 2 + 1.7 * math.sin(a), 0.5) for a in turns]
        tab.grab(tab.tile("red"))
        tab.move(path[-1])
        if house:
            tab.page.evaluate(_SLOW_THE_HOUSE)
            tab.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.start_tracing(categories=["devtools.timeline", "toplevel"])
        for point in path:
            tab.fingers("Move", point) if screen.touch else _move_mouse(tab, *point)
        events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
        assert tab(".raised-house").count() == house
        return events


def _move_mouse(tab: Tab, x: float, y: float) -> None:
    # Playwright's own mouse runs scripts in the page on each move, which would be counted.
    event = {"type": "mouseMoved", "x": x, "y": y, "button": "left", "buttons": 1}
    tab.devtools.send("Input.dispatchMouseEvent", event)


def work_per_frame(events: list[dict[str, Any]]) -> list[float]:
    """All that the page's main thread did in each frame with a pointer move, up to the next frame.

    That is script, style, layout, paint and garbage collection, and the socket's traffic too.
    """
    moves = [e for e in events if e.get("args", {}).get("data", {}).get("type") == "pointermove"]
    thread = (moves[0]["pid"], moves[0]["tid"])
    tasks = [
        e
        for e in events
        if (e["pid"], e["tid"]) == thread and e["name"].endswith("::RunTask") and "dur" in e
    ]
    frames: list[float] = []
    is_dragging = False
    for task in sorted(tasks, key=lambda task: task["ts"]):
        if any(0 <= move["ts"] - task["ts"] < task["dur"] for move in moves):
            frames.append(0)
            is_dragging = True
        elif "BeginMainFrame" in task["args"].get("src_func", ""):
            is_dragging = False
        if is_dragging:
            # The thread's own time, which includes the slowdown but not other programs' turns.
            frames[-1] += task.get("tdur", 0) / 1000
    return frames


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
