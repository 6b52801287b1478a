"""A builder's moves on the board."""

from app.match.decide.draft import Draft
from app.model import events as ev
from app.model.turn import Action, Move, PlayerId, Turn
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.rules.blocks import Block
from app.rules.board import Board, IllegalMoveError, Obstacle
from app.rules.space import cells_of
from app.translatable import _

_STEPS = {"north": (0, 1), "south": (0, -1), "east": (1, 0), "west": (-1, 0)}

_OBSTACLES = {
    Obstacle.OUTSIDE: _("That would leave the grid. Stay within 4 × 4 squares and 4 storeys."),
    Obstacle.WRONG_SHAPE: _("Those cells are not the shape of that block."),
    Obstacle.OVERLAP: _("Another block is in the way. Choose a free spot."),
    Obstacle.UNSUPPORTED: _("Nothing would hold that block up. Rest it on the floor or a block."),
    Obstacle.NOT_PLACED: _("There is nothing to move: that is not on the table."),
}


def decide_move(draft: Draft, turn: Turn, builder: PlayerId, command: cmd.MoveCommand) -> None:
    try:
        action, block, board = _outcome(turn, builder, command)
    except IllegalMoveError as error:
        raise RefusalError(error.obstacle.value, _OBSTACLES[error.obstacle]) from None
    change_board(draft, turn, builder, action, board, block)


def change_board(
    draft: Draft, turn: Turn, by: PlayerId, action: Action, board: Board, block: Block | None = None
) -> None:
    draft.emit(ev.BoardChanged(turn.number, by, action, block, board.changes_from(turn.board)))


def _outcome(
    turn: Turn, builder: PlayerId, command: cmd.MoveCommand
) -> tuple[Action, Block | None, Board]:
    match command:
        case cmd.Place(block=block, cells=cells):
            if block not in turn.blocks:
                raise RefusalError("not_in_level", _("This card is built without that block."))
            return Action.PLACE, block, turn.board.place(block, cells)
        case cmd.Remove(block=block):
            return Action.REMOVE, block, turn.board.remove(block)
        case cmd.Slide(direction=direction):
            return Action.SLIDE, None, turn.board.slide(*_STEPS[direction])
        case cmd.Undo():
            move = turn.moves.get(builder)
            if move is None:
                raise RefusalError("nothing_to_undo", _("You have no move to take back."))
            return Action.UNDO, move.block, _undone(turn.board, move)


def _undone(board: Board, move: Move) -> Board:
    if board == move.after:
        return move.before
    # The partner has built on since. Put back only this block, and only if they left it alone.
    if move.block is None or board.get(move.block) != move.after.get(move.block):
        raise RefusalError(
            "nothing_to_undo", _("Your partner has changed that since. Move the block by hand.")
        )
    if move.block in move.before:
        return board.place(move.block, cells_of(move.before[move.block]))
    return board.remove(move.block)
