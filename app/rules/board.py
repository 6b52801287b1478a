"""The blocks on the table: placing, taking back, settling and sliding."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from app.rules.blocks import SHAPES, Block, positions
from app.rules.space import LAYER, SIZE, Cell, Mask, cells_of, footholds, is_inside, mask_of


class Obstacle(StrEnum):
    """Why a move can't be made."""

    OUTSIDE = "outside"
    WRONG_SHAPE = "wrong_shape"
    OVERLAP = "overlap"
    UNSUPPORTED = "unsupported"
    NOT_PLACED = "not_placed"


class IllegalMoveError(Exception):
    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class Board(Mapping[Block, Mask]):
    """Where each placed block lies. A move returns a new board or raises `IllegalMoveError`.

    >>> board = Board().place(Block.GREEN, [(0, 0, 0), (1, 0, 0)]).place(Block.WHITE, [(1, 0, 1)])
    >>> board.remove(Block.GREEN).cells()
    {<Block.WHITE: 'white'>: ((1, 0, 0),)}
    """

    __slots__ = ("_masks", "occupied")

    def __init__(self, masks: Mapping[Block, Mask] | None = None) -> None:
        """Trusts `masks`: use the moves for anything that comes from a player."""
        self._masks = dict(masks or {})
        self.occupied: Mask = sum(self._masks.values())

    def __getitem__(self, block: Block) -> Mask:
        return self._masks[block]

    def __iter__(self) -> Iterator[Block]:
        return iter(self._masks)

    def __len__(self) -> int:
        return len(self._masks)

    def __repr__(self) -> str:
        """The four storeys side by side, lowest first, with north at the top."""
        names = {cell: block[:3] for block, cells in self.cells().items() for cell in cells}
        return "\n" + "\n".join(
            " | ".join(
                " ".join(names.get((x, y, z), " . ") for x in range(SIZE)) for z in range(SIZE)
            )
            for y in reversed(range(SIZE))
        )

    def cells(self) -> dict[Block, tuple[Cell, ...]]:
        return {block: cells_of(mask) for block, mask in self._masks.items()}

    def changes_from(self, earlier: "Board") -> dict[Block, Mask | None]:
        """Where each block that has moved lies now. None if it was taken back."""
        old, new = earlier._masks, self._masks
        return {block: new.get(block) for block in old | new if new.get(block) != old.get(block)}

    def with_changes(self, changes: Mapping[Block, Mask | None]) -> "Board":
        """Trusts `changes`."""
        return Board({block: mask for block, mask in {**self._masks, **changes}.items() if mask})

    def place(self, block: Block, cells: Sequence[Cell]) -> "Board":
        """Put a block down. One that is on the board is taken back first, and the rest settle."""
        if not all(map(is_inside, cells)):
            raise IllegalMoveError(Obstacle.OUTSIDE)
        mask = mask_of(cells)
        if len(cells) != len(SHAPES[block]) or mask not in positions(block):
            raise IllegalMoveError(Obstacle.WRONG_SHAPE)
        rest = self.remove(block) if block in self._masks else self
        if mask & rest.occupied:
            raise IllegalMoveError(Obstacle.OVERLAP)
        if not mask & footholds(rest.occupied):
            raise IllegalMoveError(Obstacle.UNSUPPORTED)
        return Board({**rest._masks, block: mask})

    def remove(self, block: Block) -> "Board":
        if block not in self._masks:
            raise IllegalMoveError(Obstacle.NOT_PLACED)
        return Board(_settled({b: mask for b, mask in self._masks.items() if b is not block}))

    def slide(self, dx: int, dy: int) -> "Board":
        """Move the whole building across the floor."""
        if not self._masks:
            raise IllegalMoveError(Obstacle.NOT_PLACED)
        if not all(is_inside((x + dx, y + dy, z)) for x, y, z in cells_of(self.occupied)):
            raise IllegalMoveError(Obstacle.OUTSIDE)
        shift = dx + SIZE * dy
        return Board({b: m << shift if shift > 0 else m >> -shift for b, m in self._masks.items()})


def _settled(masks: dict[Block, Mask]) -> dict[Block, Mask]:
    # No two of these shapes can hold each other up, so dropping one at a time is exact.
    occupied = sum(masks.values())
    falling = True
    while falling:
        falling = False
        for block, mask in masks.items():
            others = occupied ^ mask
            if not mask & footholds(others):
                masks[block] = mask >> LAYER
                occupied = others | masks[block]
                falling = True
    return masks
