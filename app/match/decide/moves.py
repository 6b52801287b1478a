"""A builder's moves on the board."""

from app.match.decide.draft import Draft
from app.model import events as ev
from app.model.turn import Action, Move, PlayerId, Turn
from app.protocol import commands as cmd
from app.protocol.errors import RefusalError
from app.rules.blocks import Block, Blocks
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


_ACTIONS = {cmd.Place: Action.PLACE, cmd.Remove: Action.REMOVE, cmd.Slide: Action.SLIDE}


def decide_move(draft: Draft, turn: Turn, builder: PlayerId, command: cmd.MoveCommand) -> None:
    if not isinstance(command, cmd.Undo):
        block = None if isinstance(command, cmd.Slide) else command.block
        board = board_after(turn.board, turn.blocks, command)
        change_board(draft, turn, builder, _ACTIONS[type(command)], board, block)
    elif move := turn.moves.get(builder):
        change_board(draft, turn, builder, Action.UNDO, _undone(turn, move), move.block)
    else:
        raise RefusalError("nothing_to_undo", _("You have no move to take back."))


def change_board(
    draft: Draft, turn: Turn, by: PlayerId, action: Action, board: Board, block: Block | None = None
) -> None:
    draft.emit(ev.BoardChanged(turn.number, by, action, block, board.changes_from(turn.board)))


def board_after(board: Board, blocks: Blocks, move: cmd.Place | cmd.Remove | cmd.Slide) -> Board:
    try:
        match move:
            case cmd.Place(block=block, cells=cells):
                if block not in blocks:
                    raise RefusalError("not_in_level", _("This card is built without that block."))
                return board.place(block, cells)
            case cmd.Remove(block=block):
                return board.remove(block)
            case cmd.Slide(direction=direction):
                return board.slide(*_STEPS[direction])
    except IllegalMoveError as error:
        raise RefusalError(error.obstacle.value, _OBSTACLES[error.obstacle]) from None


def _undone(turn: Turn, move: Move) -> Board:
    board = turn.board
    if board == move.after:
        return move.before
    # The partner has built on since. Put back only this block, and only if they left it alone.
    if move.block is None or board.get(move.block) != move.after.get(move.block):
        raise RefusalError(
            "nothing_to_undo", _("Your partner has changed that since. Move the block by hand.")
        )
    if move.block in move.before:
        back = cmd.Place(turn.objective, move.block, cells_of(move.before[move.block]))
        return board_after(board, turn.blocks, back)
    return board_after(board, turn.blocks, cmd.Remove(turn.objective, move.block))
