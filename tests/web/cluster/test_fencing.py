"""The database's side of ownership, with every order of events under the test's control."""

import asyncio
from contextlib import closing

import pytest
from sqlalchemy import text

from app.lobby.next_match import opening
from app.model import events as ev
from app.model.settings import Settings
from app.model.state import Room
from app.store.accounts import players
from app.store.cluster import liveness, ownership
from app.store.db.database import Database
from app.store.db.errors import RoomLostError, StorageError
from app.store.eventlog import log
from app.store.eventlog.log import Change, Commit
from app.store.eventlog.writer import Writer
from rigs.cluster import owners
from rigs.manual_time import ManualTime
from rigs.outages import query
from rigs.play import start_building
from rigs.waiting import eventually


@pytest.fixture
def databases(database_url):
    """Two processes' worth, and rooms ONE and TWO."""
    with closing(Database(database_url)) as one, closing(Database(database_url)) as other:
        host, _ = write(one, players.create, "Ada", 0)
        for code in ("ONE", "TWO"):
            write(
                one, log.create_room, code, host.id, Change(1, 0, opening(host.id, Settings())), 0
            )
        for database in (one, other):
            write(database, liveness.join, database.node, None, 0)
        yield one, other


def write(database, update, *arguments):
    return asyncio.run(database.write(update, *arguments))


def claim(database, code):
    return write(database, ownership.claim, code, database.node)


def commit_together(database, *entries):
    """The type of what each commit raises."""

    async def together():
        writer = Writer(database)
        commits = (
            Commit(code, Change(seq, 0, [ev.LockChanged(True)]), Room(), 0, epoch=held.epoch)
            for code, held, seq in entries
        )
        return await asyncio.gather(*map(writer.commit, commits), return_exceptions=True)

    return [outcome and type(outcome) for outcome in asyncio.run(together())]


def expire(database):
    write(database, lambda db: db.connection().execute(text("UPDATE nodes SET seen_at = 0")))


def test_a_stale_owner_loses_even_if_it_writes_first_and_spoils_no_other_room(databases):
    one, other = databases
    stale, kept = claim(one, "ONE"), claim(one, "TWO")
    assert claim(other, "ONE") == ownership.Elsewhere(one.node)
    write(one, ownership.release, one.node, 0, ["ONE"])
    rightful = claim(other, "ONE")
    assert commit_together(one, ("ONE", stale, 2), ("TWO", kept, 2)) == [RoomLostError, None]
    assert commit_together(other, ("ONE", rightful, 2)) == [None]
    with pytest.raises(RoomLostError):
        write(one, ownership.as_owner, "ONE", stale.epoch, lambda _: None)


def test_an_owner_that_is_out_of_step_with_the_log_writes_nothing(databases):
    one, _ = databases
    held = claim(one, "ONE")
    assert commit_together(one, ("ONE", held, 3)) == [RoomLostError]
    assert commit_together(one, ("ONE", held, 2)) == [None]
    assert commit_together(one, ("ONE", held, 2)) == [RoomLostError]


def test_a_process_taken_for_dead_can_neither_write_nor_claim(databases):
    one, other = databases
    held = claim(one, "ONE")
    commit_together(one, ("ONE", held, 2))
    write(one, liveness.beat, one.node, 1234)
    assert write(other, liveness.expire_dead_nodes, other.node) == 0
    expire(other)
    assert write(other, liveness.expire_dead_nodes, other.node) == 1
    # Its connections were ended too, which the first write finds out.
    with pytest.raises(StorageError):
        write(one, liveness.beat, one.node, 9999)
    assert not write(one, liveness.beat, one.node, 9999)
    assert commit_together(one, ("ONE", held, 3)) == [RoomLostError]
    with pytest.raises(StorageError, match="fk_rooms_owner"):
        claim(one, "TWO")
    assert claim(other, "ONE").stopped_at == 1234


def test_of_two_claims_at_once_one_wins(databases):
    async def race():
        claims = (database.write(ownership.claim, "ONE", database.node) for database in databases)
        return await asyncio.gather(*claims)

    for _ in range(20):
        assert sorted(type(won).__name__ for won in asyncio.run(race())) == ["Claim", "Elsewhere"]
        for database in databases:
            write(database, ownership.release, database.node, 0)


def test_the_sweep_leaves_idle_training_with_the_process_that_has_it(peer):
    time = ManualTime()
    first = peer(time=time)
    start_building(first)
    first.stop()
    one, _ = peer(time=time), peer(time=time)
    eventually(lambda: time.advance(60) or owners(one))
    claimed = query(one, "SELECT epoch FROM rooms")
    finished = "SELECT * FROM matches WHERE reason = 'idle'"
    eventually(lambda: time.advance(60) or query(one, finished))
    # Once it is at rest the room is let go, which is its one further change of hands.
    eventually(lambda: time.advance(60) or not owners(one))
    assert query(one, "SELECT epoch - 1 FROM rooms") == claimed
