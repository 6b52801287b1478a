import asyncio
from contextlib import closing

import psycopg
import pytest
import sqlalchemy

from app.model.events import DoneChanged, HostChanged, LockChanged
from app.model.state import Room
from app.store.accounts import players
from app.store.cluster import liveness, ownership
from app.store.db.database import Database
from app.store.db.errors import RoomLostError, StorageError
from app.store.eventlog import log
from app.store.eventlog.batches import Batches
from app.store.eventlog.writer import Writer
from rigs.waiting import PATIENCE
from tests.web.history.steps import rows

AN_HOUR = 3600
AT_A_TABLE = DoneChanged(1, "someone", True)


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        yield database


async def open_rooms(database, codes):
    """Returns the way to make a room's commit."""
    host, _ = await database.write(players.create, "Ada", 0)
    await database.write(liveness.join, database.node, None, 0)
    epochs = {}
    for code in codes:
        opening = log.Change(1, 0, [HostChanged(host.id)])
        await database.write(log.create_room, code, host.id, opening, 0)
        epochs[code] = (await database.write(ownership.claim, code, database.node)).epoch

    def commit(code, event, seq=2, command_id=None):
        change = log.Change(seq, 1_800_000_000_000, [event], host.id, command_id)
        return log.Commit(code, change, Room(), 0, epoch=epochs[code])

    return commit


def together(writer, commits):
    return asyncio.gather(*map(writer.commit, commits), return_exceptions=True)


def test_on_a_quiet_server_a_change_waits_for_no_other(database):
    async def one_after_another():
        commit, writer = await open_rooms(database, "AB"), Writer(database, AN_HOUR)
        async with asyncio.timeout(PATIENCE):
            for seq in (2, 3):
                await writer.commit(commit("A", AT_A_TABLE, seq))
                await writer.commit(commit("B", LockChanged(True), seq))

    asyncio.run(one_after_another())
    assert asyncio.run(database.read(log.load, "B"))[0].seq == 3


def test_after_a_commit_of_several_the_next_changes_gather(database):
    async def is_held_back():
        commit, writer = await open_rooms(database, "AB"), Writer(database, AN_HOUR)
        assert await together(writer, [commit(code, AT_A_TABLE) for code in "AB"]) == [None] * 2
        later = asyncio.create_task(writer.commit(commit("A", AT_A_TABLE, 3)))
        # Writes keep their order, so one that had been started would be over by now.
        for _ in range(3):
            await database.write(liveness.beat, database.node, 0)
        return not later.done()

    assert asyncio.run(is_held_back())


def test_gathering_outlasts_a_lone_item_and_ends_after_a_few(monkeypatch):
    steps, arrivals = [], iter([1, 2, 1, 1, 1])

    async def run(items):
        steps.append(len(items))
        return items

    async def gather_for(_):
        steps.append("wait")
        for _ in range(next(arrivals)):
            batches.submit(None)

    async def begin_with_two():
        await asyncio.gather(batches.submit(None), batches.submit(None))

    batches = Batches(run, AN_HOUR)
    monkeypatch.setattr(asyncio, "sleep", gather_for)
    asyncio.run(begin_with_two())
    assert steps == [2, "wait", 1, "wait", 2, "wait", 1, "wait", 1, "wait", 1]


def test_any_command_id_is_stored_as_it_came(database, database_url):
    command_id = "'\"\\ %s ? 李 \\u0000 😀"

    async def commit_one():
        commit = await open_rooms(database, "A")
        await Writer(database).commit(commit("A", AT_A_TABLE, command_id=command_id))

    asyncio.run(commit_one())
    assert any(command_id in row for row in rows(database_url)["changes"])


def test_one_rooms_bad_change_does_not_refuse_the_others_in_its_batch(database):
    events = {"A": LockChanged(True), "B": HostChanged("nobody"), "C": LockChanged(True)}

    async def commit_together():
        commit = await open_rooms(database, events)
        return await together(Writer(database), [commit(*entry) for entry in events.items()])

    before, bad, after = asyncio.run(commit_together())
    assert (before, type(bad), after) == (None, StorageError, None)
    assert asyncio.run(database.read(log.load, "C"))[0].room.locked


def test_only_the_owner_adds_the_next_entry(postgres_url):
    event = AT_A_TABLE

    async def commit_together(database):
        commit = await open_rooms(database, "ABC")
        await database.write(ownership.release, database.node, 0, ["A"])
        commits = [commit("A", event), commit("B", event), commit("C", event, seq=3)]
        return await together(Writer(database), commits)

    with closing(Database(postgres_url)) as database:
        outcomes = [outcome and type(outcome) for outcome in asyncio.run(commit_together(database))]
    assert outcomes == [RoomLostError, None, RoomLostError]
    assert [row[0] for row in rows(postgres_url)["changes"] if row[1] > 1] == ["B"]


def test_two_changes_for_one_place_in_a_log_are_not_both_acknowledged(database):
    async def commit_together():
        commit = await open_rooms(database, "A")
        return await together(Writer(database), [commit("A", AT_A_TABLE)] * 2)

    assert asyncio.run(commit_together()).count(None) == 1


def test_a_move_does_not_read_every_room(postgres_url):
    async def move(database):
        commit = await open_rooms(database, "A")
        with psycopg.connect(postgres_url) as beside:
            beside.execute(
                "INSERT INTO rooms SELECT (json_populate_record(rooms, json_build_object("
                "'code', n::text))).* FROM rooms, generate_series(1, 5000) AS n; ANALYZE rooms"
            )
        sqlalchemy.event.listen(
            database.engine, "before_cursor_execute", lambda *given: ran.append(given[2:4])
        )
        await Writer(database).commit(commit("A", AT_A_TABLE))

    ran = []
    with closing(Database(postgres_url)) as database:
        asyncio.run(move(database))
    [(statement, values)] = ran
    with psycopg.connect(postgres_url) as connection:
        plan = str(connection.execute(f"EXPLAIN {statement}", values).fetchall())
    assert "Index" in plan
    assert "Seq Scan" not in plan
