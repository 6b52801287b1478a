// The table in 3D. It only draws: it knows nothing of input, sides or the network.

import { keyOf, shapeOf } from "../model/blocks.js";
import { entriesOf, SIZE } from "../model/board.js";
import { svg } from "../ui/dom.js";
import { blockName } from "../ui/words.js";
import { along, HOME, projector, viewBoxAround } from "./camera.js";
import { depthOf, drawCube, drawOutline, onPlane, pathThrough } from "./cubes.js";
import { GhostLayer } from "./ghost.js";
import { drawBase, footprintOf, STAGE_POINTS } from "./ground.js";
import { Motion } from "./motion.js";

/** @import { Ghost } from "../model/hand.js" */
/** @import { Board, Cell } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */
/** @import { Camera, Point } from "./camera.js" */

/**
 * @typedef {object} Outline Something that is not, or not yet, on the board.
 * @property {"partner" | "hint" | "pointer"} kind
 * @property {Block | null} block Null draws the outline alone.
 * @property {Cell[]} cells
 *
 * @typedef {{x: number, z: number, block: Block | null}} Flag A square that the far side needs.
 * @typedef {{board: Board, outlines?: Outline[], flags?: Flag[]}} Picture Seen from y = 0.
 */

export class Scene {
  camera = HOME;
  #root;
  #base = svg("g", { class: "base" });
  #shadow = svg("path", { class: "shadow" });
  #solids = svg("g");
  #overlay = svg("g");
  #motion = new Motion();
  /** @type {Picture} */
  #picture = { board: {} };
  /** The cubes on screen, kept so that a move redraws only its own. @type {Map<string, Element>} */
  #cubes = new Map();
  /** The flags and outlines on screen. @type {Map<string, Element>} */
  #signs = new Map();
  #ghostLayer = new GhostLayer();
  /** @type {Ghost | null} */
  #ghost = null;
  #drawnFrom = "";
  #frame = 0;

