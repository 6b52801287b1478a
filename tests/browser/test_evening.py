"""From a fresh download to later evenings at a lasting address, as a host with a laptop does it."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rigs.chromium import QUIET, find_chromium
from rigs.cloudflared import LOST, REGISTERED, RETRYING, address
from rigs.ports import free_port
from rigs.programs import require_program
from rigs.proxy import Proxy, self_signed
from rigs.servers import REPOSITORY, environment
from rigs.tab import PHONE
from rigs.tailscale import ALLOW, NAME
from rigs.voice import hear_each_other, talk
from rigs.waiting import PATIENCE, eventually
from tests.browser.building import by_taps, recipe, seen_from, solve_cards, wait_for_block
from tests.browser.conftest import VOICE_FLAGS
from tests.hosting.command import browser_that_notes

INSTALL_SECONDS = 600
OFFLINE = {"UV_OFFLINE": "1", "UV_NO_CACHE": "1"}
# Python runs this at its start. It names the stand-in for downloads, spares the test the wait for a
# new name to resolve, and lets it move the server's time on by writing to a file.
AT_START = """
import os, sys
if "app" in sys.orig_argv:
    from app import main
    from app.timekeeper import Timekeeper
    from app.tunnel import download, tunnel
    import asyncio

    class Skipping(Timekeeper):
        def now(self):
            return super().now() + os.stat(os.environ["SKIPPED"]).st_size * 1000

        def call_at(self, when, callback):
            async def ring():
                while (left := when - self.now()) >= 0:
                    await asyncio.sleep(min(0.1, (left + 1) / 1000))
                callback()

            return asyncio.ensure_future(ring())

    main.Timekeeper, download.SERVICE, tunnel.NAME_MS = Skipping, os.environ["RELEASES"], 0
