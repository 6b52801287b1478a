// The tray's tiles, and the orientations of the block in hand.

import { blockPicture } from "../board/cubes.js";
import { extentOf, orientationOf, POSES, shapeOf } from "../model/blocks.js";
import { t } from "../ui/i18n.js";
import { h } from "../ui/view.js";
import { blockName, placeText } from "../ui/words.js";

/** @import { Cell } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */

/** The ways along x, y and z: down each axis, then up it. */
const WAYS = [
  [t("left"), t("right")],
  [t("towards you"), t("away from you")],
  [t("down"), t("up")],
];

/** @param {Block[]} blocks @param {string[]} placed @param {Block | undefined} held @param {(Block | null)[]} taken In other hands. @param {boolean} active @param {Block | undefined} suggested */
export function drawTray(blocks, placed, held, taken, active, suggested) {
  return blocks.map((block) => {
    const [name, isPlaced] = [blockName(block), placed.includes(block)];
    return h(
      "button",
      {
        type: "button",
        class: `tile ${isPlaced ? "placed" : ""} ${taken.includes(block) ? "taken" : ""} ${!held && block === suggested ? "beckoning" : ""}`,
        key: block,
        "data-block": block,
        "aria-label": isPlaced ? t("%(block)s, on the table", { block: name }) : name,
        "aria-pressed": String(block === held),
        disabled: !active,
      },
      blockPicture(block, POSES[block][0][0]),
      h("span", {}, name),
    );
  });
}

/** @param {Block} block */
export function canTurn(block) {
  return POSES[block].flat().length > 1;
}

/** @param {Block | undefined} block @param {Cell[]} suggested */
export function drawOrientations(block, pose = 0, turn = 0, suggested = []) {
  if (!block || !canTurn(block)) return null;
  const poses = POSES[block];
  const wanted = orientationOf(block, suggested);
  const beckoning = { pose: wanted?.pose, turn: wanted?.pose === pose ? wanted.turn : undefined };
  /** @param {"pose" | "turn"} kind @param {string} label @param {Cell[][]} shapes @param {number} chosen */
  const group = (kind, label, shapes, chosen) =>
    h(
      "div",
      { class: `${kind}s`, role: "group", "aria-label": label, key: kind },
      shapes.map((shape, index) =>
        h(
          "button",
          {
            type: "button",
            class: index === beckoning[kind] && "beckoning",
            [`data-${kind}`]: index,
            "aria-label": describeShape(shape),
            "aria-pressed": String(index === chosen),
          },
          blockPicture(block, shape),
        ),
      ),
    );
  return [
    poses.length > 1 &&
      group(
        "pose",
        t("Tip"),
        poses.map((turns) => turns[turn]),
        pose,
      ),
    group("turn", t("Turn"), poses[pose], turn),
  ];
}

/** @param {{block: Block, cells: Cell[]}} move */
export function suggestionText({ block, cells }) {
  const move = [blockName(block), describeShape(shapeOf(cells)), placeText(cells)];
  return t("Hint: %(move)s", { move: move.filter(Boolean).join(", ") });
}

/** How a block lies, in words. @param {Cell[]} shape */
export function describeShape(shape) {
  const extent = extentOf(shape);
  const axes = [0, 1, 2].filter((axis) => extent[axis] > 1).sort((a, b) => extent[b] - extent[a]);
  if (axes.length === 0) return "";
  if (axes.length === 1)
    return [t("lying across"), t("lying front to back"), t("upright")][axes[0]];
  // An L: the corner is the cube that is in line with all the others.
  const inLine = (/** @type {Cell} */ a, /** @type {Cell} */ b) => axes.some((i) => a[i] === b[i]);
  const corner = shape.find((cell) => shape.every((other) => inLine(cell, other))) ?? shape[0];
  const [first, second] = axes.map((axis) => WAYS[axis][corner[axis] === 0 ? 1 : 0]);
  return extent[axes[0]] > extent[axes[1]]
    ? t("long arm %(first)s, short arm %(second)s", { first, second })
    : t("one arm %(first)s, the other %(second)s", { first, second });
}
