"""From a fresh download to a second evening at another address, as a host with a laptop does it."""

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
from rigs.ports import free_port
from rigs.programs import require_program
from rigs.proxy import Proxy, self_signed
from rigs.servers import REPOSITORY, environment
from rigs.tab import PHONE
from rigs.voice import hear_each_other, talk
from rigs.waiting import PATIENCE, eventually
from tests.browser.building import by_taps, recipe, seen_from, solve_cards, wait_for_block
from tests.browser.conftest import VOICE_FLAGS
from tests.hosting.command import browser_that_notes

INSTALL_SECONDS = 600
OFFLINE = {"UV_OFFLINE": "1", "UV_NO_CACHE": "1"}
# Python runs this at its start. It spares the test the wait for a new name to resolve.
NO_WAIT_FOR_NAMES = """
import sys
if "app" in sys.orig_argv:
    from app.tunnel import tunnel
    tunnel.NAME_MS = 0
"""


@pytest.fixture
def edge(tmp_path):
    """In the place of Cloudflare's network."""
    with Proxy(self_signed(tmp_path)) as proxy:
        yield proxy


@pytest.fixture
def browser(browser, edge):
    names = f"--host-resolver-rules=MAP *.trycloudflare.com {urlsplit(edge.url).netloc}"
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
def laptop(download, cloudflared, tmp_path):
    """Its `running()` double-clicks the launcher, and gives the link that is opened."""
    program, opened = browser_that_notes(tmp_path)
    (tmp_path / "sitecustomize.py").write_text(NO_WAIT_FOR_NAMES)
    shutil.copy(Path(sys.executable).with_name("uv"), cloudflared.install().folder)
    variables = environment(ice_servers="none") | {
        "BROWSER": program,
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

    return SimpleNamespace(double_click=double_click, running=running)


def invite(host, edge):
    edge.server = SimpleNamespace(port=urlsplit(host.page.url).port)
    host.press("Invite over the internet", "Play with friends")
    expect(host("input.link")).to_have_value(re.compile(r"^https://.*\.trycloudflare\.com/r/"))
    return host("input.link").input_value()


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


def test_two_friends_play_and_talk_and_are_themselves_again_next_week(
    laptop, download, edge, visit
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
        first_link = invite(host, edge)
        host.press("Options for Zoe", "Only watch")
        friends = {name: visit(first_link, screen=PHONE) for name in ("Ada", "Ben")}
        for name, friend in friends.items():
            friend.give_name(name)
        talk(*friends.values(), addresses=())
        host.press("Start the match", "Skip the warm-up")
        build_one_objective(*friends.values())
        hear_each_other(*friends.values())
        host.press("Menu", "End the match", "End the match")
        friends["Ada"].shows("1 house in 1 round")
        for tab in (host, *friends.values()):
            tab.page.goto("about:blank")

    with laptop.running() as link:
        host.page.goto(link)
        second_link = invite(host, edge)
        assert urlsplit(second_link).netloc != urlsplit(first_link).netloc
        for (name, friend), partner in zip(friends.items(), ("Ben", "Ada"), strict=True):
            friend.page.goto(second_link)
            friend.page.get_by_label("Your name").fill(name.lower())
            friend.press("I've played here before")
            expect(host("#owner-notices .number")).to_have_text(
                friend(".claim-number").inner_text()
            )
            host.press(re.compile(f"^{name} 1 match"))
            friend.shows(re.compile(rf"{name}\s+you"), within="section.who")
            friend.page.goto(second_link.partition("/r/")[0] + "/history")
            friend.shows(re.compile(rf"With {partner}.*1 point", re.S), within=".entry")
