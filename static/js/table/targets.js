// What a point of the screen means, in the 3D view and in the view from above.

import { aimAt, cubeAt } from "../board/picking.js";
import { cornerOf, keyOf, shapeOf } from "../model/blocks.js";
import { SIZE } from "../model/board.js";
import { shapeIn } from "../model/hand.js";
import { find } from "../ui/dom.js";

/** @import { Board } from "../model/types.js" */
/** @import { Camera, Point } from "../board/camera.js" */
/** @import { Table } from "./table.js" */

export class Targets {
  #table;
  /** @type {{stage: DOMRect, plan: DOMRect | null, toScene: DOMMatrix, camera: Camera} | null} */
  #layout = null;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Call when the page may have moved. Measuring it on each frame of a drag would cost too much. */
  forgetLayout() {
    this.#layout = null;
  }

  get #measured() {
    const { root, scene } = this.#table;
    if (this.#layout?.camera === scene.camera) return this.#layout;
    const [picture, grid] = [find(".stage > svg", root), find(".plan", root)];
    const stage = find(".stage", root).getBoundingClientRect();
    const isPutAway = getComputedStyle(grid).pointerEvents === "none";
    const plan = isPutAway ? null : grid.getBoundingClientRect();
    // While the picture is raised clear of a finger, the finger still aims at it where it was.
    const raised = Number.parseFloat(getComputedStyle(picture).translate.split(" ")[1] ?? "0");
    const toScene = scene.fromScreen().translate(0, raised);
    this.#layout = { stage, plan, toScene, camera: scene.camera };
    return this.#layout;
  }

  /** In the view from above. @param {number} x @param {number} y */
  square(x, y) {
    const box = this.#measured.plan;
    if (!box || !contains(box, x, y)) return null;
    const index = (/** @type {number} */ share) => Math.min(SIZE - 1, Math.floor(share * SIZE));
    return { x: index((x - box.left) / box.width), y: index((box.bottom - y) / box.height) };
  }

  /** In the 3D view. @param {number} x @param {number} y @param {Board} board */
  cube(x, y, board) {
    return cubeAt(this.#table.scene.camera, this.#pointAt(x, y), board);
  }

  /** Where the block in hand should go, in either view. @param {number} x @param {number} y */
  aim(x, y) {
    const { scene, rest } = this.#table;
    const inStage = contains(this.#measured.stage, x, y);
    return this.square(x, y) ?? (inStage ? aimAt(scene.camera, this.#pointAt(x, y), rest) : null);
  }

  /** A tap on a suggested move's outline means its place, and not what lies behind. @param {number} x @param {number} y */
  suggestedAim(x, y) {
    const [hand, suggestion] = [this.#table.hand, this.#table.suggestion.value];
    if (!suggestion?.isOutlined || hand?.block !== suggestion.block) return null;
    const { block, cells } = suggestion;
    const square = this.square(x, y);
    const isHit = square
      ? cells.some((cell) => cell[0] === square.x && cell[1] === square.y)
      : this.cube(x, y, { [block]: cells });
    if (!isHit || keyOf(shapeOf(cells)) !== keyOf(shapeIn(hand))) return null;
    const [column, row, z] = cornerOf(cells);
    return { x: column + hand.grip[0], y: row + hand.grip[1], z };
  }

  /** @param {number} x @param {number} y @returns {Point} */
  #pointAt(x, y) {
    const { a, d, e, f } = this.#measured.toScene;
    return [a * x + e, d * y + f];
  }

  /** As `aim`, for a block that is carried at some distance from the pointer. @param {number} x @param {number} y @param {Point} offset */
  aimBeside(x, y, [dx, dy]) {
    // A finger that goes on past the far row must not send the block back to a nearer one.
    const { plan } = this.#measured;
    if (plan && contains(plan, x, y))
      return this.square(x, Math.max(plan.top + 1, y + Math.min(0, dy)));
    return this.aim(x + dx, y + dy) ?? (dx || dy ? this.aim(x, y) : null);
  }
}

/** @param {DOMRect} box @param {number} x @param {number} y */
function contains(box, x, y) {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
