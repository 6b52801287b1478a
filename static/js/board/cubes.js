// Drawing blocks as unit cubes. Whole blocks can't be sorted back to front when they interlock.

import { extentOf } from "../model/blocks.js";
import { shifted } from "../model/board.js";
import { find, svg } from "../ui/dom.js";
import { holding } from "../ui/view.js";
import { along, axesOf, cornersOf, dot, HOME, projector, viewBoxAround } from "./camera.js";

/** @import { Cell } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */
/** @import { Camera } from "./camera.js" */

/**
 * A cube's sides: the top left corner as seen from outside, and the ways across and down from it.
 * @type {{normal: Cell, corner: Cell, across: Cell, down: Cell}[]}
 */
const SIDES = [
  { normal: [0, 0, 1], corner: [0, 1, 1], across: [1, 0, 0], down: [0, -1, 0] },
  { normal: [0, -1, 0], corner: [0, 0, 1], across: [1, 0, 0], down: [0, 0, -1] },
  { normal: [1, 0, 0], corner: [1, 0, 1], across: [0, 1, 0], down: [0, 0, -1] },
  { normal: [0, 1, 0], corner: [1, 1, 1], across: [-1, 0, 0], down: [0, 0, -1] },
  { normal: [-1, 0, 0], corner: [0, 1, 1], across: [0, -1, 0], down: [0, 0, -1] },
];

/** An SVG path through points in space. @param {Camera} camera @param {Cell[]} points */
export function pathThrough(camera, points) {
  return `M${points.map(projector(camera)).join("L")}`;
}

/** Maps the unit square onto a square in space. @param {Camera} camera @param {Cell} corner @param {Cell} across @param {Cell} down */
export function onPlane(camera, corner, across, down) {
  return `matrix(${[across, down, corner].map(projector(camera))})`;
}

/** How far from the camera a cube is. @param {Camera} camera @param {Cell} cell */
export function depthOf(camera, cell) {
  return dot(cell, axesOf(camera)[2]);
}

/**
 * The visible sides of one cube of a block, and the edges that belong to the block's outline.
 * @param {Camera} camera @param {Cell[]} cells @param {Cell} cell
 */
function sidesOf(camera, cells, cell) {
  const forward = axesOf(camera)[2];
  const joins = (/** @type {Cell} */ way, distance = 1) =>
    cells.some((other) => String(other) === String(along(cell, way, distance)));
  const facing = Math.max(...SIDES.slice(1).map(({ normal }) => -dot(normal, forward)));
  return SIDES.filter(({ normal }) => dot(normal, forward) < -1e-3 && !joins(normal)).map(
    (side) => {
      const { normal, corner, across, down } = side;
      const far = along(along(corner, across), down);
      const corners = [corner, along(corner, across), far, along(corner, down)];
      const open = [joins(down, -1), joins(across), joins(down), joins(across, -1)];
      const edges = corners.flatMap((from, i) => (open[i] ? [] : [[from, corners[(i + 1) % 4]]]));
      const light = normal[2] ? "top" : -dot(normal, forward) === facing ? "front" : "flank";
      return { ...side, corners, edges, light };
    },
  );
}

/**
 * One cube of a block. It uses no transforms: each would add to the cost of every frame of a drag.
 * @param {Camera} camera @param {Block} block @param {Cell[]} cells @param {Cell} cell
 * @param {Cell} at Where to draw it.
 */
export function drawCube(camera, block, cells, cell, at = [0, 0, 0]) {
  const sides = sidesOf(camera, cells, cell);
  const project = projector(camera);
  const through = (/** @type {Cell[]} */ points) => pathThrough(camera, shifted(points, at));
  const mark = find(`#mark-${block}`).getAttribute("d") ?? "";
  const marks = sides
    .filter(({ light }) => light !== "flank")
    .map(({ corner, across, down }) =>
      mark.replace(/([\d.]+),([\d.]+)/g, (_, x, y) =>
        String(project(along(along(along(at, corner), across, Number(x)), down, Number(y)))),
      ),
    );
  return svg(
    "g",
    { class: `cube paint-${block}` },
    sides.map(({ corners, light }) => svg("path", { class: light, d: `${through(corners)}Z` })),
    svg("path", { class: "marks", d: marks.join("") }),
    svg("path", { class: "edges", d: sides.flatMap((side) => side.edges.map(through)).join("") }),
  );
}

/** The edges of a whole block, over a light halo. @param {Camera} camera @param {Cell[]} cells @param {string} kind */
export function drawOutline(camera, cells, kind) {
  const edges = cells.flatMap((cell) =>
    sidesOf(camera, cells, cell).flatMap((side) =>
      side.edges.map((edge) => edge.map((point) => along(point, cell)).sort()),
    ),
  );
  // Two sides share most edges, and dashes drawn twice would fill each other in.
  const d = [...new Set(edges.map((edge) => pathThrough(camera, edge)))].join("");
  return svg("g", { class: `outline ${kind}` }, svg("path", { d }), svg("path", { d }));
}

/** A small picture of a block. @param {Block} block @param {Cell[]} shape */
export function blockPicture(block, shape) {
  const [width, depth, height] = extentOf(shape);
  // A single cube gets a margin, or it would look the largest of all.
  const margin = width * depth * height === 1 ? 0.24 : 0.08;
  const viewBox = viewBoxAround(HOME, cornersOf([0, 0, 0], [width, depth, height]), margin);
  const props = { class: "block-picture", viewBox, "aria-hidden": "true", key: block + shape };
  return holding("svg", props, () => drawBlock(HOME, block, shape));
}

/** A block on its own, back to front. @param {Camera} camera @param {Block} block @param {Cell[]} cells */
export function drawBlock(camera, block, cells) {
  return [...cells]
    .sort((a, b) => depthOf(camera, b) - depthOf(camera, a))
    .map((cell) => drawCube(camera, block, cells, cell, cell));
}
