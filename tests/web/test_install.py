"""Where the game offers to be installed, and what a browser is given for that."""

import struct

import pytest

from app.web.addresses import Site
from rigs.play import pass_objective, start_building


@pytest.mark.parametrize(
    ("origin", "will_last"),
    [
        ("https://boca.example.org", True),
        ("https://laptop.example.ts.net", True),
        ("https://plain-words.trycloudflare.com", False),
        ("http://192.168.1.20:8000", False),
        ("https://[fd00::1]:8000", False),
        ("http://localhost:8000", False),
    ],
)
def test_only_a_name_of_its_own_will_last(origin, will_last):
    assert Site(origin, "", is_secure=True).will_last == will_last


def test_nothing_is_offered_at_an_address_that_will_not_last(server):
    ada, ben = start_building(server)
    pass_objective(ada, ben)
    ada.do("finish")
    for host, is_offered in (("boca.example.org", True), ("a-b.trycloudflare.com", False)):
        for path in ("/", "/me"):
            page = ada.http.get(path, headers={"host": host}).text
            found = {part in page for part in ('rel="manifest"', 'id="install"')}
            assert found == {is_offered}
    newcomer = server.player("Cleo").http
    assert 'id="install"' not in newcomer.get("/", headers={"host": "boca.example.org"}).text


def test_the_manifest_keeps_to_the_sub_path_and_its_icons_are_as_it_says(serve):
    server = serve(public_url="https://example.org/games/boca")
    manifest = server.get("/games/boca/manifest.webmanifest?lang=de").json()
    assert {manifest[key] for key in ("id", "start_url", "scope")} == {"/games/boca/"}
    assert "Karte" in manifest["description"]
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", server.get(icon["src"]).content[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}


def test_fetching_the_worker_chooses_no_language_for_the_player(server):
    worker = server.get("/service-worker.js?lang=it")
    assert "raggiungibile" in worker.text
    assert "set-cookie" not in worker.headers
    assert worker.headers["cache-control"] == "no-store"
