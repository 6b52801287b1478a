"""Each result is shown under the right name: namesakes, seats that change hands, and races."""

import csv
import html
import re

from rigs.owner import make_owner
from rigs.play import begin_turn, builders, go_offline, pass_objective, run_out_of_time
from tests.web.history.steps import call_off, fetch, meet, train
from tests.web.history.test_daily import daily, play


def text(player, path):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", player.http.get(path).text)).split())


def spreadsheet(player, **params):
    file = player.http.get("/api/matches.csv", params=params).content.decode("utf-8-sig")
    return list(csv.DictReader(file.splitlines()))


def miss_the_other_turns(players):
    while players[0].turn:
        begin_turn(*builders(players))
        run_out_of_time(builders(players)[0])


def end_the_other_turns(host):
    while host.turn:
        host.do("end_turn", turn=host.turn["number"])


def test_the_second_of_two_namesakes_has_one_label_everywhere(server):
    second, first, ada = (server.player(name) for name in ("Sam", "Sam", "Ada"))
    meet(make_owner(ada), first, second, rules="party", meetings=1)
    ada.do("reorder", order=[ada.id, second.id, first.id])
    ada.do("start")
    begin_turn(ada, second)
    pass_objective(ada, second, 5)
    miss_the_other_turns([ada, first, second])
    labels, room, match = ada.state["labels"], ada.code, ada.match["id"]
    assert labels == {ada.id: "Ada", first.id: "Sam", second.id: "Sam (2)"}

    assert fetch(ada, f"/api/matches/{match}")["labels"] == labels
    assert "Shared by Ada & Sam (2)" in text(first, f"/matches/{match}")
    assert "Won by Ada & Sam (2)" in text(first, "/history")
    table = fetch(ada, f"/api/rooms/{room}/standings")["party"]
    assert {row["label"]: row["wins"] for row in table} == {"Ada": 1, "Sam (2)": 1, "Sam": 0}
    assert "Sam (2) 1 1 1" in text(ada, f"/r/{room}/standings")
    assert spreadsheet(ada)[0]["winners"] == "Ada & Sam (2)"
    assert sorted(re.findall('aria-label="Remove (Sam.*?)"', ada.http.get("/owner").text)) == [
        *("Sam", "Sam (2)")
    ]
    play(second)
    assert daily(ada)["labels"] == {second.id: "Sam (2)"}
    meet(second, first, ada)
    assert ada.state["labels"] == labels, "in another room, and in another order"


def test_namesakes_who_only_share_a_friend_are_told_apart_too(server):
    ada, first = server.player("Ada"), server.player("Sam")
    train(ada, first, 5)
    second = server.player("Sam")
    train(second, ada, 5)
    assert ada.state["labels"][second.id] == "Sam (2)"
    assert re.findall(r"With (Sam(?: \(2\))?)", text(ada, "/history")) == ["Sam (2)", "Sam"]


def test_a_seat_that_changed_hands_twice_credits_who_built_in_it(server):
    ada, ben, cleo, dev = (server.player(name) for name in ("Ada", "Ben", "Cleo", "Dev"))
    meet(ada, ben, cleo)
    dev.join(ada.code, watch=True)
    ada.do("start")
    begin_turn(ada, ben)
    pass_objective(ada, ben, 5)
    go_offline(ben, ada)
    ada.do("substitute", player=ben.id, substitute=dev.id)
    go_offline(dev, ada)
    ada.do("add_bot", replaces=dev.id)
    bot = f"{ada.id}-tito"
    while ada.turn["kind"] == "regular":
        ada.do("end_turn", turn=ada.turn["number"])
    end_the_other_turns(ada)

    match = ada.match
    assert (match["builders"], match["replaced"]) == (
        [[ada.id], [ben.id], [cleo.id]],
        [ben.id, dev.id],
    )
    assert match["turns"][0]["builders"] == [ada.id, ben.id]
    report = fetch(dev, f"/api/matches/{match['id']}")
    assert [(one["leaver"], one["taker"]) for one in report["handovers"]] == [
        *((ben.id, dev.id), (dev.id, bot))
    ]
    page = text(ben, f"/matches/{match['id']}")
    assert "Shared by Ada & Ben" in page
    assert "Round 1 Ada & Ben" in page
    assert "Dev took over the seat of Ben. Tito (bot) took over the seat of Dev." in page
    table = fetch(ada, f"/api/rooms/{ada.code}/standings")["rulebook"]
    assert {row["label"]: row["wins"] for row in table} == {"Ada": 1, "Ben": 1, "Cleo": 0}
    assert ("You won" in text(ben, "/history"), "You won" in text(dev, "/history")) == (True, False)
    assert spreadsheet(ben)[0].items() >= {"you_won": "1", "replaced": "Ben & Dev"}.items()


def test_a_race_is_told_apart_and_filtered(server):
    players = ada, *_ = [server.player(name) for name in "ABCD"]
    plain = call_off(*players)
    race = call_off(*players, together=True, same_cards=True)

    def found(**params):
        return [(one["id"], one["kind"]) for one in fetch(ada, "/api/matches", **params)["items"]]

    assert found(kind="race") == found(mode="Race") == [(race, "race")]
    assert found(kind="rulebook") == [(plain, "rulebook")]
    assert found(mode="rulebook") == [(race, "race"), (plain, "rulebook")]
    assert [row["kind"] for row in spreadsheet(ada)] == ["race", "rulebook"]
    page = ada.http.get("/history?kind=race").text
    assert (race in page, plain in page) == (True, False)
