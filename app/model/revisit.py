"""A missed objective that its pair carries on with. It has no points, and is never stored."""

from msgspec import Struct

from app.model.state import Match, Reveal
from app.model.turn import Phase
from app.rules.board import Board


class Revisit(Struct, frozen=True):
    match: str
    missed: Reveal
    board: Board

    def may_go_on(self, match: Match | None) -> bool:
        """Not once another match has started, or while rivals would have to wait for the pair."""
        pair = {self.missed.south, self.missed.north}
        if not match or match.id != self.match:
            return False
        due = [turn for turn in match.tables.values() if pair & {*turn.builders}]
        return all(turn.phase is Phase.WAITING and {*match.seats} == pair for turn in due)
