"""One table: what is public, and which of its secrets a viewer may see."""

from msgspec.structs import asdict, replace

from app.match.decide.agreements import open_choices
from app.match.modes.registry import rules_at
from app.model.revisit import Revisit
from app.model.state import Match
from app.model.turn import COUNTDOWN_MS, Phase, PlayerId, Turn
from app.protocol.messages import Moved
from app.protocol.views import (
    ActView,
    BoardView,
    CallView,
    Faces,
    RevisitView,
    ShownView,
    TableView,
    TurnView,
)
from app.rules.blocks import Blocks, Level
from app.rules.checking import check
from app.rules.space import cells_of
from app.view.secrets import may_listen


def table_view(turn: Turn, match: Match, now: int) -> TableView:
    mode, counting = rules_at(match, turn), turn.phase is Phase.COUNTDOWN
    between_cards = turn.has_begun and turn.faces is None
    return TableView(
        **asdict(_board(turn)),
        number=turn.number,
        kind=turn.kind,
        phase=turn.phase,
        south=turn.south,
        north=turn.north,
        ready=turn.ready,
        pause_reason=turn.pause_reason,
        countdown_ms=max(0, turn.phase_since + COUNTDOWN_MS - now) if counting else None,
        remaining_ms=turn.clock.remaining(now) if mode.is_timed(match.settings) else None,
        elapsed_ms=turn.clock.used(now),
        counts_down=mode.counts_down(match.settings, turn),
        running=turn.clock.running_since is not None,
        target=turn.target,
        to_beat_ms=mode.time_to_beat_ms(match, turn),
        points=turn.points,
        passed=turn.passed,
        objective=turn.objective,
        half=turn.half if turn.faces else 1,
        level=None if between_cards else turn.level,
        faults=turn.faults,
        choices=open_choices(match, turn),
    )


def move_view(turn: Turn, seq: int, command_id: str | None) -> Moved:
    return Moved(**asdict(_board(turn)), seq=seq, turn=turn.number, command=command_id)


def hidden_view(table: TableView) -> TableView:
    """Only names, clocks and counts."""
    return replace(
        table, **asdict(_count_only(table.placed)), half=1, level=None, faults=(), choices=[]
    )


def hidden_move_view(turn: Turn, seq: int) -> Moved:
    return Moved(**asdict(_count_only(len(turn.board))), seq=seq, turn=turn.number, command=None)


def without_secrets(table: TableView, match: Match) -> TurnView:
    turn = match.tables[table.number]
    return TurnView(
        **asdict(table),
        face=None,
        faces=None,
        calls=[],
        shown=None,
        blocks=turn.blocks or _first_blocks(match, turn),
        grade=turn.grade,
    )


def with_secrets(table: TableView, match: Match, viewer: PlayerId) -> TurnView:
    turn, public = match.tables[table.number], without_secrets(table, match)
    faces, is_builder = turn.faces, viewer in turn.builders
    if not (faces and turn.phase is Phase.BUILDING and may_listen(match, turn, viewer)):
        return public
    return replace(
        public,
        face=faces.face(turn.side_of(viewer)) if is_builder else None,
        faces=None if is_builder and not turn.is_alone else Faces(faces.south, faces.north),
        shown=turn.shown and ShownView(turn.shown[0], cells_of(turn.shown[1])),
        calls=[
            CallView(
                call.by,
                call.row,
                call.column,
                faces.face(turn.side_of(call.by))[call.row][call.column],
            )
            for call in turn.calls
        ],
    )


def revisit_view(revisit: Revisit) -> RevisitView:
    missed, board = revisit.missed, revisit.board
    faces, passed = missed.faces, not check(board, missed.faces, missed.blocks)
    builders, shown = (missed.south, missed.north), Faces(faces.south, faces.north)
    return RevisitView(missed.objective, *builders, shown, missed.blocks, board.cells(), passed)


def _first_blocks(match: Match, turn: Turn) -> Blocks:
    return rules_at(match, turn).recipe(match, turn, turn.level or Level.EASY, 1).blocks


def _count_only(placed: int) -> BoardView:
    return BoardView({}, placed, revision=0, done=(), can_undo=[], proposals={}, last=None)


def _board(turn: Turn) -> BoardView:
    last = turn.last
    return BoardView(
        board=turn.board.cells(),
        placed=len(turn.board),
        revision=turn.revision,
        done=turn.done,
        can_undo=list(turn.moves),
        proposals=turn.proposals,
        last=ActView(last.count, last.action, last.by, last.block) if last else None,
    )
