"""A room's league, added up from its finished matches of every ranked mode."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import ColumnElement
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, func, select

from app.features.league import standings, street
from app.match.names import labels, plain
from app.model.person import Look
from app.model.turn import PlayerId, TurnKind
from app.store.accounts import players
from app.store.db.tables import MatchRow, MemberRow, TurnRow
from app.store.history import objectives
from app.store.rooms import lookups
from app.translatable import Translate

HOUSES_TO_RANK = 3
"""One lucky card should not make a best duo."""
_MILESTONES = (10, 25, 50, 100, 250, 500)
_THEN_EVERY = 1000


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    player: PlayerId
    matches: int
    wins: int
    houses: int


@dataclass(frozen=True, slots=True)
class Duo:
    players: tuple[PlayerId, PlayerId]
    houses: int
    house_ms: int
    """All the time that they have built together, for each house."""


@dataclass(frozen=True, slots=True)
class News:
    """What the room's latest match changed."""

    match: str
    leaders: list[PlayerId]
    """Empty unless the lead is new. The same goes for the next two."""
    leaders_of_month: list[PlayerId]
    best_duo: list[PlayerId]
    milestone: int | None
    """A round number of houses that the street has reached."""


@dataclass(frozen=True, slots=True)
class League:
    title: str | None
    members: list[PlayerId]
    labels: dict[PlayerId, str]
    looks: dict[PlayerId, Look]
    players: list[Row]
    month: list[Row]
    pairs: list[Duo]
    """By houses, then by time."""
    houses: int
    """In the street, which also has those of matches that don't count."""
    news: News | None

    def best_partner(self, player: PlayerId) -> tuple[PlayerId, Duo] | None:
        """With whom they are quickest. None unless they have built with several."""
        own = [duo for duo in self.pairs if player in duo.players]
        own.sort(key=lambda duo: (duo.houses < HOUSES_TO_RANK, duo.house_ms))
        return (next(p for p in own[0].players if p != player), own[0]) if len(own) > 1 else None


