"""Take the README's picture: one building from both sides, and the group's league.

python -m scripts.screenshot
"""

from base64 import b64encode
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect

from rigs.chromium import launched
from rigs.manual_time import ManualTime
from rigs.play import builders, gather, pass_objective, solution
from rigs.player import Player
from rigs.servers import REPOSITORY, ThreadServer
from rigs.tab import PHONE, Screen, Tab

PICTURE = REPOSITORY / "docs" / "screenshot.png"
WINDOW = Screen(1000, PHONE.height)
MATCHES = 5
LEFT_IN_TRAY = 2
GAP = 24
SHARPNESS = 1.25


def open_room(browser: Browser, player: Player, screen: Screen, page: str = "") -> Tab:
    context = browser.new_context(
        **screen.options, device_scale_factor=SHARPNESS, reduced_motion="reduce"
    )
    context.add_cookies([{"name": "laboca", "value": player.token, "url": player.server.url}])
    tab = Tab(context.new_page(), screen)
    tab.page.goto(f"{player.server.url}/r/{player.code}{page}")
    return tab


def picture_of(tab: Tab) -> str:
    # Houses are loaded late, and painted a few to a frame.
    expect(tab("house-street:defined:visible").first).to_be_visible()
    tab.page.wait_for_timeout(2000)
    return f'<img src="data:image/png;base64,{b64encode(tab.page.screenshot()).decode()}">'


def begin_round(group: list[Player], time: ManualTime) -> list[tuple[Player, Player]]:
    for player in group:
        player.do("ready")
    time.advance(3)
    for player in group:
        player.do("sync")
    return list(dict.fromkeys(builders([player, *group]) for player in group))


def finish_round(pairs: list[tuple[Player, Player]], rng: Random) -> None:
    for pair in rng.sample(pairs, len(pairs)):
        pass_objective(*pair, rng.randrange(20, 45))


def build_most(south: Player, north: Player) -> None:
    """Each then calls the top squares of their card."""
    objective = south.turn["objective"]
    blocks = list(solution(south.turn["face"], north.turn["face"], south.turn["blocks"]).items())
    for block, cells in blocks[:-LEFT_IN_TRAY]:
        south.do("place", objective=objective, block=block, cells=cells)
    for builder in (south, north):
        face = builder.turn["face"]
        for row, column in [(r, c) for r in range(4) for c in range(4) if face[r][c]][:3]:
            builder.do("call", objective=objective, row=row, column=column)


def main() -> None:
    time, rng = ManualTime(), Random(2)
    with (
        TemporaryDirectory() as folder,
        ThreadServer(time, seed=4, database_url=f"sqlite:///{folder}/laboca.db") as server,
        launched() as browser,
    ):
        ada, *_ = group = gather(server, 4, rules="party", together=True, meetings=1)
        ada.do("set_title", title="Thursday builders")
        for _ in range(MATCHES):
            ada.do("start")
            while ada.turn:
                finish_round(begin_round(group, time), rng)
                ada.do("sync")
        league = picture_of(open_room(browser, ada, WINDOW, "/league"))
        ada.do("start")
        finish_round(begin_round(group, time), rng)
        pair = begin_round(group, time)[0]
        build_most(*pair)
        left, right = (picture_of(open_room(browser, player, PHONE)) for player in pair)

        size = Screen(2 * PHONE.width + WINDOW.width + 4 * GAP, PHONE.height + 2 * GAP).size
        page = browser.new_page(viewport=size, device_scale_factor=SHARPNESS)
        page.set_content(
            f"<style>body {{ display: flex; gap: {GAP}px; margin: {GAP}px; background: #dccba7 }}"
            f" img {{ height: {PHONE.height}px; border-radius: 14px }}</style>{left}{league}{right}"
        )
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
