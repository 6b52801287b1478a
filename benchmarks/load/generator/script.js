// The moves that each table makes: ten blocks go down, and then come back, over and over.

/**
 * @typedef {[number, number, number]} Cell
 * @typedef {{number: number, block: string, cells: Cell[] | null}} Move No cells takes it back.
 */

// Each stands on the floor by itself, so a move that overtakes the partner's is still legal.
/** @type {[string, Cell[]][]} */
const BUILDING = Object.entries({
  yellow: "000 100 200",
  black: "300",
  blue: "010 110 011",
  green: "210 310",
  white: "020",
  pink: "120 121",
  purple: "220 320",
  grey: "030",
  orange: "130 131",
  brown: "230",
}).map(([block, cells]) => [
  block,
  cells.split(" ").map(([x, y, z]) => [Number(x), Number(y), Number(z)]),
]);

/** @param {number} number From 1. @returns {Move} */
export function moveNumbered(number) {
  const step = (number - 1) % (2 * BUILDING.length);
  const [block, cells] = BUILDING[step % BUILDING.length];
  return { number, block, cells: step < BUILDING.length ? cells : null };
}

/** The two take turns. @param {number} number */
export const seatOf = (number) => number % 2;
