import threading

import pytest
from sqlalchemy import event, text

from app.store.db.database import beside_server
from app.store.db.errors import CorruptLogError
from app.store.eventlog import log
from rigs.play import pass_objective, start_building


def shuffle(builder, moves):
    objective = builder.turn["objective"]
    for move in range(moves):
        builder.do("place", objective=objective, block="white", cells=[[move % 4, 0, 0]])


def test_a_move_costs_one_statement(server, monkeypatch):
    a, _ = start_building(server)
    statements = []

    @event.listens_for(server.app.state.services.database.engine, "before_cursor_execute")
    def note(connection, cursor, statement, *_):
        # Periodic jobs keep their own time. Of them, only SQLite's heartbeat uses this thread.
        is_writer = threading.current_thread().name.startswith("store-write")
        if is_writer and not any(word in statement for word in ("BEGIN", "nodes")):
            statements.append(statement)

    shuffle(a, 3)
    assert statements == [statements[-1]] * 3
    assert "INSERT INTO changes" in statements[-1]


def test_a_checkpoint_gives_the_same_room_as_the_whole_log(server, database_url):
    a, b = start_building(server)
    pass_objective(a, b, 5)
    shuffle(a, 210)
    with beside_server(database_url, writing=True) as session:
        quick, few = log.load(session, a.code)
        session.exec(text("DELETE FROM checkpoints"))
        whole, many = log.load(session, a.code)
    assert quick == whole
    assert few < 50 < many


def test_a_room_whose_match_has_ended_loads_with_nothing_to_replay(server, database_url):
    a, b = start_building(server)
    pass_objective(a, b, 5)
    a.do("finish")
    with beside_server(database_url) as session:
        snapshot, replayed = log.load(session, a.code)
    assert (snapshot.seq, replayed) == (a.state["seq"], 0)


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        ("DELETE FROM changes WHERE seq = 2", "change 2 is missing"),
        ("UPDATE changes SET events = replace(events, 'taken.1', 'taken.9')", "unknown event"),
    ],
)
def test_a_damaged_log_is_refused_and_not_skipped(server, database_url, damage, says):
    a, _ = start_building(server)
    with beside_server(database_url, writing=True) as session:
        session.exec(text(damage))
        with pytest.raises(CorruptLogError, match=says):
            log.load(session, a.code)
