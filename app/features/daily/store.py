"""What a player is shown of the daily card: their tries, streak and houses, and friends' times."""

from calendar import monthrange
from dataclasses import dataclass, replace

from sqlalchemy import SelectBase
from sqlmodel import Session, col, select

from app.features.daily.mode import day_of_set, recipe_for, set_name
from app.match.names import labels
from app.model.days import Day, day_at, has_begun, is_today
from app.model.person import Person
from app.model.settings import Settings
from app.model.state import Room
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.rules.blocks import Level, level_of
from app.rules.faces import Face
from app.store.accounts import players
from app.store.cards import sets, tries
from app.store.db.tables import (
    CompanionRow,
    MatchRow,
    MemberRow,
    PlayerRow,
    RoomRow,
    StoredCardRow,
    TryRow,
)
from app.store.history.keeper import Keeper
from app.store.rooms import lookups
from app.translatable import Translate, _

_ALONE, _PAIR = 1, 2
MOST_ROWS = 100


@dataclass(frozen=True, slots=True)
class TimeAlone:
    player: PlayerId
    time_ms: int
    match: str | None
    """None until the viewer has had their own try."""


@dataclass(frozen=True, slots=True)
class PairTime:
    players: tuple[PlayerId, PlayerId]
    time_ms: int
    match: str | None


@dataclass(frozen=True, slots=True)
class Try:
    """A first try."""

    match: str | None
    room: str | None
    """While it runs."""
    ranked: bool
    time_ms: int | None
    moves: int | None
    checks: int | None
    house: Face | None
    """Once built, in this try or a later one."""


@dataclass(frozen=True, slots=True)
class OwnTries:
    alone: Try | None
    pair: Try | None


@dataclass(frozen=True, slots=True)
class DailyOverview:
    day: Day
    now: int
    is_ranked: bool
    grade: int
    level: Level
    streak: int
    own: OwnTries
    alone: list[TimeAlone]
    pairs: list[PairTime]
    with_bot: list[PairTime]
    people: list[Person]
    labels: dict[PlayerId, str]


@dataclass(frozen=True, slots=True)
class BuiltDay:
    day: Day
    house: Face
    late: bool


@dataclass(frozen=True, slots=True)
class Month:
    days: list[BuiltDay]


def overview(
    session: Session,
    player: PlayerId,
    day: Day,
    today: Day,
    now: int,
    room: str | None,
    translate: Translate,
) -> DailyOverview:
    """With the times of that room's members, or else of the player's friends."""
    friends = select(CompanionRow.other_id).filter_by(player_id=player, are_friends=True)
    circle = friends.union_all(select(PlayerRow.id).filter_by(id=player))
    among = select(MemberRow.player_id).filter_by(room=room) if room else circle
    own = {half: session.get(TryRow, (player, set_name(day, half))) for half in (_ALONE, _PAIR)}
    rows = {half: _times(session, among, day, half) for half in own}
    named = {
        id for found in rows.values() for row in found for id in (row.player_id, row.partner_id)
    }
    people = players.people(session, named)

    def match_of(row: TryRow) -> str | None:
        mine = session.get(TryRow, (player, row.card_set))
        if room and row.match_id and player not in (row.player_id, row.partner_id):
            return row.match_id if tries.is_open_to(session, row.match_id, player) else None
        return row.match_id if mine and mine.is_over else None

    pairs: dict[bool, list[PairTime]] = {False: [], True: []}
    for row in {row.match_id: row for row in rows[_PAIR]}.values():
        time = PairTime((row.player_id, row.partner_id), row.time_ms or 0, match_of(row))
        pairs[people[row.partner_id].bot].append(time)
    recipe = recipe_for(day)
    return DailyOverview(
        day=day,
        now=now,
        is_ranked=is_today(day, now),
        grade=recipe.grade,
        level=level_of(recipe.blocks),
        streak=streak(session, player, today, now),
        own=OwnTries(*(_try(session, row) if row else None for row in own.values())),
        alone=[TimeAlone(row.player_id, row.time_ms or 0, match_of(row)) for row in rows[_ALONE]],
        pairs=pairs[False],
        with_bot=pairs[True],
        people=[people[id] for id in sorted(people)],
        labels=labels(people.values(), translate),
    )


