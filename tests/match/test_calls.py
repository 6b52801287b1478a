from rigs.play import gather, start_building


def standing(player):
    return [(call["by"], call["column"]) for call in player.turn["calls"]]


def call(player, *columns):
    for column in columns:
        player.do("call", objective=1, row=3, column=column)


def test_with_few_calls_a_fourth_replaces_that_builders_oldest(server):
    ada, ben = start_building(server, calls="few")
    call(ben, 0)
    call(ada, 0, 1, 2, 0, 3)
    expected = [(ben.id, 0), (ada.id, 2), (ada.id, 0), (ada.id, 3)]
    assert standing(ada) == standing(ben) == expected
    server.restart()
    for player in (ada.join(), ben.join()):
        player.do("ready")
    server.time.advance(3)
    assert standing(ben) == expected


def test_free_calls_all_stand(server):
    ada, ben = start_building(server, calls="free")
    call(ada, 0, 1, 2, 3)
    assert len(standing(ben)) == 4


def test_without_calls_there_are_no_questions_and_no_bots(server):
    ada, ben = start_building(server, calls="none")
    for kind in ("call", "ask"):
        assert ada.refused(kind, objective=1, row=3, column=0) == "no_calls"
    ben.do("leave")
    assert ada.refused("add_bot", replaces=ben.id) == "no_calls"

    (host,) = gather(server, 1)
    host.do("add_bot")
    host.do("configure", settings={"calls": "none"})
    assert host.state["plan"]["obstacle"]["code"] == host.refused("start") == "no_calls"
