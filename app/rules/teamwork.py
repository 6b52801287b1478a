"""What makes a building take two, so that neither builder can just copy their own face."""

from collections import Counter
from itertools import chain

from app.rules.blocks import SHAPES, Blocks
from app.rules.faces import Objective, blocks_in, mirrored
from app.rules.space import SIZE, Mask, mask_of

_LEAST_SQUARES_THAT_DIFFER = 4
_SOUTH_ROW = mask_of((x, 0, z) for x in range(SIZE) for z in range(SIZE))


def faces_differ(objective: Objective, cubes: int) -> bool:
    """Whether each shows a block that the other doesn't, and they differ in enough squares."""
    south, north = blocks_in(objective.south), blocks_in(objective.north)
    back_to_back = zip(chain(*objective.south), chain(*mirrored(objective.north)), strict=True)
    differing = sum(front != back for front, back in back_to_back)
    enough = min(_LEAST_SQUARES_THAT_DIFFER, cubes // 4)
    return bool(south - north and north - south) and differing >= enough


def needs_depth(objective: Objective, blocks: Blocks) -> bool:
    """Whether some block is whole on neither face.

    It then can't be built as two flat walls, since a wall shows its builder every cube in it.
    """
    south, north = Counter(chain(*objective.south)), Counter(chain(*objective.north))
    return any(max(south[block], north[block]) < len(SHAPES[block]) for block in blocks)


def is_split(position: Mask, building: Mask) -> bool:
    """Whether each builder sees a square of this block that the other doesn't.

    Neither face then tells how it lies, and what suits one of them is wrong for the other.
    """
    south, north = (
        _squares_shown(position, building, rows) for rows in (range(SIZE), range(SIZE)[::-1])
    )
    return bool(south & ~north and north & ~south)


def _squares_shown(position: Mask, building: Mask, rows: range) -> Mask:
    """To someone who looks through the rows in that order, as cells of the south row."""
    shown = covered = 0
    for row in rows:
        shown |= position >> row * SIZE & _SOUTH_ROW & ~covered
        covered |= building >> row * SIZE
    return shown