def streak(session: Session, player: PlayerId, today: Day, now: int) -> int:
    """The days in a row up to the last one built, unless that was before yesterday."""
    query = select(TryRow.card_set).filter_by(player_id=player, is_built_in_time=True)
    built = map(day_of_set, session.exec(query.where(col(TryRow.card_set).startswith("daily/"))))
    # A day to come can have been built while the server's clock was wrong.
    days = {day.toordinal() for day in built if has_begun(day, now)}
    last, length = max(days, default=0), 0
    while last >= today.toordinal() - 1 and last - length in days:
        length += 1
    return length


def month(session: Session, player: PlayerId, first: Day) -> Month:
    """One house for each day built: that of a half built on its day, if there is one."""
    days = (first.replace(day=n + 1) for n in range(monthrange(first.year, first.month)[1]))
    names = [set_name(day, half) for day in days for half in (_ALONE, _PAIR)]
    query = (
        select(TryRow.card_set, TryRow.is_built_in_time, StoredCardRow.faces)
        .where(StoredCardRow.card_set == TryRow.card_set, col(TryRow.card_set).in_(names))
        .where(TryRow.player_id == player, TryRow.is_built)
        .order_by(col(TryRow.is_built_in_time), col(TryRow.card_set).desc())
    )
    built = {
        day_of_set(name): (sets.decode_faces(faces).south, not in_time)
        for name, in_time, faces in session.exec(query)
    }
    return Month([BuiltDay(day, *built[day]) for day in sorted(built)])


def room_for(session: Session, player: PlayerId, day: Day, company: str) -> str | None:
    """That of a first try that is still open, or of an invitation that a friend may have."""
    first = session.get(TryRow, (player, set_name(day, _ALONE if company == "alone" else _PAIR)))
    if first and not first.is_over:
        return session.get_one(MatchRow, first.match_id).room
    for code, room in lookups.unused_by(session, player) if company == "friend" else ():
        if room.awaits_friend and room.settings.day == day:
            return code
    return None


def chosen_day(day: Day | None, date: int) -> Day:
    if day and not has_begun(day, date):
        raise RefusalError("bad_settings", _("That day has not begun yet. Come back when it has."))
    return day or day_at(date)


class _Keeper(Keeper):
    def filled_in(
        self, session: Session, settings: Settings, host: PlayerId, date: int
    ) -> Settings:
        return replace(settings, day=chosen_day(settings.day, date))

    def moved_on(
        self, session: Session, code: str, room: Room, date: int, utc_offset: int
    ) -> Settings:
        """To today's card, unless the room was made for a past one and has yet to play it."""
        day, today = room.settings.day, day_at(date, utc_offset)
        was_played = room.match and room.match.dealt and room.match.settings.day == day
        was_todays = day == day_at(session.get_one(RoomRow, code).created_at, utc_offset)
        moves_on = day and day < today and (was_played or was_todays)
        return replace(room.settings, day=today) if moves_on else room.settings


KEEPER = _Keeper()


def _times(session: Session, everyone: SelectBase, day: Day, half: int) -> list[TryRow]:
    """Their ranked times, quickest first."""
    query = (
        select(TryRow)
        .filter_by(card_set=set_name(day, half), is_ranked=True)
        .where(col(TryRow.player_id).in_(everyone), col(TryRow.time_ms).is_not(None))
        .order_by(col(TryRow.time_ms), col(TryRow.player_id).desc())
    )
    return list(session.exec(query.limit(MOST_ROWS * half)))


def _try(session: Session, row: TryRow) -> Try:
    card = sets.find(session, row.card_set) if row.is_built else None
    room = None if row.is_over else session.get_one(MatchRow, row.match_id).room
    house = card.faces.south if card else None
    return Try(row.match_id, room, row.is_ranked, row.time_ms, row.moves, row.checks, house)
