"""What each player has won in a room's finished matches, and the standings of each mode."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Integer, case, cast
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, func, select

from app.match.modes.registry import MODES
from app.match.names import labels, plain
from app.model.person import Person
from app.model.state import Status
from app.model.turn import PlayerId
from app.store.accounts import players
from app.store.db.tables import MatchRow, ParticipantRow, TurnRow
from app.store.history import sheets
from app.translatable import Translate


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    player: Person
    label: str
    matches: int
    wins: int
    points: int


def of_room(session: Session, code: str, translate: Translate) -> dict[str, list[Standing]]:
    """For each mode, by wins and then points. Players who are level share a rank."""
    totals: dict[str, dict[PlayerId, tuple[int, int, int]]] = defaultdict(dict)
    for _, mode, player, matches, wins, points in results(session, code):
        had = totals[mode].get(player, (0, 0, 0))
        totals[mode][player] = (had[0] + wins, had[1] + points, had[2] + matches)
    ids = {player for table in totals.values() for player in table}
    # An alias is only the spare seat of someone who had two in one match.
    people = players.people(session, ids - {*players.aliases(session, ids)})
    names = labels(people.values(), translate)

    def ranked(table: dict[PlayerId, tuple[int, int, int]]) -> list[Standing]:
        table = {player: figures for player, figures in table.items() if player in people}
        rows = [
            Standing(
                rank=1 + sum(other[:2] > (wins, points) for other in table.values()),
                player=people[player],
                label=names[player],
                matches=matches,
                wins=wins,
                points=points,
            )
            for player, (wins, points, matches) in table.items()
        ]
        return sorted(rows, key=lambda row: (row.rank, plain(row.label)))

    return {mode: ranked(totals[mode]) for mode in MODES if mode in totals}


def counts() -> ColumnElement[bool]:
    """Of a match. As one term, or SQLite would look through every room's finished matches."""
    ranked = col(MatchRow.mode).in_([name for name, mode in MODES.items() if mode.is_ranked])
    return case(((col(MatchRow.status) == Status.FINISHED) & ranked, 1), else_=0) == 1


def results(
    session: Session, code: str, period: ColumnElement[int] | None = None
) -> Iterator[tuple[int, str, PlayerId, int, int, int]]:
    """Each is a period, a mode and a player, with matches, wins and points.

    `period` is worked out for each match. Only a contest has wins.
    """
    when = (func.abs(0) if period is None else period).label("period")
    has_turns = select(TurnRow.number).where(TurnRow.match_id == MatchRow.id).exists()
    wanted = (col(MatchRow.room) == code, counts(), has_turns)
    groups = (when, col(MatchRow.mode), col(ParticipantRow.player_id))
    totals = func.sum(cast(ParticipantRow.won, Integer)), func.sum(ParticipantRow.score)
    query = select_columns(*groups, func.count(), *totals).join_from(MatchRow, ParticipantRow)
    plain_matches = query.where(*wanted, col(MatchRow.seating).is_(None)).group_by(*groups)
    for at, mode, player, matches, wins, points in session.connection().execute(plain_matches):
        yield at, mode, player, matches, wins * MODES[mode].is_contest, points

    handed_over = select(MatchRow.id, when).where(col(MatchRow.seating).is_not(None), *wanted)
    periods = dict(session.exec(handed_over).all())
    for sheet in sheets.of_matches(session, [*periods], with_turns=False):
        for player, score in sheet.builders_scores.items():
            has_won = MODES[sheet.mode].is_contest and player in sheet.winning_builders
            yield periods[sheet.id], sheet.mode, player, 1, int(has_won), score
