"""One match in depth: with its objectives, a turn's moves, or all of its moves."""

from dataclasses import dataclass, fields, replace
from typing import Any

from sqlmodel import Session

from app.store.history import objectives, sharing, sheets
from app.store.history.objectives import Finished
from app.store.history.replay import PastMove, moves
from app.store.history.sharing import Access
from app.store.history.sheets import Participant, PastTurn, Sheet
from app.translatable import Translate

EXPORT_FORMAT = "laboca.match.1"


@dataclass(frozen=True, slots=True)
class Played(Finished):
    moves: list[PastMove]


@dataclass(frozen=True, slots=True)
class Report(Sheet):
    objectives: list[Finished]
    shared: bool


@dataclass(frozen=True, slots=True)
class Export(Sheet):
    format: str
    objectives: list[Played]


@dataclass(frozen=True, slots=True)
class Replay:
    players: list[Participant]
    turn: PastTurn
    objectives: list[Played]


def report(session: Session, access: Access, translate: Translate) -> Report:
    sheet = sheets.sheet(session, access.match, translate)
    return Report(
        # A room's code is its key, and a share link opens only the match.
        **_fields(sheet if access.participant else replace(sheet, room=None)),
        objectives=objectives.shown(session, access.match, access.viewer),
        shared=sharing.count_links(session, access.match) > 0,
    )


def export(session: Session, access: Access, translate: Translate) -> Export:
    """Made to be passed on, so it never holds the room's code."""
    sheet = replace(sheets.sheet(session, access.match, translate), room=None)
    return Export(**_fields(sheet), format=EXPORT_FORMAT, objectives=_played(session, access))


def replay(session: Session, access: Access, number: int) -> Replay | None:
    """None unless the turn has ended."""
    sheet = sheets.sheet(session, access.match)
    turn = next((turn for turn in sheet.turns if turn.number == number), None)
    if turn is None:
        return None
    return Replay(sheet.players, turn, _played(session, access, turn=number))


def _played(session: Session, access: Access, **having: int) -> list[Played]:
    shown = objectives.shown(session, access.match, access.viewer, **having)
    return with_moves(session, access.match, shown)


def with_moves(session: Session, match: str, finished: list[Finished]) -> list[Played]:
    made = moves(session, match, finished)
    return [Played(**_fields(objective), moves=made[objective.number]) for objective in finished]


def _fields(value: Sheet | Finished) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}
