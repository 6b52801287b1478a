"""Codes and links, also behind a proxy."""

import json
import re
from io import BytesIO

import pytest
import segno
from websockets.sync.client import connect

from app.rooms.codes import new_code, parse_code, spoken
from rigs.play import gather

PUBLIC = "https://games.example/games/boca"


@pytest.mark.parametrize(
    "typed",
    [
        "abcd2345wxyz",
        " ABCD 2345 wxyz\n",
        "ABCD–2345–WXYZ",
        "ＡＢＣＤ２３４５ＷＸＹＺ",
        f"Come and play: {PUBLIC}/r/ABCD2345WXYZ?lang=de#top.",
        "https://games.example/r/boca/r/abcd-2345-wxyz/",
        f"{PUBLIC}/r/ABCD%202345%20WXYZ",
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert parse_code(typed) == "ABCD2345WXYZ"


def test_codes_do_not_repeat_and_avoid_what_is_misread():
    codes = {new_code() for _ in range(1000)}
    assert len(codes) == 1000
    assert not set("".join(codes)) & set("01ILOU")
    assert all(parse_code(spoken(code)) == code for code in codes)
    assert parse_code("ABCD2345WXY") is None


def test_a_typed_code_or_pasted_link_opens_the_room(server):
    (ada,) = gather(server, 1)
    code = ada.code
    for typed in (spoken(code).lower().replace("-", " "), f"{server.url}/r/{code}"):
        assert server.get("/join", params={"code": typed}).headers["location"] == f"/r/{code}"
    assert ada.join(spoken(code).lower()).state["host"] == ada.id


def test_fetching_the_invitation_seats_nobody(server):
    (ada,) = gather(server, 1)
    before = ada.state
    preview = server.get(f"/r/{ada.code}")
    assert (preview.status_code, preview.cookies) == (200, {})
    assert 'property="og:title"' in preview.text
    assert server.player("Ben").http.get(f"/r/{ada.code}").status_code == 200
    assert ada.state == before


def test_an_unknown_code_gets_a_helpful_page(server):
    page = server.get("/r/222222222222")
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert "ask for the link again" in page.text


@pytest.mark.parametrize("forwarded", ["", "/games/boca"], ids=["prefix removed", "prefix kept"])
def test_everything_keeps_the_sub_path(serve, forwarded):
    server = serve(public_url=f"{PUBLIC}/")
    ada = server.player("Ada")
    cookie = ada.http.post(f"{forwarded}/api/players", json={"name": "Ben"}).headers["set-cookie"]
    assert {"Path=/games/boca", "Secure", "HttpOnly"} <= set(cookie.split("; "))
    room = ada.http.post(f"{forwarded}/api/rooms", headers={"origin": "https://games.example"})
    code, url = room.json()["code"], room.json()["url"]
    assert url == f"{PUBLIC}/r/{code}"

    page = ada.http.get(f"{forwarded}/r/{code}").text
    paths = re.findall(r'(?:href|src|action)="(/[^"]*)"', page)
    assert any("/static/" in path for path in paths)
    for path in paths:
        assert path.startswith("/games/boca/")
        if "/static/" in path:
            assert ada.http.get(forwarded + path.removeprefix("/games/boca")).status_code == 200

    expected = BytesIO()
    style = {"light": "#fff", "border": 3, "omitsize": True, "xmldecl": False}
    segno.make_qr(url, error="m").save(expected, kind="svg", **style)
    assert ada.http.get(f"{forwarded}/r/{code}/qr.svg").content == expected.getvalue()
    with connect(
        f"ws://127.0.0.1:{server.port}{forwarded}/ws/{code}",
        origin="https://games.example",
        additional_headers={"cookie": f"laboca={ada.token}"},
        proxy=None,
    ) as socket:
        assert json.loads(socket.recv())["you"] == ada.id