  /** @param {SVGSVGElement} root */
  constructor(root) {
    this.#root = root;
    root.classList.add("scene");
    root.replaceChildren(this.#base, this.#shadow, this.#solids, this.#overlay);
    this.#draw();
  }

  /** @param {Picture} picture */
  show(picture, { animate = true } = {}) {
    if (animate) this.#motion.moveBlocks(this.#picture.board, picture.board, performance.now());
    this.#picture = picture;
    this.#requestFrame();
  }

  /** @param {Ghost | null} ghost */
  showGhost(ghost) {
    if (!this.#ghostLayer.layer.isConnected) this.#root.after(this.#ghostLayer.layer);
    this.#ghost = ghost;
    const camera = this.#motion.camera(this.camera, performance.now());
    this.#ghostLayer.show(camera, ghost, this.#picture.board);
  }

  /** @param {Camera} camera */
  look(camera, { glide = true } = {}) {
    const now = performance.now();
    this.#motion.moveCamera(glide ? this.#motion.camera(this.camera, now) : null, now, 260);
    this.camera = camera;
    this.#requestFrame();
  }

  /** Call when the picture has been turned half round, to swing the view there. */
  swingRound() {
    const now = performance.now();
    const { swing, tilt } = this.#motion.camera(this.camera, now);
    this.#motion.moveCamera({ swing: swing - Math.PI, tilt }, now, 650);
    this.#requestFrame();
  }

  /** Maps a point of the screen into the picture. */
  fromScreen() {
    return DOMMatrix.fromMatrix(this.#root.getScreenCTM() ?? undefined).inverse();
  }

  /** Where a point in space is on the screen. @param {Cell} point @returns {Point} */
  screenPointOf(point) {
    const toScreen = this.#root.getScreenCTM() ?? undefined;
    const { x, y } = new DOMPoint(...projector(this.camera)(point)).matrixTransform(toScreen);
    return [x, y];
  }

  #requestFrame() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const now = performance.now();
    if (this.#motion.continues(now)) this.#requestFrame();
    const camera = this.#motion.camera(this.camera, now);
    const { board, outlines = [], flags = [] } = this.#picture;
    if (this.#drawnFrom !== JSON.stringify(camera)) {
      this.#drawnFrom = JSON.stringify(camera);
      this.#cubes.clear();
      this.#root.setAttribute("viewBox", viewBoxAround(camera, STAGE_POINTS));
      this.#base.replaceChildren(...drawBase(camera));
    }
    setChanged(this.#shadow, "d", footprintOf(camera, Object.values(board).flat()));
    this.#ghostLayer.show(camera, this.#ghost, board);
    this.#drawCubes(camera, now);
    this.#drawOverlay(camera, outlines, flags);
  }

  /** Outlines show through the blocks in front of them. @param {Camera} camera @param {Outline[]} outlines @param {Flag[]} flags */
  #drawOverlay(camera, outlines, flags) {
    const shown = [...flags, ...outlines.filter(({ cells }) => cells.length > 0)];
    this.#signs = new Map(
      shown.map((one) => {
        const key = JSON.stringify([camera, one]);
        const draw = () =>
          "cells" in one ? drawOutline(camera, one.cells, one.kind) : drawFlag(camera, one);
        return [key, this.#signs.get(key) ?? draw()];
      }),
    );
    arrange(this.#overlay, [...this.#signs.values()]);
  }

  /** @param {Camera} camera @param {number} now */
  #drawCubes(camera, now) {
    const { board, outlines = [] } = this.#picture;
    const solids = entriesOf(board).map(([block, cells]) => ({ kind: "solid", block, cells }));
    const project = projector(camera);
    const kept = new Map();
    const cubes = [...solids, ...outlines].flatMap(({ kind, block, cells }) => {
      if (!block) return [];
      const shape = shapeOf(cells);
      const look = `${kind} ${block} ${keyOf(shape)}`;
      /** @type {Cell} */
      const offset = kind === "solid" ? this.#motion.offset(block, now) : [0, 0, 0];
      return cells.map((cell, index) => {
        const key = `${look} ${shape[index]}`;
        let cube = this.#cubes.get(key);
        if (!cube) {
          cube = drawCube(camera, block, cells, cell);
          cube.classList.add(kind);
          if (kind === "solid") cube.append(svg("title", {}, blockName(block)));
        }
        kept.set(key, cube);
        const at = along(cell, offset);
        const transform = `translate(${project(at)})`;
        // Out of the way first, or every cube that a ghost passes would be moved round it.
        if (kind !== "solid" && cube.getAttribute("transform") !== transform) cube.remove();
        setChanged(cube, "transform", transform);
        return { cube, depth: depthOf(camera, at) };
      });
    });
    this.#cubes = kept;
    arrange(
      this.#solids,
      cubes.sort((a, b) => b.depth - a.depth).map(({ cube }) => cube),
    );
  }
}

/** A little sign on a pole at the far edge. @param {Camera} camera @param {Flag} flag */
function drawFlag(camera, { x, z, block }) {
  const pole = pathThrough(camera, [
    [x + 0.5, SIZE, 0],
    [x + 0.5, SIZE, z + 0.2],
  ]);
  return svg(
    "g",
    { class: `flag paint-${block ?? "none"}` },
    svg("path", { d: pole }),
    svg(
      "g",
      { transform: onPlane(camera, [x + 0.2, SIZE, z + 0.8], [0.6, 0, 0], [0, 0, -0.6]) },
      svg("rect", { width: 1, height: 1, rx: 0.2 }),
      svg("use", { href: `#mark-${block ?? "none"}` }),
    ),
  );
}

/** Setting even the same value makes the browser repaint. @param {Element} element @param {string} name @param {string} value */
function setChanged(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Put exactly these nodes in this order, moving as few as possible. @param {Element} parent @param {Node[]} nodes */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const old of [...parent.childNodes]) if (!wanted.has(old)) old.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}
