"""What the builders did during finished objectives, read from the log."""

from collections.abc import Sequence
from typing import Literal, Required, TypeAlias

from sqlmodel import Session, col, func, select
from typing_extensions import TypedDict

from app.model import events as ev
from app.model.turn import Action, Choice, Clock, PauseReason, PlayerId
from app.rules.blocks import Block
from app.rules.checking import Fault
from app.rules.space import Cell, cells_of
from app.store.accounts import players
from app.store.db.tables import MatchRow, ObjectiveRow
from app.store.eventlog import log
from app.store.history.objectives import Finished


class PastMove(TypedDict, total=False):
    """Which of the other fields it has depends on its action."""

    at_ms: Required[int]
    action: Required[Action | Literal["done", "not_done", "propose", "call", "pause"]]
    by: PlayerId
    block: Block | None
    moved: dict[Block, tuple[Cell, ...] | None]
    faults: tuple[Fault, ...]
    choice: Choice
    row: int
    column: int
    reason: PauseReason


Moves: TypeAlias = dict[int, list[PastMove]]
"""By the objective's number."""


def moves(session: Session, match: str, objectives: Sequence[Finished]) -> Moves:
    """Only the stretch of the log that these objectives span is read."""
    if not objectives:
        return {}
    wanted = {objective.number: objective for objective in objectives}
    result: Moves = {number: [] for number in wanted}
    # By turn, since tables that run at once share the log.
    live: dict[int, tuple[list[PastMove], Clock]] = {}
    room, first, last = _stretch(session, match, min(wanted), max(wanted))
    for change in log.changes(session, room, after=first - 1, until=last):
        for event in change.events:
            if isinstance(event, ev.ObjectiveDealt) and event.objective in wanted:
                objective = wanted[event.objective]
                clock = Clock(objective.ended_ms, objective.ended_ms - objective.time_ms, change.at)
                live[event.turn] = result[event.objective], clock
            elif isinstance(event, ev.ObjectiveEnded):
                live.pop(event.turn, None)
            elif isinstance(event, ev.TableEvent) and event.turn in live:
                made, clock = live[event.turn]
                clock = _ticked(clock, event, change.at)
                live[event.turn] = made, clock
                if move := _describe(event, clock.used(change.at)):
                    made.append(move)
    _resolve_aliases(session, [move for made in result.values() for move in made if "by" in move])
    return result


def _resolve_aliases(session: Session, moves: list[PastMove]) -> None:
    aliases = players.aliases(session, {move["by"] for move in moves})
    for move in moves:
        move["by"] = aliases.get(move["by"], move["by"])


def _stretch(session: Session, match: str, first: int, last: int) -> tuple[str, int, int]:
    span = select(func.min(ObjectiveRow.first_seq), func.max(ObjectiveRow.last_seq)).where(
        ObjectiveRow.match_id == match, col(ObjectiveRow.number).between(first, last)
    )
    start, end = session.exec(span).one()
    assert end is not None, "the objectives are finished"
    return session.get_one(MatchRow, match).room, start, end


def _ticked(clock: Clock, event: ev.TableEvent, at: int) -> Clock:
    if isinstance(event, ev.TurnPaused):
        return clock.stopped(event.used_ms)
    if isinstance(event, ev.ClockRanOn):
        return clock.stopped(event.used_ms).started(at)
    return clock.started(at) if isinstance(event, ev.CountdownEnded) else clock


def _describe(event: ev.TableEvent, at_ms: int) -> PastMove | None:
    match event:
        case ev.BoardChanged(by=by, action=action, block=block):
            moved = {b: cells_of(mask) if mask else None for b, mask in event.moved.items()}
            return {"at_ms": at_ms, "action": action, "by": by, "block": block, "moved": moved}
        case ev.DoneChanged(by=by, done=done):
            return {"at_ms": at_ms, "action": "done" if done else "not_done", "by": by}
        case ev.CheckFailed(faults=faults):
            return {"at_ms": at_ms, "action": Action.CHECK, "faults": faults}
        case ev.ChoiceProposed(by=by, choice=choice):
            return {"at_ms": at_ms, "action": "propose", "by": by, "choice": choice}
        case ev.ChoiceDeclined(by=by):
            return {"at_ms": at_ms, "action": Action.DECLINE, "by": by}
        case ev.SquareCalled(by=by, row=row, column=column):
            return {"at_ms": at_ms, "action": "call", "by": by, "row": row, "column": column}
        case ev.SidesSwapped():
            return {"at_ms": at_ms, "action": Action.ROTATE}
        case ev.TurnPaused(reason=reason):
            return {"at_ms": at_ms, "action": "pause", "reason": reason}
        case _:
            return None
