"""A code, a key or a link is found in whatever people paste."""

from urllib.parse import quote

import pytest

from app.rooms.codes import parse_code
from tests.web.history.steps import post, train

LINK = "https://mama-papa-star.trycloudflare.com/r/ABCDEFGHJKMN"


def wrapped(link):
    return f"https://mail.example/url?q={quote(link, safe='')}&sa=D&usg=ZZZZYYYYXXXX"


@pytest.mark.parametrize(
    "pasted",
    [
        "Code: ABCD-EFGH-JKMN",
        "code abcd-efgh-jkmn, see you there",
        "Game ABCD EFGH JKMN then",
        "USE ABCD-EFGH-JKMN HERE",
        "Raum: abcd efgh jkmn",
        "abc def ghj kmn",
        "ABCD–EFGH—JKMN.",
        "ＡＢＣＤーＥＦＧＨーＪＫＭＮ",
        "https://boca.example/join?code=abcd-efgh-jkmn&lang=de",
        "https://boca.example/join?code=ABCD+EFGH+JKMN",
        wrapped(LINK),
        wrapped(wrapped(LINK)),
        "https://urldefense.example/v2/url?u=https-3A__boca.example_r_ABCDEFGHJKMN&d=Dw",
        f"{LINK}で遊ぼう",
        "コードはABCD-EFGH-JKMNです",
        f"<{LINK}?fbclid=ZZZZYYYYXXXX>",
        f"Sweethearts: {LINK}#friend",
    ],
)
def test_a_code_is_found(pasted):
    assert parse_code(pasted) == "ABCDEFGHJKMN"


@pytest.mark.parametrize("pasted", ["", "ABCD-EFGH-JKM", "ABCDEFGHJKMNP", "ABCD-EFGH-JKM0", "%"])
def test_what_is_no_code_is_not_taken_for_one(pasted):
    assert parse_code(pasted) is None


def test_a_key_is_found(server):
    ada = server.player("Ada")
    key = post(ada, "/api/players/me/recovery-key")["key"]
    for pasted in (
        f"Recovery key: {key}",
        f"Your game key {key.replace('-', ' ')} keep safe",
        f"key={key.replace('-', '').lower()}",
        f"鍵は{key}です",
        wrapped(f"https://boca.example/sign-in#{key}"),
    ):
        assert post(ada, "/api/sign-in/preview", key=pasted)["id"] == ada.id, pasted


def test_a_link_opens_with_words_stuck_to_its_end(server):
    ada, ben = server.player("Ada"), server.player("Ben")
    shared = post(ada, f"/api/matches/{train(ada, ben, 5)}/shares")["url"]
    for path in (f"/r/{ada.code}", shared.removeprefix(server.url)):
        assert [server.get(path + end).status_code for end in ("で遊ぼう", ").")] == [200, 200]
