"""What makes a building take two, so that neither builder can just copy their own face."""

from collections import Counter
from itertools import chain

from app.rules.blocks import SHAPES, Block, Blocks
from app.rules.board import Board
from app.rules.faces import Objective, blocks_in, mirrored
from app.rules.space import LAYER, SPACE

UPSTAIRS = SPACE << 2 * LAYER & SPACE
"""The third and fourth storeys."""

_LEAST_SQUARES_THAT_DIFFER = 4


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


def has_beam(board: Board, objective: Objective) -> bool:
    """Whether a block that both see lies across a block of each builder's own.

    Their two walls must then stand back to back. A low bar does not count, since whoever builds
    second sees it in time.
    """
    south, north = blocks_in(objective.south), blocks_in(objective.north)

    def rests_on(block: Block, others: frozenset[Block]) -> bool:
        return any(board[block] & board[other] << LAYER for other in others)

    return any(
        rests_on(block, south - north) and rests_on(block, north - south)
        for block in south & north
        if block is Block.BLUE or board[block] & UPSTAIRS
    )
