"""What a pair can do with an objective that they missed: see it solved, or finish it."""

from msgspec.structs import replace

from app.match.decide.moves import board_after
from app.model.revisit import Revisit
from app.model.state import Match, Reveal
from app.model.turn import Outcome, PlayerId
from app.protocol.commands import FinishIt, ShowHow
from app.protocol.errors import RefusalError
from app.protocol.messages import ShownHow
from app.rooms.card_stock import CardStock
from app.rooms.connections import Connections
from app.rules.helping import Puzzle
from app.translatable import _


async def show_how(
    command: ShowHow, by: PlayerId, match: Match | None, connections: Connections, cards: CardStock
) -> None:
    revisit = _revisit(command.objective, by, match, connections)
    missed, pile = revisit.missed, revisit.board
    board = await cards.nearest(Puzzle(missed.faces, missed.blocks, (*pile.items(),)))
    for builder in {missed.south, missed.north}:
        for connection in connections.of(builder):
            connection.tell(ShownHow(missed.objective, pile.cells(), board.cells(), by))


def finish_it(
    command: FinishIt, by: PlayerId, match: Match | None, connections: Connections
) -> None:
    revisit = _revisit(command.objective, by, match, connections)
    is_open = revisit in connections.revisits
    if not (command.stop or (revisit.may_go_on(match) and (is_open or not command.move))):
        raise RefusalError("wrong_phase", _("Play has moved on from that card."))
    if command.move:
        board = board_after(revisit.board, revisit.missed.blocks, command.move)
        revisit = replace(revisit, board=board)
    pair = {revisit.missed.south, revisit.missed.north}
    others = [r for r in connections.revisits if not pair & {r.missed.south, r.missed.north}]
    connections.revisits = others if command.stop else [*others, revisit]
    connections.send_state()


def _revisit(number: int, by: PlayerId, match: Match | None, connections: Connections) -> Revisit:
    def is_theirs(missed: Reveal) -> bool:
        return missed.objective == number and by in (missed.south, missed.north)

    for revisit in connections.revisits:
        if is_theirs(revisit.missed):
            return revisit
    for reveal in match.reveals if match else ():
        if match and is_theirs(reveal) and reveal.outcome is not Outcome.PASSED:
            return Revisit(match.id, reveal, reveal.board)
    raise RefusalError("stale_objective", _("Play has moved on from that card."))
