// The block in hand, where it would land. It lies over the scene in layers of its own, so that a
// drag only slides and fades them, and nothing is laid out or painted again.

import { shapeOf } from "../model/blocks.js";
import { element, svg } from "../ui/dom.js";
import { along, axesOf, dot, projector, viewBoxAround } from "./camera.js";
import { drawBlock, drawOutline } from "./cubes.js";
import { STAGE_POINTS } from "./ground.js";

/** @import { Board } from "../model/types.js" */
/** @import { Ghost } from "../model/hand.js" */
/** @import { Camera, Point } from "./camera.js" */

export class GhostLayer {
  #paint = svg("svg");
  #outline = svg("svg");
  #warning = svg("svg");
  /** Must cover the same box as the scene. */
  layer = element(
    "div",
    { class: "ghost", "aria-hidden": "true" },
    this.#paint,
    this.#outline,
    this.#warning,
  );
  #drawnFrom = "";
  /** The sizes of the scene's `viewBox`, and of its box on screen. */
  #view = [1, 1];
  #box = [0, 0];
  /** @type {Point} */
  #at = [0, 0];

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.#box = [contentRect.width, contentRect.height];
      this.#slide();
    }).observe(this.layer);
  }

  /** @param {Camera} camera @param {Ghost | null} ghost @param {Board} board */
  show(camera, ghost, board) {
    const shape = ghost ? shapeOf(ghost.cells) : [];
    const look = ghost ? `${camera.swing} ${camera.tilt} ${ghost.block} ${shape}` : "";
    if (look !== this.#drawnFrom) this.#draw(camera, ghost && { ...ghost, cells: shape });
    this.#drawnFrom = look;
    if (!ghost) return;
    this.#at = projector(camera)(along(ghost.cells[0], shape[0], -1));
    this.#slide();
    // Always on top, so it turns faint to show that it is behind something.
    this.#paint.style.opacity = !ghost.fits || isBehind(camera, ghost, board) ? "0.35" : "0.88";
    this.#warning.style.opacity = ghost.fits ? "0" : "1";
  }

  #slide() {
    const scale = Math.min(this.#box[0] / this.#view[0], this.#box[1] / this.#view[1]);
    this.layer.style.transform = `translate(${this.#at[0] * scale}px, ${this.#at[1] * scale}px)`;
  }

  /** @param {Camera} camera @param {Ghost | null} ghost */
  #draw(camera, ghost) {
    const layers = [this.#paint, this.#outline, this.#warning];
    const viewBox = viewBoxAround(camera, STAGE_POINTS);
    this.#view = viewBox.split(" ").slice(2).map(Number);
    for (const layer of layers) {
      layer.setAttribute("viewBox", viewBox);
      layer.replaceChildren();
    }
    if (!ghost) return;
    this.#paint.append(...drawBlock(camera, ghost.block, ghost.cells));
    this.#outline.append(drawOutline(camera, ghost.cells, "own"));
    this.#warning.append(drawOutline(camera, ghost.cells, "blocked"));
  }
}

/** Whether a cube covers the middle of one of the ghost's. @param {Camera} camera @param {Ghost} ghost @param {Board} board */
function isBehind(camera, { cells }, board) {
  const [right, down, forward] = axesOf(camera);
  const cubes = Object.values(board).flat();
  return cells.some((cell) =>
    cubes.some((cube) => {
      const gap = along(cube, cell, -1);
      return (
        dot(gap, forward) < 0 && Math.abs(dot(gap, right)) < 0.6 && Math.abs(dot(gap, down)) < 0.7
      );
    }),
  );
}
