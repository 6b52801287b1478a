"""What builders show and say to each other across the table. None of it is stored."""

from app.match.decide.builder_commands import require_calls, require_live, require_table
from app.model.state import Match, Room
from app.model.turn import Turn
from app.protocol.commands import Ask, Gesture, Hold, Point, Say
from app.protocol.errors import RefusalError
from app.protocol.messages import Asked, Pointed, Said
from app.protocol.views import HandView
from app.rooms.connections import Connection, Connections
from app.rules.blocks import Block, positions
from app.rules.space import Cell, is_inside, mask_of
from app.translatable import _
from app.view.secrets import may_listen


def show(
    gesture: Gesture, sender: Connection, connections: Connections, room: Room, now: int
) -> None:
    by = sender.viewer.id
    match = room.running
    turn = require_table(match, by)
    assert match, "a table belongs to a running match"
    require_live(turn, gesture.objective, now)
    match gesture:
        case Hold():
            block, cells = gesture.block, gesture.cells
            if cells is not None and not _fits(block, cells):
                raise RefusalError("wrong_shape", _("Those cells are not the shape of that block."))
            connections.show_hand(HandView(turn.number, by, block, cells), sender)
        case Say(phrase=phrase, block=block):
            _tell_listeners(Said(turn.number, by, phrase, block), turn, connections, match)
        case Ask(row=row, column=column):
            require_calls(match.settings)
            _tell_listeners(Asked(turn.number, by, row, column), turn, connections, match)
        case Point(cell=cell, block=block):
            if (cell is None) == (block is None):
                raise RefusalError("malformed", _("Point at either one cell or one block."))
            connections.send_from_table(Pointed(turn.number, by, cell, block))


def _tell_listeners(news: Said | Asked, turn: Turn, connections: Connections, match: Match) -> None:
    """A phrase, or a question and its answer, tells as much of a face as a call."""
    for connection in connections.all:
        if may_listen(match, turn, connection.viewer.id):
            connection.tell(news)


def _fits(block: Block | None, cells: tuple[Cell, ...]) -> bool:
    if block is None or len(set(cells)) != len(cells) or not all(map(is_inside, cells)):
        return False
    return mask_of(cells) in positions(block)
