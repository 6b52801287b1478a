"""What a player is shown of the daily card: their tries, streak and houses, and friends' times."""

from dataclasses import dataclass

from sqlmodel import Session, col, select

from app.match.model.days import Day, day_at, has_begun, is_today
from app.match.model.person import Person
from app.match.model.turn import PlayerId
from app.match.modes.daily import recipe_for
from app.match.names import labels
from app.rules.blocks import Level, level_of
from app.rules.faces import Face
from app.store.accounts import players
from app.store.db.tables import CompanionRow, DailyCardRow, DailyTryRow, MatchRow, PlayerRow
from app.store.history import daily_cards
from app.translatable import Translate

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
    session: Session, player: PlayerId, day: Day, now: int, translate: Translate
) -> DailyOverview:
    own = {half: session.get(DailyTryRow, (player, day, half)) for half in (_ALONE, _PAIR)}
    rows = {half: _times(session, player, day, half) for half in own}
    named = {
        id for found in rows.values() for row in found for id in (row.player_id, row.partner_id)
    }
    people = players.people(session, named)

    def match_of(row: DailyTryRow) -> str | None:
        mine = own[row.half]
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
        streak=streak(session, player, day if is_today(day, now) else day_at(now, -12), now),
        own=OwnTries(*(_try(session, row) if row else None for row in own.values())),
        alone=[TimeAlone(row.player_id, row.time_ms or 0, match_of(row)) for row in rows[_ALONE]],
        pairs=pairs[False],
        with_bot=pairs[True],
        people=[people[id] for id in sorted(people)],
        labels=labels(people.values(), translate),
    )


def streak(session: Session, player: PlayerId, today: Day, now: int) -> int:
    """The days in a row up to the last one built, unless that was before yesterday."""
    query = select(col(DailyTryRow.day)).filter_by(player_id=player, is_built_on_its_day=True)
    # A day to come can have been built while the server's clock was wrong.
    days = {day.toordinal() for day in session.exec(query) if has_begun(day, now)}
    last, length = max(days, default=0), 0
    while last >= today.toordinal() - 1 and last - length in days:
        length += 1
    return length


def month(session: Session, player: PlayerId, first: Day) -> Month:
    """One house for each day built: that of a half built on its day, if there is one."""
    query = (
        select(col(DailyTryRow.day), DailyTryRow.is_built_on_its_day, DailyCardRow.faces)
        .where(DailyCardRow.day == DailyTryRow.day, DailyCardRow.half == DailyTryRow.half)
        .where(DailyTryRow.player_id == player, DailyTryRow.is_built, DailyTryRow.day >= first)
        .order_by(
            col(DailyTryRow.day), col(DailyTryRow.is_built_on_its_day), col(DailyTryRow.half).desc()
        )
        .limit(31 * 2)
    )
    days = {
        day: BuiltDay(day, daily_cards.decode_faces(faces).south, late=not on_its_day)
        for day, on_its_day, faces in session.exec(query)
        if day.replace(day=1) == first
    }
    return Month(list(days.values()))


def _times(session: Session, player: PlayerId, day: Day, half: int) -> list[DailyTryRow]:
    """The ranked times of the player and their friends, quickest first."""
    friends = select(CompanionRow.other_id).filter_by(player_id=player, are_friends=True)
    everyone = friends.union_all(select(PlayerRow.id).filter_by(id=player))
    query = (
        select(DailyTryRow)
        .filter_by(day=day, half=half, is_ranked=True)
        .where(col(DailyTryRow.player_id).in_(everyone), col(DailyTryRow.time_ms).is_not(None))
        .order_by(col(DailyTryRow.time_ms), col(DailyTryRow.player_id).desc())
    )
    return list(session.exec(query.limit(MOST_ROWS * half)))


def _try(session: Session, row: DailyTryRow) -> Try:
    card = daily_cards.find(session, row.day, row.half) if row.is_built else None
    room = None if row.is_over else session.get_one(MatchRow, row.match_id).room
    house = card.faces.south if card else None
    return Try(row.match_id, room, row.is_ranked, row.time_ms, row.moves, row.checks, house)
