"""Adding up a room's matches, for all time, for this month, and for its latest match."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import ColumnElement, case
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, func, select

from app.features.league import standings
from app.model.state import Status
from app.model.turn import PlayerId, TurnKind
from app.store.db.tables import MatchRow, PlayerRow, TurnRow
from app.store.history import objectives
from app.store.rooms import lookups

# Of a match, added together.
_THIS_MONTH, _LATEST = 1, 2


@dataclass(slots=True)
class Tally:
    matches: Counter[PlayerId] = field(default_factory=Counter)
    wins: Counter[PlayerId] = field(default_factory=Counter)
    houses: Counter[frozenset[PlayerId]] = field(default_factory=Counter)
    time_ms: Counter[frozenset[PlayerId]] = field(default_factory=Counter)
    street: int = 0
    """Houses, with those of matches that don't count."""

    def __sub__(self, other: "Tally") -> "Tally":
        return Tally(
            self.matches - other.matches,
            self.wins - other.wins,
            self.houses - other.houses,
            self.time_ms - other.time_ms,
            self.street - other.street,
        )


class Totals(NamedTuple):
    latest_match: str | None
    ever: Tally
    month: Tally
    latest: Tally


def of_room(session: Session, code: str, month_start: int) -> Totals:
    latest = lookups.latest_match(session, code)
    # All else that can change them: that match's end, older ones' removal, and a merge.
    revision = select(
        select(MatchRow.status).filter_by(id=latest).scalar_subquery(),
        select(func.count()).where(MatchRow.room == code).scalar_subquery(),
        select(func.count()).where(col(PlayerRow.merged_into) > "").scalar_subquery(),
    )
    database = str(session.connection().engine.url)
    return _added_up(session, code, month_start, latest, (database, *session.exec(revision).one()))


# Everyone in the room asks at the end of a match, and a long history takes a while to read.
@cached(LRUCache(64), key=lambda _session, *rest: rest, lock=Lock())
def _added_up(
    session: Session, code: str, month_start: int, latest: str | None, _revision: object
) -> Totals:
    totals = Totals(latest, Tally(), Tally(), Tally())
    period = case((col(MatchRow.started_at) >= month_start, _THIS_MONTH), else_=0)
    period_or_latest = period + case((col(MatchRow.id) == latest, _LATEST), else_=0)

    def tallies(at: int) -> list[Tally]:
        of_period = ((totals.month, _THIS_MONTH), (totals.latest, _LATEST))
        return [totals.ever, *(tally for tally, flag in of_period if at & flag)]

    for at, _, player, matches, wins, _ in standings.results(session, code, period_or_latest):
        for tally in tallies(at):
            tally.matches[player] += matches
            tally.wins[player] += wins
    for at, pair, counts, houses, time_ms in _building(session, code, period_or_latest):
        for tally in tallies(at):
            tally.street += houses
            if counts:
                tally.houses[pair] += houses
                tally.time_ms[pair] += time_ms
    return totals


def _building(
    session: Session, code: str, period: ColumnElement[int]
) -> Iterator[tuple[int, frozenset[PlayerId], bool, int, int]]:
    """Each is a period, a pair and whether this counts, with houses and time."""
    ended = (col(MatchRow.room) == code, col(MatchRow.status) != Status.PLAYING)
    counts = standings.counts() & (col(TurnRow.kind) != TurnKind.WARM_UP)
    groups = (
        period.label("period"),
        counts.label("counts"),
        col(TurnRow.south),
        col(TurnRow.north),
    )
    query = select_columns(*groups, func.sum(TurnRow.passed), func.sum(TurnRow.last_pass_ms))
    query = query.join_from(MatchRow, TurnRow).where(*ended, col(MatchRow.seating).is_(None))
    run = session.connection().execute
    for at, does_count, south, north, houses, time_ms in run(query.group_by(*groups)):
        yield at, frozenset((south, north)), does_count, houses, time_ms

    # Where a seat changed hands, each house goes to those who built it.
    turns = select_columns(col(TurnRow.match_id), col(TurnRow.number), *groups[:2])
    turns = turns.join_from(MatchRow, TurnRow).where(*ended, col(MatchRow.seating).is_not(None))
    found = {(match, number): facts for match, number, *facts in run(turns)}
    in_these = col(MatchRow.id).in_({match for match, _ in found})
    for turn, passed in objectives.passed_in(session, in_these).items():
        for one in passed:
            yield found[turn][0], frozenset((one.south, one.north)), found[turn][1], 1, one.time_ms
