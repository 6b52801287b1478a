// The rules of building, so that a move can be shown before the server has confirmed it.

import { keyOf } from "./blocks.js";

/** @import { Board, Cell, Direction, Face, Move } from "./types.js" */
/** @import { Block } from "../types/socket.js" */

export const SIZE = 4;
export const INDEXES = [0, 1, 2, 3];

/** @type {Record<Direction, Cell>} */
const STEPS = { north: [0, 1, 0], south: [0, -1, 0], east: [1, 0, 0], west: [-1, 0, 0] };

/** @param {Board} board */
export function entriesOf(board) {
  return /** @type {[Block, Cell[]][]} */ (Object.entries(board));
}

/** The same for the same building. @param {Board} board */
export function fingerprint(board) {
  return String(
    entriesOf(board)
      .map(([block, cells]) => block + keyOf(cells))
      .sort(),
  );
}

/** @param {Cell[]} cells @param {Cell} by @returns {Cell[]} */
export function shifted(cells, [dx, dy, dz]) {
  return cells.map(([x, y, z]) => [x + dx, y + dy, z + dz]);
}

/** @param {Cell} cell */
function isInside(cell) {
  return cell.every((value) => value >= 0 && value < SIZE);
}

/** A quick way to ask what is in a cell. @param {Board} board */
export function occupancy(board) {
  /** @param {Cell} cell */
  const indexOf = (cell) => cell[0] + SIZE * (cell[1] + SIZE * cell[2]);
  /** @type {(Block | null)[]} */
  const blocks = Array(SIZE ** 3).fill(null);
  for (const [block, cells] of entriesOf(board)) {
    for (const cell of cells) blocks[indexOf(cell)] = block;
  }
  return (/** @type {Cell} */ cell) => (isInside(cell) ? blocks[indexOf(cell)] : null);
}

/** @param {Board} board @param {Cell[]} cells */
export function canRest(board, cells) {
  const at = occupancy(board);
  return (
    cells.every((cell) => isInside(cell) && !at(cell)) &&
    cells.some(([x, y, z]) => z === 0 || at([x, y, z - 1]))
  );
}

/** The board once a block is taken back and the rest have settled. @param {Board} board @param {Block} block */
export function without(board, block) {
  if (!board[block]) return board;
  const rest = { ...board };
  delete rest[block];
  for (;;) {
    const at = occupancy(rest);
    const loose = entriesOf(rest).find(([other, cells]) =>
      cells.every(([x, y, z]) => z > 0 && (at([x, y, z - 1]) ?? other) === other),
    );
    if (!loose) return rest;
    rest[loose[0]] = shifted(loose[1], [0, 0, -1]);
  }
}

/** @param {Board} board @param {(cells: Cell[]) => Cell[]} change @returns {Board} */
export function mapped(board, change) {
  return Object.fromEntries(entriesOf(board).map(([block, cells]) => [block, change(cells)]));
}

/** @param {Board} board @param {Move} move @returns {Board | null} Null if the move is illegal. */
export function afterMove(board, move) {
  if (move.type === "slide") {
    const slid = mapped(board, (cells) => shifted(cells, STEPS[move.direction]));
    const cubes = Object.values(slid).flat();
    return cubes.length > 0 && cubes.every(isInside) ? slid : null;
  }
  const rest = without(board, move.block);
  if (move.type === "remove") return board[move.block] ? rest : null;
  return canRest(rest, move.cells) ? { ...rest, [move.block]: move.cells } : null;
}

/** The face seen from y = 0. @param {Board} board @returns {Face} */
export function frontOf(board) {
  const at = occupancy(board);
  return INDEXES.map((row) =>
    INDEXES.map((x) => INDEXES.map((y) => at([x, y, SIZE - 1 - row])).find(Boolean) ?? null),
  );
}

/** What stands on each square, from the floor up, as `[y][x][z]`. @param {Board} board */
export function stacksOf(board) {
  const at = occupancy(board);
  return INDEXES.map((y) =>
    INDEXES.map((x) => {
      const stack = INDEXES.map((z) => at([x, y, z]));
      return stack.slice(0, stack.findLastIndex(Boolean) + 1);
    }),
  );
}

/** A block with a gap under it, if there is one. @param {Board} board */
export function overhanging(board) {
  const cubes = stacksOf(board).flat(2);
  return cubes.find((block, index) => block && cubes[index - 1] === null);
}

/** @param {Board} board */
export function hasOverhang(board) {
  return Boolean(overhanging(board));
}
