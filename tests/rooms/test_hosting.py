"""The lobby, its host and its watchers."""

from rigs.play import (
    begin_turn,
    gather,
    go_offline,
    pass_objective,
    start_building,
    start_match,
)


def names(state, group="players"):
    return [person["name"] for person in state[group]]


def test_letters_go_by_name_until_the_host_orders_them(server):
    players = [server.player(name) for name in ("zoe", "Émile", "Øystein", "adam")]
    zoe, code = players[0], players[0].create_room()
    ids = [player.join(code).id for player in players]
    assert names(zoe.state) == ["adam", "Émile", "Øystein", "zoe"]
    assert zoe.refused("reorder", order=ids[:3] + ids[:1]) == "bad_order"
    zoe.do("reorder", order=ids)
    assert names(zoe.state) == ["zoe", "Émile", "Øystein", "adam"]
    orders = {zoe.do("shuffle") and tuple(names(zoe.state)) for _ in range(5)}
    assert len(orders) > 1
    zoe.do("reorder", order=[])
    zoe.http.patch("/api/players/me", json={"name": "Abe"})
    zoe.do("start")
    assert names(players[1].state) == ["Abe", "adam", "Émile", "Øystein"]


def test_only_the_host_hosts(server):
    ada, ben = gather(server)
    for kind, fields in {
        "start": {},
        "finish": {},
        "shuffle": {},
        "configure": {"settings": {}},
        "reorder": {"order": []},
        "lock": {"locked": True},
        "kick": {"player": ada.id},
        "readmit": {"player": ada.id},
        "hand_over": {"player": ben.id},
        "set_role": {"player": ada.id, "role": "watcher"},
        "end_turn": {"turn": 1},
        "substitute": {"player": ada.id, "substitute": ben.id},
    }.items():
        assert ben.refused(kind, **fields) == "not_host"
    ada.do("hand_over", player=ben.id)
    assert ada.refused("start") == "not_host"
    go_offline(ada, ben)
    assert ben.refused("hand_over", player=ada.id) == "not_online"
    assert ben.refused("hand_over", player="nobody") == "not_in_room"


def test_commands_at_the_wrong_time_are_refused(server):
    ada, ben, cleo = gather(server, 3)
    assert ada.refused("ready") == ada.refused("finish") == "no_match"
    ada.do("start")
    assert ada.refused("configure", settings={}) == ada.refused("shuffle") == "match_running"
    assert ben.refused("set_role", player=ben.id, role="watcher") == "match_running"
    assert cleo.refused("ready") == "not_builder"
    begin_turn(ada, ben)
    assert ada.refused("ready") == "wrong_phase"
    assert cleo.refused("remove", objective=1, block="black") == "not_builder"


def test_play_again_twice_starts_one_match(server):
    ada, ben = start_match(server, level="hard")
    ada.do("finish")
    old, tab = ben.match, ada.second_tab()
    ada.do("start")
    assert tab.refused("start") == "match_running"
    new = ben.match
    assert new["id"] != old["id"]
    assert (new["seats"], new["settings"]) == (old["seats"], old["settings"])
    tab.drop()


def test_a_late_arrival_watches_and_is_seated_for_the_next_match(server):
    ada, _ = start_match(server)
    server.player("Cleo").join(ada.code)
    server.player("Wim").join(ada.code, watch=True)
    assert [(w["name"], w["queued"]) for w in ada.state["watchers"]] == [
        ("Cleo", True),
        ("Wim", False),
    ]
    ada.do("finish")
    ada.do("start")
    assert (names(ada.state), names(ada.state, "watchers")) == (["Ada", "Ben", "Cleo"], ["Wim"])


def test_someone_who_came_to_watch_is_seated_on_coming_to_play(server):
    ada, _ = gather(server)
    wim = server.player("Wim").join(ada.code, watch=True)
    assert names(wim.join(watch=True).state, "watchers") == ["Wim"]
    assert names(wim.join().state) == ["Ada", "Ben", "Wim"]
    wim.do("set_role", player=wim.id, role="watcher")
    assert names(wim.join().state, "watchers") == ["Wim"]


def test_the_seventeenth_waits_for_a_seat(server):
    ada, ben, *_ = gather(server, 16)
    zed = server.player("Zed").join(ada.code)
    assert zed.refused("set_role", player=zed.id, role="player") == "no_free_seat"
    ada.do("set_role", player=ben.id, role="watcher")
    assert "Zed" in names(ada.state)
    assert names(ben.join().state, "watchers") == ["Ben"]


def test_a_locked_room_admits_only_its_own_also_after_a_restart(server):
    ada, ben = gather(server)
    wim, stranger = server.player("Wim").join(ada.code, watch=True), server.player("Sid")
    ada.do("lock", locked=True)
    server.restart()
    for query in ("", "?watch=1"):
        assert stranger.open_socket(ada.code, query)["code"] == "room_locked"
        assert stranger.close_code() == 4403
    for member in (ben, wim, ada):
        member.join(watch=member is wim)
    ada.do("lock", locked=False)
    assert names(stranger.join().state) == ["Ada", "Ben", "Sid"]


def test_someone_removed_stays_out_until_readmitted(server):
    ada, ben = start_building(server)
    assert ada.refused("kick", player=ada.id) == "is_host"
    assert ada.refused("readmit", player=ben.id) == "not_removed"
    ada.do("kick", player=ben.id)
    assert ben.close_code() == 4403
    assert ben.open_socket()["code"] == "removed"
    assert (ada.state["removed"], ada.turn["phase"]) == ([ben.id], "paused")
    ada.do("readmit", player=ben.id)
    begin_turn(ada, ben.join())


def test_a_room_holds_fifty_watchers(server):
    ada, _ = start_building(server)
    watchers = [server.player(f"W{n}").join(ada.code, watch=True) for n in range(50)]
    late = server.player("Late")
    assert late.open_socket(ada.code)["code"] == "room_full"
    ack = ada.do("place", objective=1, block="black", cells=[[0, 0, 0]])
    assert {watcher.receive("board")["seq"] for watcher in watchers} == {ack["seq"]}
    go_offline(watchers[0], ada)
    assert len(late.join().state["watchers"]) == 50


def test_watchers_switch_tables_and_see_only_finished_faces(server):
    ada, ben, cleo, dev = start_building(server, 4, together=True)
    begin_turn(cleo, dev)
    wim = server.player("Wim").join(ada.code)
    assert wim.refused("watch", player=wim.id) == "not_seated"
    wim.do("watch", player=dev.id)
    assert (wim.turn["south"], wim.turn["face"], wim.turn["faces"]) == (cleo.id, None, None)
    faces = {"south": ada.turn["face"], "north": ben.turn["face"]}
    pass_objective(ada, ben)
    assert wim.match["reveals"][-1]["faces"] == faces


def test_open_cards_show_both_faces_to_all_but_the_builders(server):
    ada, ben, cleo = start_building(server, 3, open_cards=True)
    assert cleo.turn["faces"] == {"south": ada.turn["face"], "north": ben.turn["face"]}
    assert (cleo.turn["face"], ada.turn["faces"]) == (None, None)


def test_reactions_reach_everyone(server):
    ada, _, cleo = start_building(server, 3)
    cleo.do("react", reaction="wow")
    assert ada.receive("reaction") == {"type": "reaction", "by": cleo.id, "reaction": "wow"}