@dataclass(slots=True)
class _Tally:
    matches: Counter[PlayerId] = field(default_factory=Counter)
    wins: Counter[PlayerId] = field(default_factory=Counter)
    houses: Counter[frozenset[PlayerId]] = field(default_factory=Counter)
    time_ms: Counter[frozenset[PlayerId]] = field(default_factory=Counter)

    def __sub__(self, other: "_Tally") -> "_Tally":
        return _Tally(
            self.matches - other.matches,
            self.wins - other.wins,
            self.houses - other.houses,
            self.time_ms - other.time_ms,
        )

    def rows(self, names: dict[PlayerId, str]) -> list[Row]:
        """By wins, then houses. Those who are level share a rank."""
        built = Counter[PlayerId]()
        for pair, houses in self.houses.items():
            built.update(dict.fromkeys(pair, houses))
        worth = {p: (self.wins[p], built[p]) for p in self.matches if p in names}
        rows = [
            Row(1 + sum(other > own for other in worth.values()), p, self.matches[p], *own)
            for p, own in worth.items()
        ]
        return sorted(rows, key=lambda row: (row.rank, plain(names[row.player])))

    def duos(self, names: dict[PlayerId, str]) -> list[Duo]:
        duos = []
        for pair, houses in self.houses.items():
            if houses and len(pair) == 2 and pair <= names.keys():
                one, other = sorted(pair, key=lambda player: plain(names[player]))
                duos.append(Duo((one, other), houses, self.time_ms[pair] // houses))
        return sorted(duos, key=lambda duo: (-duo.houses, duo.house_ms, duo.players))


def league(session: Session, code: str, now: int, translate: Translate) -> League:
    this_month = col(MatchRow.started_at) >= month_start(now)
    ever, month = _tally(session, code), _tally(session, code, this_month)
    members = session.exec(select(MemberRow.player_id).filter_by(room=code)).all()
    ids = {*ever.matches, *members}
    # An alias is only the spare seat of someone who had two in one match.
    everyone = players.people(session, ids - {*players.aliases(session, ids)})
    names = {
        id: n for id, n in labels(everyone.values(), translate).items() if not everyone[id].bot
    }
    houses, news = street.count(session, code), None
    if latest := lookups.latest_match(session, code):
        last = _tally(session, code, col(MatchRow.id) == latest)
        news = News(
            match=latest,
            leaders=_new_leaders(ever, last, names),
            leaders_of_month=_new_leaders(month, last, names) if month != ever else [],
            best_duo=_new_best_duo(ever, last, names),
            milestone=_milestone(houses - street.count(session, code, latest), houses),
        )
    return League(
        title=lookups.title(session, code),
        members=[member for member in members if member in names],
        labels=names,
        looks={id: everyone[id].look for id in names},
        players=ever.rows(names),
        month=month.rows(names),
        pairs=ever.duos(names),
        houses=houses,
        news=news,
    )


def month_start(now: int) -> int:
    """In UTC."""
    today = datetime.fromtimestamp(now / 1000, UTC)
    return int(datetime(today.year, today.month, 1, tzinfo=UTC).timestamp() * 1000)


def _new_leaders(now: _Tally, last: _Tally, names: dict[PlayerId, str]) -> list[PlayerId]:
    rows, before = now.rows(names), (now - last).rows(names)
    leaders, earlier = ([row.player for row in one if row.rank == 1] for one in (rows, before))
    is_new = leaders != earlier and len(leaders) < len(rows) > 2
    return leaders if is_new else []


def _new_best_duo(now: _Tally, last: _Tally, names: dict[PlayerId, str]) -> list[PlayerId]:
    duos, before = now.duos(names), (now - last).duos(names)
    is_new = len(duos) > 1 and before and before[0].players != duos[0].players
    return [*duos[0].players] if is_new and duos[0].houses >= HOUSES_TO_RANK else []


def _milestone(before: int, now: int) -> int | None:
    round_numbers = (*_MILESTONES, now - now % _THEN_EVERY)
    return max((number for number in round_numbers if before < number <= now), default=None)


def _tally(session: Session, code: str, *more: ColumnElement[bool]) -> _Tally:
    tally = _Tally()
    for _, player, matches, wins, _ in standings.results(session, code, *more):
        tally.matches[player] += matches
        tally.wins[player] += wins
    for south, north, houses, time_ms in _building(session, standings.counted(code, *more)):
        tally.houses[frozenset((south, north))] += houses
        tally.time_ms[frozenset((south, north))] += time_ms
    return tally


def _building(
    session: Session, wanted: list[ColumnElement[bool]]
) -> Iterator[tuple[PlayerId, PlayerId, int, int]]:
    """Pairs, with houses and time. Where a seat changed hands, each house goes to who built it."""
    pair, seating = (col(TurnRow.south), col(TurnRow.north)), col(MatchRow.seating)
    query = select_columns(*pair, func.sum(TurnRow.passed), func.sum(TurnRow.used_ms))
    query = query.join_from(MatchRow, TurnRow).where(*wanted, seating.is_(None))
    run = session.connection().execute
    for row in run(query.where(col(TurnRow.kind) != TurnKind.WARM_UP).group_by(*pair)):
        yield row[0], row[1], row[2], row[3]
    warm_ups = select_columns(col(TurnRow.match_id), col(TurnRow.number)).join_from(
        MatchRow, TurnRow
    )
    handed_over = (*wanted, seating.is_not(None))
    left_out = {*run(warm_ups.where(*handed_over, col(TurnRow.kind) == TurnKind.WARM_UP))}
    for turn, passed in objectives.passed_in(session, *handed_over).items():
        for one in passed if turn not in left_out else ():
            yield one.south, one.north, 1, one.time_ms
