"""Cutting a long match, or the replay of a long turn, into parts that a phone can show."""

from dataclasses import dataclass, replace
from math import ceil

from app.model.turn import Action
from app.store.history.replay import PastMove
from app.store.history.reports import Played

TURNS_IN_A_PART = 40
FRAMES_IN_A_PART = 2000


@dataclass(frozen=True, slots=True)
class Part:
    number: int
    count: int
    size: int

    @classmethod
    def of(cls, wanted: int, items: int, size: int) -> "Part":
        """Past the end, it is the last."""
        count = max(1, ceil(items / size))
        return cls(min(wanted, count), count, size)

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    @property
    def end(self) -> int:
        return self.number * self.size


def part_with_turn(number: int) -> int:
    return ceil(number / TURNS_IN_A_PART)


def of_replay(objectives: list[Played], wanted: int) -> tuple[Part, list[Played], int]:
    """The objectives with only the moves that a part needs, and how many frames come before it.

    As in `model/replay.js`, each deal, move and end is a frame.
    """
    part = Part.of(wanted, sum(len(one.moves) + 2 for one in objectives), FRAMES_IN_A_PART)
    kept, frame, left_out_before = [], 0, 0
    for objective in objectives:
        moves, frame = objective.moves, frame + 1
        start, end = max(0, part.start - frame), max(0, part.end - frame)
        before = _with_lasting_effect(moves[:start])
        # An objective names its builders as they sat at its end, so a later swap matters too.
        after = [move for move in moves[end:] if move["action"] == Action.ROTATE]
        kept.append(replace(objective, moves=before + moves[start:end] + after))
        left_out_before += len(moves[:start]) - len(before)
        frame += len(moves) + 1
    return part, kept, part.start - left_out_before


def _with_lasting_effect(moves: list[PastMove]) -> list[PastMove]:
    """Those that decide who sits where, where each block is, and who put it there."""
    last: dict[tuple[str, object], int] = {}
    for index, move in enumerate(moves):
        if move["action"] == Action.ROTATE:
            last["swap", index] = index
        for block, cells in move.get("moved", {}).items():
            last["moved", block] = index
            if cells and block == move["block"]:
                last["placed", block] = index
    return [moves[index] for index in sorted(set(last.values()))]
