import pytest

from app.lobby.formats import lengths, minutes, offers, refitted
from app.match.decide.settings_checks import check_settings
from app.match.modes.registry import mode_for
from app.model.settings import Deck, Format, Settings
from rigs.play import NAMES, gather


def test_the_lobby_shows_the_turns_and_a_format_can_be_sent_back_as_it_is(server):
    ada, ben, cleo, dev = gather(server, 4)
    plan = ben.state["plan"]
    assert plan["rounds"] == [[[ada.id, ben.id]], [[cleo.id, dev.id]]] * 3
    assert (plan["minutes"], plan["obstacle"]) == (25, None)
    ada.do("configure", settings=plan["offers"][0]["settings"])
    assert ben.state["settings"] == plan["offers"][0]["settings"]
    assert ben.state["plan"]["rounds"] == [[[ada.id, ben.id], [cleo.id, dev.id]]] * 3


@pytest.mark.parametrize(
    ("count", "settings", "code"),
    [
        (1, {}, "too_few_players"),
        (5, {}, "five_players"),
        (2, {"rules": "party"}, "too_few_players"),
        (3, {"together": True}, "too_few_players"),
        (3, {"target": 2}, "too_many_players"),
    ],
)
def test_a_match_that_does_not_suit_the_players_is_refused(server, count, settings, code):
    host, *_ = gather(server, count, **settings)
    assert host.state["plan"]["obstacle"]["code"] == code
    assert host.refused("start") == code


def test_bad_settings_are_refused_when_creating_and_when_changing(server):
    (ada,) = gather(server, 1)
    for settings in [
        {"rules": "party", "level": "mixed"},
        {"same_cards": True},
        {"calls": "some"},
        {"meetings": 0},
        {"meetings": 5},
        {"rules": "party", "target": 1},
        {"together": True, "target": 1},
        {"turn_seconds": 4},
        {"turn_seconds": 1801},
        {"turn_seconds": True},
        {"target": 0},
        {"target": 21},
        {"level": "x" * 5000},
        {"rules": "training"},
        {"levle": "hard"},
        {"seconds": 60},
    ]:
        response = ada.http.post("/api/rooms", json=settings)
        assert (response.status_code, response.json()["code"]) == (422, "bad_settings"), settings
        assert len(response.json()["message"]) < 300
        assert ada.refused("configure", settings=settings) == "bad_settings"


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        (2, {"Quick match": 9, "Long match": 17, "Rulebook": None}),
        (3, {"Party": 13, "Rulebook": 25}),
        (4, {"Race": 13, "Party": 13, "Rulebook": 25}),
        (5, {"Party": 11, "Long party": 22}),
        (6, {"Race": 13, "Party": 11, "Rulebook": 38}),
        (7, {"Party": 11}),
        (16, {"Party": 11, "Race": 13}),
    ],
)
def test_the_offers_suit_the_people_present(players, expected):
    offered = offers(Settings(hints=True), players)
    lengths = [
        (o.title, minutes(mode_for(o.settings, players), o.settings, players)) for o in offered
    ]
    assert lengths == list(expected.items())
    assert offered[0].settings.same_cards == (players > 3)
    for offer in offered + offers(Settings(level=Deck.MIXED), players):
        check_settings(offer.settings)
        assert offer.title != "Rulebook" or offer.settings == offer.settings.without_format
    assert all(offer.settings.hints for offer in offered)


@pytest.mark.parametrize("players", range(2, 17))
def test_a_length_keeps_the_rules_and_the_tables(players):
    for offer in offers(Settings(), players):
        assert 20 in lengths(offer, players)
        for span, fit in lengths(offer, players).items():
            check_settings(fit)
            assert mode_for(fit, players).obstacle(fit, players) is None
            for name in ("rules", "together", "same_cards"):
                assert getattr(fit, name) == getattr(offer.settings, name)
            assert 0.8 * span <= minutes(mode_for(fit, players), fit, players) <= span


@pytest.mark.parametrize("format", [Format("quick"), Format("quick", 20), Format("party", 10)])
def test_a_format_comes_out_the_same_whoever_came_and_went(format):
    start = Settings(level=Deck.HARD if format.offer == "party" else Deck.MIXED)
    settings = start
    for players in (2, 3, 4, 3, 1, 4, 4):
        settings = refitted(settings, players, format)
    assert settings == refitted(start, 4, format)
    assert (settings.level, settings.same_cards) == (start.level, True)


def test_a_format_follows_the_people_until_the_settings_are_replaced(server):
    ada, *others = map(server.player, NAMES[:5])
    ada.join(ada.create_room(settings={"calls": "few"}, format={"offer": "quick"}))

    def now():
        return tuple(map(ada.state["settings"].get, ("rules", "turns", "same_cards", "calls")))

    seen = []
    for player in others:
        player.join(ada.code)
        seen.append(now())
    assert seen == [
        ("rulebook", 2, False, "few"),
        ("party", None, False, "few"),
        ("rulebook", None, True, "few"),
        ("party", None, True, "few"),
    ]
    ada.do("start")
    others.pop().do("leave")
    ada.do("finish")
    assert now() == ("rulebook", None, True, "few")
    ada.do("configure", settings=ada.state["settings"])
    others.pop().do("leave")
    assert now() == ("rulebook", None, True, "few")
    assert ada.state["plan"]["format"] is None
    assert ada.refused("configure", settings={}, format="party") == "malformed"
    for format in ({"offer": "party", "minutes": 15}, {"offer": "x" * 99}):
        assert ada.refused("configure", settings={}, format=format) == "bad_settings"