"""


@pytest.fixture
def edge(tmp_path):
    """In the place of Cloudflare's network, and of Tailscale's."""
    with Proxy(self_signed(tmp_path)) as proxy:
        yield proxy


@pytest.fixture
def browser(browser, edge):
    rules = (f"MAP {name} {urlsplit(edge.url).netloc}" for name in ("*.trycloudflare.com", NAME))
    names = f"--host-resolver-rules={','.join(rules)}"
    flags = [*QUIET, *VOICE_FLAGS, names, "--ignore-certificate-errors"]
    own = browser.browser_type.launch(executable_path=find_chromium(), args=flags)
    yield own
    own.close()


@pytest.fixture
def download(tmp_path):
    listing = [
        require_program("git"),
        "ls-files",
        "-z",
        "--cached",
        "--others",
        "--exclude-standard",
    ]
    folder = tmp_path / "La Boca (1)"
    for name in subprocess.check_output(listing, cwd=REPOSITORY, text=True).split("\0"):
        if (REPOSITORY / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, folder / name)
    return folder


@pytest.fixture
def laptop(download, cloudflared, releases, tailscale, tmp_path):
    """Its `running()` double-clicks the launcher, and gives the link that is opened."""
    program, opened = browser_that_notes(tmp_path)
    (tmp_path / "sitecustomize.py").write_text(AT_START)
    (skipped := tmp_path / "skipped").touch()
    shutil.copy(Path(sys.executable).with_name("uv"), cloudflared.folder)
    variables = environment(ice_servers="none") | {
        "BROWSER": program,
        "RELEASES": releases.url,
        "SKIPPED": str(skipped),
        "PORT": str(free_port()),
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "PYTHONPATH": str(tmp_path),
        "UV_PYTHON_DOWNLOADS": "never",
        "PATH": f"{os.environ['PATH']}{os.pathsep}{Path(sys.executable).resolve().parent}",
    }

    def double_click(answer):
        process = subprocess.Popen(
            download / "play-macos.command",
            cwd="/",
            env=variables if answer else variables | OFFLINE,
            stdin=subprocess.PIPE,
            text=True,
        )
        process.stdin.write(answer)
        process.stdin.close()
        return process

    @contextmanager
    def running(answer=""):
        before, process = len(opened()), double_click(answer)
        try:
            eventually(
                lambda: len(opened()) > before or process.poll() is not None, INSTALL_SECONDS
            )
            yield opened()[before]
        finally:
            process.terminate()
            process.wait(PATIENCE)

    def skip(seconds):
        os.truncate(skipped, skipped.stat().st_size + seconds)

    return SimpleNamespace(double_click=double_click, running=running, skip=skip)


def build_one_objective(south, north):
    for tab in (south, north):
        tab.shows("Round 1", ".between-turns")
        tab.press("I'm ready")
    for block, cells in solve_cards(south, north, "easy").items():
        by_taps(south, recipe(south, block, seen_from("south", cells)))
        wait_for_block(north, block)
    for tab in (south, north):
        tab.press("Done")
    south.hears("Built!")


def test_from_no_cloudflared_through_an_outage_to_a_lasting_address(
    laptop, download, edge, visit, cloudflared, tailscale
):
    assert laptop.double_click("n\n").wait(PATIENCE) == 1
    assert not (download / "build").exists()

    with laptop.running("y\n") as link:
        host = visit(link)
        host.page.get_by_label("Your name").fill("Zoe")
        host.keys("Enter")
        host.shows("Your server")
        with laptop.running() as again:
            assert urlsplit(again).netloc == urlsplit(link).netloc
        edge.server = SimpleNamespace(port=urlsplit(link).port)
        host.press("Invite over the internet", "Download and go on")
        host.shows("Open to friends anywhere")
        host.press("Play with friends")
        expect(host("input.link")).to_have_value(re.compile(f"^{address(1)}/r/"))
        first_link = host("input.link").input_value()
        host.press("Options for Zoe", "Only watch")
        friends = {name: visit(first_link, screen=PHONE) for name in ("Ada", "Ben")}
        for name, friend in friends.items():
            friend.give_name(name)
        talk(*friends.values(), addresses=())
        host.press("Start the match", "Skip the warm-up")

        edge.hold("up", "down")
        cloudflared.say(LOST, RETRYING)
        host.shows("friends can't get in")
        laptop.skip(120)
        host.shows("away")
        edge.release()
        cloudflared.say(REGISTERED)
        expect(host("#owner-notices")).to_be_empty()
        assert len(cloudflared.starts) == 1
        for friend in friends.values():
            expect(friend("#connection")).to_be_hidden()
        build_one_objective(*friends.values())
        hear_each_other(*friends.values())
        host.press("Menu", "End the match", "End the match")
        friends["Ada"].shows("1 house in 1 round")
        for tab in (host, *friends.values()):
            tab.page.goto("about:blank")

    with laptop.running() as link:
        host.page.goto(link)
        host.press("Get one with Tailscale")
        host.shows("Install Tailscale on this computer")
        tailscale.install(allowed=False)
        laptop.skip(5)
        expect(host.page.get_by_role("link", name="Allow Funnel")).to_have_attribute("href", ALLOW)
        host.screenshot("lasting-allow")
        tailscale.change(allowed=True)
        second_link = first_link.replace(address(1), f"https://{NAME}")
        expect(host.page.get_by_label(re.compile("^Link for"))).to_have_value(second_link)
        host.screenshot("lasting-open")
        for name, friend in friends.items():
            friend.page.goto(second_link)
            friend.page.get_by_label("Your name").fill(name.lower())
            friend.press("I've played here before")
            host.page.get_by_label(friend(".claim-number").inner_text()).check()
        host.press("Let all 2 in")
        for name, friend in friends.items():
            friend.shows("The street of Ada and Ben")
            friend.press("Back to the lobby")
            friend.shows(re.compile(rf"{name}\s+you"), within="section.who")
            friend.page.goto("about:blank")

    with laptop.running():
        eventually(lambda: tailscale.funnels)
        ada = friends["Ada"]
        ada.page.goto(f"https://{NAME}/history")
        ada.shows(re.compile(r"With Ben.*1 point", re.S), within=".entry")
