"""A player's pace, kept as running totals so that no page has to add up objectives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any

from sqlalchemy import select as select_columns
from sqlmodel import Session, col, func

from app.model.state import TurnResult
from app.model.turn import PlayerId
from app.rules.blocks import Level
from app.store.db.engines import Upsert, upsert
from app.store.db.tables import PaceRow
from app.store.history.objectives import Finished

WEEK_MS = 7 * 24 * 3600 * 1000
_FIRST_MONDAY = 4 * 24 * 3600 * 1000
_WEEKS_SHOWN = 26
_PARTNERS_SHOWN = 5
_OBJECTIVES_TO_RANK = 3  # one lucky card should not make a best partner


@dataclass(frozen=True, slots=True)
class WeekPace:
    week: int
    """Monday, 00:00 UTC."""
    passed: int
    mean_ms: int


@dataclass(frozen=True, slots=True)
class PartnerPace:
    partner: PlayerId
    passed: int
    mean_ms: int


@dataclass(frozen=True, slots=True)
class Pace:
    """Time for each passed objective, among objectives that are alike."""

    level: Level
    aided: bool
    weeks: list[WeekPace]
    best_partners: list[PartnerPace]


def paces_of(
    result: TurnResult, passed: Sequence[Finished], aided: bool, date: int
) -> list[dict[str, Any]]:
    """What a turn adds, as the columns of `PaceRow`."""
    week, rows = date - (date - _FIRST_MONDAY) % WEEK_MS, []
    for player, partner in sorted([(result.south, result.north), (result.north, result.south)]):
        for level in sorted({objective.level for objective in passed}):
            taken = [objective.time_ms for objective in passed if objective.level is level]
            key = {"player_id": player, "level": level, "aided": aided, "partner_id": partner}
            rows.append({**key, "week": week, "passed": len(taken), "time_ms": sum(taken)})
    return rows


def add_paces(session: Session, rows: Sequence[Mapping[str, object]]) -> None:
    """Insert each row, or add its figures to those of the row that has its key."""
    if rows:
        session.connection().execute(_adding_up(upsert(session, PaceRow)), rows)


def paces(session: Session, player: PlayerId, partner: PlayerId | None = None) -> list[Pace]:
    kind = (col(PaceRow.aided), col(PaceRow.level))
    mine = [col(PaceRow.player_id) == player]
    if partner:
        mine.append(col(PaceRow.partner_id) == partner)

    def means(by: str) -> dict[tuple[bool, str], list[tuple[Any, int, int]]]:
        groups = (*kind, getattr(PaceRow, by))
        totals = (func.sum(PaceRow.passed), func.sum(PaceRow.time_ms))
        query = select_columns(*groups, *totals).where(*mine).group_by(*groups).order_by(*groups)
        return {
            alike: [(key, int(passed), round(ms / passed)) for _, _, key, passed, ms in rows]
            for alike, rows in groupby(session.connection().execute(query), lambda r: (r[0], r[1]))
        }

    by_week, by_partner = means("week"), means("partner_id")
    result = []
    for (aided, level), weeks in by_week.items():
        partners = [PartnerPace(*row) for row in by_partner.get((aided, level), ())]
        partners.sort(key=lambda pace: (pace.passed < _OBJECTIVES_TO_RANK, pace.mean_ms))
        shown = [WeekPace(*row) for row in weeks[-_WEEKS_SHOWN:]]
        result.append(Pace(Level(level), aided, shown, partners[:_PARTNERS_SHOWN]))
    return result


@cache
def _adding_up(insert: Upsert) -> Upsert:
    sums = {c.name: c + insert.excluded[c.name] for c in insert.table.c if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=insert.table.primary_key, set_=sums)
