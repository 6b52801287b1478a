"""Keep the tables that are derived from the log, in the transaction that writes it."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, insert, select, update

from app.match.apply.merging import merged
from app.match.modes.registry import card_set_of, mode_of
from app.model import events as ev
from app.model.bots import Bot
from app.model.state import Match, Role, Room, Status, TurnResult
from app.model.turn import Outcome, PlayerId
from app.protocol.records import NewRecord
from app.store.accounts import owners, players
from app.store.cards import tries, witnesses
from app.store.db.engines import upsert
from app.store.db.tables import CompanionRow, MatchRow, MemberRow, ParticipantRow, RoomRow, TurnRow
from app.store.eventlog import codec
from app.store.history import objectives, records, scoreboards
from app.store.history.keeper import keeper_of
from app.store.rooms.groups import Purpose

_TURN = insert(TurnRow)
_SCORE = update(ParticipantRow).filter_by(
    match_id=bindparam("match"), player_id=bindparam("player")
)


def record(
    session: Session, code: str, seq: int, events: Sequence[ev.Event], room: Room, date: int
) -> None:
    """`room` is as the events leave it."""
    if all(isinstance(event, ev.TableEvent) for event in events):
        return
    # A room hears of a merge a moment after the database does.
    aliases = players.aliases(session, _named(events, room), hold=True)
    for alias, into in aliases.items():
        room = merged(room, ev.PlayersMerged(alias, into, swaps_seats=False))
    for event in events:
        if isinstance(event, ev.RoomEvent):
            _record_for_room(session, code, event, room, aliases, date)
        elif room.match and isinstance(event, ev.CardsWatched):
            witnesses.note_watchers(
                session, room.match.id, [aliases.get(p, p) for p in event.by], date
            )
        elif room.match and not isinstance(event, ev.TableEvent):
            _record_for_match(session, code, seq, event, room, room.match, date)


def _named(events: Sequence[ev.Event], room: Room) -> set[PlayerId]:
    named = {event.player for event in events if isinstance(event, ev.RoleTaken | ev.MemberLeft)}
    named |= {one for event in events if isinstance(event, ev.CardsWatched) for one in event.by}
    return {room.host, *named, *((*room.match.seats, *room.match.replaced) if room.match else ())}


def _record_for_room(
    session: Session,
    code: str,
    event: ev.RoomEvent,
    room: Room,
    aliases: Mapping[PlayerId, PlayerId],
    date: int,
) -> None:
    match event:
        case ev.HostChanged() | ev.HostReplaced():
            session.get_one(RoomRow, code).host_id = room.host
        case ev.LockChanged(locked):
            session.get_one(RoomRow, code).locked = locked
        case ev.TitleChanged(title):
            session.get_one(RoomRow, code).title = title
        case ev.BotPaced(bot):
            players.enrol_bot(session, bot, date)
        case ev.RoleTaken(player):
            player = aliases.get(player, player)
            known = session.get(MemberRow, (code, player))
            if known and event.role is Role.QUEUED:
                return  # they may only have lost their seat by being away
            session.merge(MemberRow(room=code, player_id=player, active_at=date))
            if player != room.host and player not in room.bots:
                _note_guests(session, code, room, [player])
        case ev.MemberLeft(player):
            if (player := aliases.get(player, player)) not in room.members:
                session.exec(delete(MemberRow).filter_by(room=code, player_id=player))
        case ev.PlayersMerged(alias, into):
            session.get_one(RoomRow, code).host_id = room.host
            # Only if the room was made at the very moment of the merge.
            if session.exec(delete(MemberRow).filter_by(room=code, player_id=alias)).rowcount:
                session.merge(MemberRow(room=code, player_id=into, active_at=date))
            if room.running:
                _update_participants(session, room.running)
        case _:
            pass


def _record_for_match(
    session: Session,
    code: str,
    seq: int,
    event: ev.MatchStarted | ev.MatchEvent,
    room: Room,
    match: Match,
    date: int,
) -> None:
    card_set = _card_set(match)
    match event:
        case ev.MatchStarted():
            _start_match(session, code, seq, match, date)
            _introduce(session, code, room, match, date)
        case ev.CardWithheld():
            session.get_one(MatchRow, match.id).card_set = None
        case ev.SeatChanged() | ev.SeatAdded():
            _update_participants(session, match)
            _introduce(session, code, room, match, date)
        case ev.MediansChanged():
            _update_scores(session, match)
        case ev.TurnOpened() if room.running and match.settings.same_cards:
            session.get_one(MatchRow, match.id).secret_from = match.round_start
        case ev.ObjectiveDealt():
            objectives.note_dealt(session, match, event, seq)
            if card_set and event.objective == 1:
                tries.note_deal(session, match, date)
        case ev.ObjectiveEnded():
            objectives.note_ended(session, match, event, seq)
        case ev.TurnEnded(number):
            _end_turn(session, room, match, number, date)
            if card_set and match.dealt:
                tries.note_end(session, match, card_set)
            if keeper := keeper_of(match.mode):
                keeper.note_turn(session, room, match)
        case ev.MatchEnded():
            _end_match(session, match, date)
            if card_set:
                tries.release(session, match.id)
        case _:
            pass


def _card_set(match: Match) -> str | None:
    return card_set.name if (card_set := card_set_of(match)) else None


def _start_match(session: Session, code: str, seq: int, match: Match, date: int) -> None:
    session.add(
        MatchRow(
            id=match.id,
            room=code,
            seq=seq,
            status=match.status,
            mode=match.mode,
            kind=mode_of(match).kind(match.settings),
            level=match.settings.level,
            settings=codec.encode_settings(match.settings),
            started_at=date,
            card_set=_card_set(match),
        )
    )
    if Purpose.of(mode_of(match)) is Purpose.GROUP:
        session.exec(update(RoomRow).filter_by(code=code).values(purpose=Purpose.GROUP))
    _update_participants(session, match)
    seated = (col(MemberRow.room) == code) & col(MemberRow.player_id).in_(match.seats)
    session.exec(update(MemberRow).where(seated).values(active_at=date))


def _introduce(session: Session, code: str, room: Room, match: Match, date: int) -> None:
    if len(match.seats) < 2:
        return
    if len(people := sorted({*match.seats} - {*room.bots})) > 1:
        _note_guests(session, code, room, people)
    meet = upsert(session, CompanionRow)
    session.connection().execute(
        meet.on_conflict_do_update(index_elements=meet.table.primary_key, set_={"met_at": date}),
        [
            {"player_id": player, "other_id": other, "met_at": date}
            for player, other in permutations(sorted(match.seats), 2)
        ],
    )


def _note_guests(session: Session, code: str, room: Room, people: list[PlayerId]) -> None:
    """Not in a room for a repeated turn, which anyone with its link can make."""
    if not room.settings.repeats:
        owners.note_guests(session, code, people)


def _end_turn(session: Session, room: Room, match: Match, number: int, date: int) -> None:
    result = next(result for result in reversed(match.results) if result.number == number)
    bots = records.bots_among(room, (result.south, result.north))
    row = {
        "match_id": match.id,
        "number": number,
        "kind": result.kind,
        "south": result.south,
        "north": result.north,
        "south_seat": result.seats[0],
        "north_seat": result.seats[1],
        "points": result.points,
        "passed": result.passed,
        "last_pass_ms": result.last_pass_ms,
        "used_ms": result.used_ms,
        "ending": result.ending,
        "bots": records.BOT_CHANGED if result.bot_changed else records.encode_bots(bots),
        "records": records.encode(_rank(session, match, result, bots, date)),
        "round": result.round,
        "was_helped": result.was_helped,
        "ended_at": date,
    }
    session.connection().execute(_TURN, row)
    _update_scores(session, match)
    _update_seating(session, match)


def _rank(
    session: Session, match: Match, result: TurnResult, bots: tuple[Bot, ...], date: int
) -> list[NewRecord]:
    if not (records.is_comparable(result) and mode_of(match).is_ranked):
        return []
    built = objectives.finished(session, match.id, turn=result.number)
    passed = [objective for objective in built if objective.outcome is Outcome.PASSED]
    format = records.Format.of_match(match, bots)
    if mode_of(match).ranks_objectives:
        scoreboards.add_paces(session, scoreboards.paces_of(result, passed, format.is_aided, date))
    beaten = records.enter(session, format, match.id, result, passed, date)
    for person in players.people(session, (result.south, result.north)).values():
        if person.name is None:  # deleted during the turn
            players.erase_own(session, person.id)
    return beaten


def _end_match(session: Session, match: Match, date: int) -> None:
    row = session.get_one(MatchRow, match.id)
    row.status, row.reason, row.ended_at = match.status, match.reason, date
    row.secret_from = None
    _update_participants(session, match)
    if match.status is Status.FINISHED and match.results and not match.settings.repeats:
        one, other = col(CompanionRow.player_id), col(CompanionRow.other_id)
        strangers = update(CompanionRow).filter_by(are_friends=False)
        seated = strangers.where(one.in_(match.seats), other.in_(match.seats))
        session.exec(seated.values(are_friends=True))


def _update_scores(session: Session, match: Match) -> None:
    session.flush()
    rows = [
        {"match": match.id, "player": player, "score": score}
        for player, score in zip(match.seats, match.scores(), strict=True)
    ]
    session.connection().execute(_SCORE, rows)


def _update_seating(session: Session, match: Match) -> None:
    if match.handovers:
        session.get_one(MatchRow, match.id).seating = codec.encode_seating(match)


def _update_participants(session: Session, match: Match) -> None:
    _update_seating(session, match)
    started_at = session.exec(select(MatchRow.started_at).where(MatchRow.id == match.id)).one()
    query = select(ParticipantRow).where(ParticipantRow.match_id == match.id)
    rows = {row.player_id: row for row in session.exec(query)}
    running = match.status is Status.PLAYING
    for row in rows.values():
        row.running, row.replaced = running, row.player_id not in match.seats
    for seat, (player, score) in enumerate(zip(match.seats, match.scores(), strict=True)):
        row = rows.get(player) or ParticipantRow(
            match_id=match.id,
            player_id=player,
            running=running,
            started_at=started_at,
            mode=match.mode,
            level=match.settings.level,
            seat=seat,
        )
        row.seat, row.score, row.won = seat, score, seat in match.winners
        session.add(row)
