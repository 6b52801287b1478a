"""Making one player of two. Logs never change, so one id stays as an alias of the other."""

from typing import Any, TypeAlias

from sqlalchemy import Table, or_
from sqlmodel import Session, SQLModel, col, delete, func, select, update

from app.match.names import plain
from app.model.bots import bots_of
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.cluster import notices
from app.store.db import tables
from app.store.db.engines import upsert
from app.store.db.tables import (
    SCHEMA,
    CompanionRow,
    MatchRow,
    ObjectiveRow,
    PaceRow,
    ParticipantRow,
    PlayerRow,
    RecordRow,
    TryRow,
    TurnRow,
)
from app.store.history import records, scoreboards

_Row: TypeAlias = dict[str, Any]

_HANDED_ON = (
    tables.DeviceRow,
    tables.KeyRow,
    tables.ClaimRow,
    tables.ShareRow,
    tables.ChatRow,
    tables.OfferedTurnRow,
)
_KEPT_ONCE = (
    tables.OwnerRow,
    tables.MemberRow,
    tables.GuestRow,
    tables.StageResultRow,
    tables.WitnessRow,
)


def merge(session: Session, alias: PlayerId, into: PlayerId, date: int) -> bool:
    """Give all that is `alias`'s to `into`. False if either was deleted or merged meanwhile.

    Rooms follow by themselves, and until they have, `results.record` resolves the alias for them.
    """
    bots = dict(zip(bots_of(alias), bots_of(into), strict=True))
    query = select(PlayerRow).where(col(PlayerRow.id).in_([alias, into, *bots]))
    # Waits for every process that is writing a result of theirs.
    locked = query.order_by(col(PlayerRow.id)).with_for_update()
    rows = {row.id: row for row in session.exec(locked.execution_options(populate_existing=True))}
    if not (rows[alias].name and rows[into].name):
        return False
    _merge_profiles(rows[alias], rows[into])
    # A host meets the same bots in every room, so theirs become one too. They go first, since
    # their ids begin with the host's, and would be caught when that is replaced in a text.
    for bot in sorted(bots.keys() & rows.keys()):
        players.enrol_bot(session, bots[bot], date)
        _merge_history(session, bot, bots[bot])
    _merge_history(session, alias, into)
    for player in (alias, into):
        notices.post(session, player)
    return True


def _merge_profiles(alias: PlayerRow, into: PlayerRow) -> None:
    if into.colour is None:
        into.colour, into.emblem = alias.colour, alias.emblem
    if alias.number and into.number and plain(alias.name or "") == plain(into.name or ""):
        into.number = min(alias.number, into.number)


def _merge_history(session: Session, alias: PlayerId, into: PlayerId) -> None:
    is_alias = (col(PlayerRow.id) == alias) | (col(PlayerRow.merged_into) == alias)
    blank = dict.fromkeys(("name", "number", "colour", "emblem"))
    session.exec(update(PlayerRow).where(is_alias).values(merged_into=into, **blank))
    for table in _HANDED_ON:
        session.exec(update(table).filter_by(player_id=alias).values(player_id=into))
    for kept in _KEPT_ONCE:
        _put(session, kept, _take(session, kept, alias, into, [alias]))
    _merge_matches(session, alias, into)

    # Only those who have played with the alias have rows that name it.
    others = session.exec(select(CompanionRow.other_id).filter_by(player_id=alias)).all()
    around = [alias, *others]
    _merge_companions(session, _take(session, CompanionRow, alias, into, around, "other_id"))
    _merge_tries(session, _take(session, TryRow, alias, into, around, "partner_id"))
    paces = _take(session, PaceRow, alias, into, around, "partner_id")
    scoreboards.add_paces(session, [row for row in paces if row["partner_id"] != row["player_id"]])
    held = _take(session, RecordRow, alias, into, around, "partner_id", "scope")
    records.keep_the_better(session, held)


def _merge_matches(session: Session, alias: PlayerId, into: PlayerId) -> None:
    theirs = select(ParticipantRow.match_id).filter_by(player_id=alias)
    for table, key, names in (
        (TurnRow, TurnRow.match_id, ("south", "north", "records")),
        (ObjectiveRow, ObjectiveRow.match_id, ("reveal",)),
        (MatchRow, MatchRow.id, ("seating",)),
    ):
        columns = _table(table).c
        renamed = {name: func.replace(columns[name], alias, into) for name in names}
        session.connection().execute(update(table).where(col(key).in_(theirs)).values(renamed))

    both = select(ParticipantRow).filter_by(player_id=into)
    shared = []
    for own in session.exec(both.where(col(ParticipantRow.match_id).in_(theirs))).all():
        _merge_seats(session, session.get_one(ParticipantRow, (own.match_id, alias)), own)
        shared.append(own.match_id)
    rest = update(ParticipantRow).filter_by(player_id=alias)
    session.exec(rest.where(col(ParticipantRow.match_id).not_in(shared)).values(player_id=into))


def _merge_seats(session: Session, alias: ParticipantRow, own: ParticipantRow) -> None:
    """In a match that both were in, the player gets the better seat. The alias keeps the other."""
    if (not alias.replaced, alias.won, alias.score) > (not own.replaced, own.won, own.score):
        for name in ("seat", "replaced", "score", "won"):
            better = getattr(alias, name)
            setattr(alias, name, getattr(own, name))
            setattr(own, name, better)
    if alias.replaced:
        session.delete(alias)


def _merge_companions(session: Session, rows: list[_Row]) -> None:
    for row in rows:
        if known := session.get(CompanionRow, (row["player_id"], row["other_id"])):
            known.met_at = max(known.met_at, row["met_at"])
            known.are_friends |= row["are_friends"]
        elif row["player_id"] != row["other_id"]:
            session.add(CompanionRow(**row))


def _merge_tries(session: Session, rows: list[_Row]) -> None:
    """Of two first tries at one set of cards, the earlier stands, and the later is unranked."""
    unranked = []
    for row in rows:
        first = TryRow(**row)
        if known := session.get(TryRow, (first.player_id, first.card_set)):
            first, later = sorted((known, first), key=lambda t: (t.dealt_at is None, t.dealt_at))
            first.is_built |= later.is_built
            first.is_built_in_time |= later.is_built_in_time
            if later.match_id:
                unranked.append((later.match_id, later.card_set))
        session.merge(first)
    for match, card_set in unranked:
        second_try = update(TryRow).filter_by(match_id=match, card_set=card_set)
        session.exec(second_try.values(is_ranked=False))


def _take(
    session: Session,
    model: type[SQLModel],
    alias: PlayerId,
    into: PlayerId,
    owners: list[PlayerId],
    *other_ids: str,
) -> list[_Row]:
    """Delete the rows of these owners that name the alias, and return them with `into` instead."""
    table, ids = _table(model), ("player_id", *other_ids)
    named = table.c.player_id.in_(owners) & or_(*(table.c[name] == alias for name in ids))
    rows = session.connection().execute(delete(table).where(named).returning(*table.c))
    return [{**row, **{n: into for n in ids if row[n] == alias}} for row in rows.mappings()]


def _put(session: Session, model: type[SQLModel], rows: list[_Row]) -> None:
    if rows:
        session.connection().execute(upsert(session, model).on_conflict_do_nothing(), rows)


def _table(model: type[SQLModel]) -> Table:
    return SCHEMA.tables[str(model.__tablename__)]
