"""`laboca` with something done to it first: `python -m rigs.faulty_server RIG serve …`."""

import asyncio
import signal
import sys
import threading
from contextlib import suppress
from functools import partial

from sqlmodel import delete

from app.cli import cli
from app.features.journey import store as journey
from app.features.rush import mode as rush
from app.hosting import launch
from app.model import events as ev
from app.rooms import connections
from app.rooms.connections import Connections
from app.rooms.registry import Registry
from app.rooms.saved_room import SavedRoom
from app.rooms.talk import relay
from app.store.accounts import keys, players
from app.store.cards import sets, tries
from app.store.db.tables import TryRow
from app.store.eventlog import log, writer
from app.store.history import results
from app.timekeeper import Timekeeper
from app.tunnel import tunnel
from app.view import room as room_view
from app.view import table as table_view


def _signal_self(number):
    # To this very thread, or it could run on for a moment while another took the signal.
    signal.pthread_kill(threading.get_ident(), number)


def _after_appending(kind, number):
    """Inside the transaction, which holds its locks."""
    append = writer.append

    def append_then_signal(session, commits):
        written = append(session, commits)
        session.flush()
        if any(isinstance(event, kind) for commit in commits for event in commit.change.events):
            _signal_self(number)
        return written

    writer.append = append_then_signal


def dies_before_committing_a_score():
    _after_appending(ev.TurnEnded, signal.SIGKILL)


def dies_before_announcing_a_score():
    publish = Connections.publish

    def die_or_publish(self, events, command_id):
        if any(isinstance(event, ev.TurnEnded) for event in events):
            _signal_self(signal.SIGKILL)
        publish(self, events, command_id)

    Connections.publish = die_or_publish


def never_announces_the_black_block():
    publish = Connections.publish

    def publish_others(self, events, command_id):
        if getattr(events[0], "block", None) != "black":
            publish(self, events, command_id)

    Connections.publish = publish_others


def dies_after_claiming_a_room():
    log.load = lambda *_: _signal_self(signal.SIGKILL)


def freezes_while_committing_a_move():
    _after_appending(ev.BoardChanged, signal.SIGSTOP)


def skips_a_minute_on_sigusr1():
    class SkippingTime(Timekeeper):
        skipped = 0

        def now(self):
            return super().now() + self.skipped

    time = SkippingTime()
    signal.signal(signal.SIGUSR1, lambda *_: setattr(time, "skipped", time.skipped + 60_000))
    launch.create_app = partial(launch.create_app, time=time)


def is_hung_up_on_in_a_request():
    async def hang_up(_):
        _signal_self(signal.SIGHUP)

    Registry.require_health = hang_up


def has_tunnel_names_at_once():
    tunnel.NAME_MS = 0


def swallows_ctrl_c_at_start():
    """As Python does with whatever is raised in a finaliser."""
    create_app = launch.create_app

    def swallow_then_create(config, **more):
        with suppress(BaseException):
            _signal_self(signal.SIGINT)
        return create_app(config, **more)

    launch.create_app = swallow_then_create


def acknowledges_before_committing():
    """As a server does that saves in the background, a fifth of a second behind."""
    commit, behind = writer.Writer.commit, set()

    async def commit_soon(self, change):
        await asyncio.sleep(0.2)
        await commit(self, change)

    async def pretend(self, change):
        behind.add(task := asyncio.create_task(commit_soon(self, change)))
        task.add_done_callback(behind.discard)

    writer.Writer.commit = pretend


def keeps_no_secret_and_miscounts():
    """One fault for each of the fault run's checks, but for those of lost commits."""
    SavedRoom.receipt = lambda *_: None
    room_view.is_hidden_table = connections.is_hidden_table = lambda *_: False
    table_view.may_listen = lambda *_: True
    relay._private_table = lambda *_: None
    # A patch leaves boards as they were.
    changes = connections.changes
    connections.changes = lambda *states: [c for c in changes(*states) if "board" not in c[0]]

    def redeem_and_keep(session, key, date, _retry):
        player = keys.owner(session, key, date)
        return player and (player, players.add_device(session, player.id, date))

    keys.redeem = redeem_and_keep
    sets.find = lambda *_: None
    reserve, end_turn = tries.reserve, results._end_turn

    def reserve_as_first_sight(session, card_set, seats, match):
        session.exec(delete(TryRow).where(TryRow.player_id.in_(seats)))
        return reserve(session, card_set, seats, match)

    tries.reserve = reserve_as_first_sight
    results._end_turn = lambda *given: given[3] == 1 or end_turn(*given)
    journey.KEEPER.note_turn = lambda *_: None
    rush._FIRST_BONUS_MS += 1000


if __name__ == "__main__":
    globals()[sys.argv.pop(1)]()
    cli()
