"""A room's standings, added up from its finished matches."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Integer, cast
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
    for mode, player, matches, wins, points in _results(session, code):
        had = totals[mode].get(player, (0, 0, 0))
        wins *= MODES[mode].is_contest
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


def _results(session: Session, code: str) -> Iterator[tuple[str, PlayerId, int, int, int]]:
    """Each is a mode and a player, with matches, wins and points."""
    counted = (
        col(MatchRow.room) == code,
        col(MatchRow.status) == Status.FINISHED,
        col(MatchRow.mode).in_([name for name, mode in MODES.items() if mode.is_ranked]),
        select(TurnRow.number).where(TurnRow.match_id == MatchRow.id).exists(),
    )
    groups = (col(MatchRow.mode), col(ParticipantRow.player_id))
    wins, points = func.sum(cast(ParticipantRow.won, Integer)), func.sum(ParticipantRow.score)
    query = select_columns(*groups, func.count(), wins, points).join_from(MatchRow, ParticipantRow)
    plain_matches = query.where(*counted, col(MatchRow.seating).is_(None)).group_by(*groups)
    yield from session.connection().execute(plain_matches).tuples()

    handed_over = select(MatchRow.id).where(*counted, col(MatchRow.seating).is_not(None))
    for sheet in sheets.of_matches(session, session.exec(handed_over).all(), with_turns=False):
        for player, score in sheet.builders_scores.items():
            yield sheet.mode, player, 1, int(player in sheet.winning_builders), score
