"""The commands of the two builders at a table."""

from app.match.decide import agreements, flow
from app.match.decide.draft import Draft
from app.match.decide.moves import decide_move
from app.match.modes.registry import rules_at
from app.model import events as ev
from app.model.settings import STANDING_CALLS, Calls, Settings
from app.model.state import Match
from app.model.turn import Call, Outcome, Phase, PlayerId, Turn
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.rules.checking import check
from app.translatable import _

_NOT_NOW = {
    Phase.WAITING: _("The round has not started. It starts when you are both ready."),
    Phase.COUNTDOWN: _("Not yet! Wait for the countdown to end."),
    Phase.CHOOSING: _("There is no card yet. Agree on a deck first."),
    Phase.PAUSED: _("The round is paused. It goes on when you are both ready."),
    Phase.BUILDING: _("The round is already running."),
}


def decide_for_builder(draft: Draft, builder: PlayerId, command: cmd.BuilderCommand) -> None:
    turn = require_table(draft.match, builder)
    if isinstance(command, cmd.Ready):
        _ready(draft, turn, builder)
        return
    or_choosing = isinstance(command, cmd.Agree | cmd.Decline)
    require_live(turn, command.objective, draft.context.now, or_choosing)
    match command:
        case cmd.Place() | cmd.Remove() | cmd.Slide() | cmd.Undo():
            decide_move(draft, turn, builder, command)
        case cmd.Done(revision=revision):
            _done(draft, turn, builder, revision)
        case cmd.NotDone():
            draft.emit(ev.DoneChanged(turn.number, builder, done=False))
        case cmd.Agree(choice=choice):
            agreements.agree(draft, turn, builder, choice)
        case cmd.Decline():
            agreements.decline(draft, turn, builder)
        case cmd.CallOut(row=row, column=column):
            _call(draft, turn, Call(builder, row, column))


def require_table(match: Match | None, builder: PlayerId) -> Turn:
    if turn := match and match.table_of(builder):
        return turn
    raise RefusalError("not_builder", _("You are not building right now. Wait for your round."))


def require_live(turn: Turn, objective: int, now: int, or_choosing: bool = False) -> None:
    if not (turn.phase is Phase.BUILDING or (or_choosing and turn.phase is Phase.CHOOSING)):
        raise RefusalError("wrong_phase", _NOT_NOW[turn.phase])
    # Checked here too, so that a late timer admits no late move.
    if turn.clock.remaining(now) == 0:
        raise RefusalError("out_of_time", _("Time ran out before that arrived."))
    if objective != turn.objective:
        raise RefusalError(
            "stale_objective", _("That was meant for the last card. Look at your new one.")
        )


def require_calls(settings: Settings) -> None:
    if settings.calls is Calls.NONE:
        raise RefusalError("no_calls", _("This match is played without calls. Say it aloud."))


def _call(draft: Draft, turn: Turn, call: Call) -> None:
    settings = draft.match.settings
    require_calls(settings)
    standing = [other for other in turn.calls if other.by == call.by and other != call]
    if settings.calls is Calls.FEW and len(standing) >= STANDING_CALLS:
        draft.emit(ev.CallDropped(turn.number, call.by, standing[0].row, standing[0].column))
    draft.emit(ev.SquareCalled(turn.number, call.by, call.row, call.column))


def _ready(draft: Draft, turn: Turn, builder: PlayerId) -> None:
    if not turn.phase.needs_ready:
        raise RefusalError("wrong_phase", _NOT_NOW[Phase.BUILDING])
    flow.heed_sights(draft)
    draft.emit(ev.ReadyChanged(turn.number, builder, ready=True))
    match = draft.match
    if match.settings.same_cards and match.round and not match.has_round_begun:
        if all(table.is_ready for table in match.tables.values()):
            flow.start_ready_tables(draft)
    elif turn.awaits_only(builder):
        draft.emit(ev.CountdownStarted(turn.number))
        if turn.clock.running_since is not None:  # the countdown would be charged to them
            flow.end_countdown(draft, turn)


def _done(draft: Draft, turn: Turn, builder: PlayerId, revision: int) -> None:
    if revision != turn.revision:
        raise RefusalError(
            "stale_revision", _("The building has just changed. Look again, then say done.")
        )
    draft.emit(ev.DoneChanged(turn.number, builder, done=True))
    if not (turn.is_alone or turn.partner_of(builder) in turn.done):
        return
    assert turn.faces, "a turn in its building phase has an objective"
    if faults := check(turn.board, turn.faces, turn.blocks):
        draft.emit(ev.CheckFailed(turn.number, faults))
        if not rules_at(draft.match, turn).allows_second_check:
            flow.end_objective(draft, turn, Outcome.FAILED)
    else:
        flow.end_objective(draft, turn, Outcome.PASSED)
