// The wooden base, and the shadows on it.

import { INDEXES, SIZE } from "../model/board.js";
import { svg } from "../ui/dom.js";
import { axesOf, cornersOf, dot } from "./camera.js";
import { pathThrough } from "./cubes.js";

/** @import { Cell } from "../model/types.js" */
/** @import { Camera } from "./camera.js" */

const RIM = 0.26;
const THICKNESS = 0.3;

/** Points that the view must hold: the base, and the tallest building. */
export const STAGE_POINTS = [
  ...cornersOf([-RIM, -RIM, -THICKNESS], [SIZE + RIM, SIZE + RIM, 0]),
  ...cornersOf([0, 0, 0], [SIZE, SIZE, SIZE]),
];

/** A level square's corners, anticlockwise. @param {number} x @param {number} y @param {number} side @returns {Cell[]} */
function square(x, y, side, z = 0) {
  return [
    [x, y, z],
    [x + side, y, z],
    [x + side, y + side, z],
    [x, y + side, z],
  ];
}

/** @param {Camera} camera */
export function drawBase(camera) {
  /** @param {string} name @param {Cell[][]} shapes */
  const fill = (name, shapes) =>
    svg("path", { class: name, d: shapes.map((s) => `${pathThrough(camera, s)}Z`).join("") });
  const top = square(-RIM, -RIM, SIZE + 2 * RIM);
  const walls = top.flatMap((from, index) => {
    const to = top[(index + 1) % 4];
    const facing = -dot([to[1] - from[1], from[0] - to[0], 0], axesOf(camera)[2]);
    /** @type {Cell[]} */
    const wall = [from, to, [to[0], to[1], -THICKNESS], [from[0], from[1], -THICKNESS]];
    return facing > 0 ? [fill(facing > SIZE / 2 ? "wall" : "wall flank", [wall])] : [];
  });
  return [
    fill("base-shadow", [square(-RIM + 0.05, -RIM - 0.12, SIZE + 2 * RIM + 0.12, -THICKNESS)]),
    ...walls,
    fill("rim", [top]),
    fill(
      "squares",
      INDEXES.flatMap((x) => INDEXES.map((y) => square(x + 0.035, y + 0.035, 0.93))),
    ),
  ];
}

/** Path data for the shadow under some cubes. @param {Camera} camera @param {Cell[]} cells */
export function footprintOf(camera, cells) {
  return cells
    .map(([x, y]) => `${pathThrough(camera, square(x - 0.05, y - 0.08, 1.16))}Z`)
    .join("");
}
