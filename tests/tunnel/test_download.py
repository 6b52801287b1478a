"""One press gets cloudflared. Both it and the place that it comes from are stand-ins."""

import os

import pytest

from app.tunnel import download
from rigs.owner import make_owner, news, tunnel_becomes
from rigs.waiting import eventually

TUNNEL = "/api/owner/tunnel"


@pytest.fixture
def ada(serve, releases):
    return make_owner(serve(downloads=releases.url).player("Ada"))


def fetch(owner):
    return owner.http.put(TUNNEL, json={"download": True}).raise_for_status().json()


def programs_in(folder):
    found = {file.name for file in folder.iterdir()} - {"stand-in"}
    return {name for name in found if not name.startswith("laboca.db")}


@pytest.mark.parametrize("is_packed", [False, True])
def test_it_is_downloaded_once_asked_for_and_then_kept(ada, releases, tmp_path, is_packed):
    releases.is_packed = is_packed
    assert ada.http.put(TUNNEL).json()["phase"] == "missing"
    assert releases.asked == []
    releases.second_half.clear()
    assert [fetch(ada)["phase"] for _ in range(2)] == ["downloading"] * 2
    eventually(lambda: 0 < (news(ada)["tunnel"]["downloaded"] or 0) < 0.6)
    releases.second_half.set()
    tunnel_becomes(ada, "naming")
    assert programs_in(tmp_path) == {"cloudflared"}
    assert (tmp_path / "cloudflared").read_bytes() == releases.program

    ada.server.restart()
    fetch(ada)
    tunnel_becomes(ada, "naming")
    assert releases.asked == [download.this_system()]


@pytest.mark.parametrize("is_packed", [False, True])
@pytest.mark.parametrize("fault", ["wrong", "cut", "gone", "unknown_system", "not_json"])
def test_a_bad_download_is_never_run(ada, releases, cloudflared, tmp_path, fault, is_packed):
    releases.fault, releases.is_packed = fault, is_packed
    fetch(ada)
    tunnel = tunnel_becomes(ada, "missing")
    assert tunnel["problem"]
    assert tunnel["installation"]["download"]
    assert (cloudflared.starts, programs_in(tmp_path)) == ([], set())


def test_a_download_can_be_cancelled(ada, releases, cloudflared, tmp_path):
    releases.second_half.clear()
    fetch(ada)
    eventually(lambda: news(ada)["tunnel"]["downloaded"])
    assert ada.http.delete(TUNNEL).json()["phase"] == "off"
    releases.second_half.set()
    eventually(lambda: not programs_in(tmp_path))
    assert cloudflared.starts == []


def test_an_installed_one_is_preferred_and_an_old_download_is_renewed(ada, cloudflared, tmp_path):
    kept = tmp_path / "cloudflared"
    kept.write_text("not a program")
    os.utime(kept, (0, 0))
    assert ada.http.put(TUNNEL).json()["phase"] == "missing"
    kept.touch()
    cloudflared.install()
    fetch(ada)
    tunnel_becomes(ada, "naming")


@pytest.mark.parametrize(
    ("system", "machine", "build"),
    [
        ("Darwin", "arm64", "darwin arm64"),
        ("Darwin", "x86_64", "darwin amd64"),
        ("Windows", "AMD64", "windows amd64"),
        ("Windows", "ARM64", "windows amd64"),
        ("Linux", "aarch64", "linux arm64"),
        ("Linux", "armv7l", "linux arm"),
    ],
)
def test_each_system_asks_for_its_build(monkeypatch, system, machine, build):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    assert " ".join(download.this_system().values()) == build
