// The least of a block game: a block lies inside the grid, and not in another.

/** @import { Cell } from "../generator/script.js" */

const SIZE = 4;

/** The cells as numbers from 0 to 63, or null if one is outside. @param {Cell[]} cells */
export function numbered(cells) {
  const inside = cells.every((cell) => cell.every((at) => at >= 0 && at < SIZE));
  return inside ? cells.map(([x, y, z]) => x + SIZE * (y + SIZE * z)) : null;
}

/** @param {number[]} cells @param {Iterable<number[]>} placed */
export function overlaps(cells, placed) {
  for (const other of placed) {
    if (other.some((cell) => cells.includes(cell))) return true;
  }
  return false;
}
