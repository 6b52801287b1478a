"""Fold an event into one turn."""

from msgspec.structs import replace

from app.model import events as ev
from app.model.turn import Act, Action, Call, Move, Outcome, Phase, PlayerId, Seat, Turn
from app.rules.blocks import Block
from app.rules.board import Board


def apply_to_turn(turn: Turn, event: ev.TableEvent, at: int) -> Turn:
    match event:
        case ev.BoardChanged():
            return _moved(turn, event)
        case ev.ReadyChanged(_, by, ready):
            return replace(turn, ready=with_or_without(turn.ready, by, ready), ready_since=at)
        case ev.CountdownStarted():
            return replace(turn, phase=Phase.COUNTDOWN, phase_since=at, ready=(), pause_reason=None)
        case ev.CountdownEnded():
            return replace(
                turn,
                phase=Phase.BUILDING if turn.faces else Phase.CHOOSING,
                phase_since=at,
                clock=turn.clock.started(at) if turn.has_begun else turn.clock,
            )
        case ev.TurnPaused(_, reason, used_ms):
            return replace(
                turn,
                phase=Phase.PAUSED,
                phase_since=at,
                pause_reason=reason,
                clock=turn.clock.stopped(used_ms),
                proposals={},
            )
        case ev.ClockRanOn(_, used_ms):
            return replace(turn, clock=turn.clock.stopped(used_ms).started(at))
        case ev.LimitChanged(_, limit_ms):
            return replace(turn, clock=turn.clock.with_limit(limit_ms))
        case ev.DoneChanged(_, by, done):
            return replace(turn, done=with_or_without(turn.done, by, done))
        case ev.CheckFailed(_, faults):
            failed, last = turn.failed_checks + 1, _act(turn, Action.CHECK)
            return replace(turn, faults=faults, failed_checks=failed, done=(), last=last)
        case ev.ChoiceProposed(_, by, choice):
            return replace(turn, proposals={**turn.proposals, by: choice})
        case ev.ChoiceDeclined(_, by):
            return replace(turn, proposals={}, last=_act(turn, Action.DECLINE, by))
        case ev.SidesSwapped():
            return replace(
                turn,
                south=turn.north,
                north=turn.south,
                rotated=True,
                revision=turn.revision + 1,
                done=(),
                proposals={},
                calls=(),
                last=_act(turn, Action.ROTATE),
            )
        case ev.BlockShown(_, block, place):
            return replace(turn, shown=(block, place), was_helped=True, proposals={})
        case ev.SquareCalled(_, by, row, column):
            call = Call(by, row, column)
            return replace(turn, calls=(*(old for old in turn.calls if old != call), call))
        case ev.CallDropped(_, by, row, column):
            call = Call(by, row, column)
            return replace(turn, calls=tuple(old for old in turn.calls if old != call))


def dealt(turn: Turn, event: ev.ObjectiveDealt, at: int) -> Turn:
    graded = event if isinstance(event, ev.GradedObjectiveDealt) else None
    return replace(
        turn,
        phase=Phase.BUILDING,
        phase_since=at,
        clock=turn.clock.started(at),
        objective=event.objective,
        dealt=turn.dealt + 1,
        half=event.half,
        place=turn.next_place(event.half),
        blocks=graded.blocks if graded else event.level.blocks,
        grade=graded.grade if graded else None,
        level=event.level,
        faces=event.faces,
        dealt_ms=turn.clock.used(at),
        proposals={},
    )


def after_objective(turn: Turn, event: ev.ObjectiveEnded, at: int) -> Turn:
    """A clean table, waiting for the next objective."""
    passed = event.outcome is Outcome.PASSED
    return replace(
        turn,
        phase=Phase.CHOOSING,
        phase_since=at,
        points=turn.points + event.points,
        passed=turn.passed + passed,
        built_by=with_all(turn.built_by, *turn.builders) if passed else turn.built_by,
        last_pass_ms=event.used_ms if passed else turn.last_pass_ms,
        faces=None,
        grade=None,
        rotated=False,
        faults=(),
        calls=(),
        shown=None,
        move_count=0,
        failed_checks=0,
        board=Board(),
        revision=turn.revision + 1,
        done=(),
        proposals={},
        moves={},
    )


def handed_over(turn: Turn, seat: Seat, leaver: PlayerId, substitute: PlayerId) -> Turn:
    return replace(
        turn,
        south=substitute if turn.south == leaver else turn.south,
        north=substitute if turn.north == leaver else turn.north,
        former={**turn.former, leaver: seat} if turn.has_begun else turn.former,
        ready=(),
        done=(),
        calls=(),
        moves={},
    )


def _moved(turn: Turn, event: ev.BoardChanged) -> Turn:
    board = turn.board.with_changes(event.moved)
    moves = {by: move for by, move in turn.moves.items() if by != event.by}
    if event.action is Action.CLEAR:
        moves = {}
    elif event.action is not Action.UNDO:
        moves[event.by] = Move(event.block, turn.board, board)
    return replace(
        turn,
        board=board,
        revision=turn.revision + 1,
        done=(),
        moves=moves,
        move_count=turn.move_count + 1,
        shown=None if event.action is Action.SLIDE else turn.shown,
        proposals={} if event.action is Action.CLEAR else turn.proposals,
        last=_act(turn, event.action, event.by, event.block),
    )


def _act(turn: Turn, action: Action, by: PlayerId | None = None, block: Block | None = None) -> Act:
    return Act(turn.last.count + 1 if turn.last else 1, action, by, block)


def with_or_without(
    people: tuple[PlayerId, ...], person: PlayerId, present: bool
) -> tuple[PlayerId, ...]:
    others = tuple(other for other in people if other != person)
    return (*others, person) if present else others


def with_all(people: tuple[PlayerId, ...], *more: PlayerId) -> tuple[PlayerId, ...]:
    return tuple(dict.fromkeys((*people, *more)))
