// Keys, and the plain clicks that a screen reader sends.

import { POSES } from "../model/blocks.js";
import { SIZE } from "../model/board.js";
import { shapeIn } from "../model/hand.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { blockName, placeText } from "../ui/words.js";
import { describeShape } from "./tray.js";

/** @import { Direction } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */
/** @import { Table } from "./table.js" */

/** By position and not by letter, so that the top row works in every layout. */
const NUMBER_ROW = [..."1234567890"].map((digit) => `Digit${digit}`).concat("Minus");
const POSE_KEYS = 6;

/** @type {Record<string, {right: number, up: number, direction: Direction}>} */
const ARROWS = {
  ArrowLeft: { right: -1, up: 0, direction: "west" },
  ArrowRight: { right: 1, up: 0, direction: "east" },
  ArrowUp: { right: 0, up: 1, direction: "north" },
  ArrowDown: { right: 0, up: -1, direction: "south" },
};

/** Whether a key press is meant for the table, and not a text field or the browser. @param {KeyboardEvent} event */
export function isForTable({ target, key, repeat, altKey, ctrlKey, metaKey, defaultPrevented }) {
  // A key that is held a moment too long would undo what it has just done.
  if (repeat && !(key in ARROWS)) return false;
  const elsewhere = target instanceof Element && target.closest("input, select, textarea, dialog");
  return !(elsewhere || altKey || ctrlKey || metaKey || defaultPrevented);
}

/** The key in lower case. In another alphabet, the Latin letter at its place. @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  const isForeign = /^Key/.test(code) && /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  return (isForeign ? code.slice(3) : key).toLowerCase();
}

/** @param {Table} table */
export function listenToKeyboard(table) {
  addEventListener("keydown", (event) => {
    if (table.root.offsetParent && isForTable(event) && handle(table, event))
      event.preventDefault();
  });
}

/** Do what a tile, orientation or square stands for. @param {Table} table @param {Element} target */
export function activate(table, target) {
  const control = target.closest(".tile, [data-pose], [data-turn], [data-square]");
  if (!(control instanceof HTMLElement)) return;
  const { block, pose, turn, square } = control.dataset;
  if (pose) table.orient(Number(pose));
  else if (turn) table.orient(undefined, Number(turn));
  else if (!square && table.pointing.value) table.point({ block: /** @type {Block} */ (block) });
  else if (!square) take(table, /** @type {Block} */ (block));
  else {
    const [first, second] = square.split(",").map(Number);
    if (control.closest(".card")) table.call(first, second);
    else if (table.pointing.value) table.pointAtSquare(first, second);
    else if (table.hand) {
      if (table.hand.aim?.x !== first || table.hand.aim.y !== second)
        table.aim({ x: first, y: second });
      table.drop();
    } else if (block) take(table, /** @type {Block} */ (block));
  }
}

/** @param {Table} table @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
function handle(table, event) {
  const { key, code, shiftKey, target } = event;
  const { hand, setting } = table;
  const focus = target instanceof HTMLElement ? target : document.body;
  // Some layouts have their hyphen elsewhere.
  const number = NUMBER_ROW.indexOf(key === "-" && !NUMBER_ROW.includes(code) ? "Minus" : code);
  const step = shiftKey ? -1 : 1;
  const letter = letterOf(event);
  if (key in ARROWS) {
    if (focus.closest(".between-turns, .say-box, .calls")) return false;
    if (shiftKey) table.slide(ARROWS[key].direction);
    else walk(table, focus, ARROWS[key]);
  } else if (key === "Enter" || key === " ") {
    // The mouse may have moved the ghost away from the focus, and the ghost is what counts.
    if (table.ghost && focus.closest(".plan, .tile[aria-pressed=true]")) table.drop();
    else if (focus.dataset.square) activate(table, focus);
    else if (hand && !focus.closest("button, a, summary")) table.drop();
    else return false;
  } else if (letter === "v") table.toggleEyeLevel();
  else if (number >= 0 && !shiftKey && setting.blocks[number]) take(table, setting.blocks[number]);
  else if (!hand || key === "?") return false;
  else if (key === "Escape") table.letGo();
  else if (key === "Delete" || key === "Backspace") table.putBack();
  else {
    if (letter === "r") table.orient(undefined, hand.turn + step);
    else if (letter === "t" && POSES[hand.block].length > 1) table.orient(hand.pose + step);
    else if (letter === "t") table.orient(undefined, hand.turn + step);
    else if (letter === "u") table.toggleUnder();
    else if (number >= POSE_KEYS) table.orient(undefined, number - POSE_KEYS);
    else if (number >= 0) table.orient(number);
    else return false;
    describeHand(table);
  }
  return true;
}

/** Pick a block up, and show its ghost under the cursor. @param {Table} table @param {Block} block */
function take(table, block) {
  table.pick(block);
  if (!table.hand) return;
  table.startPlacing();
  const [x, y] = table.cursors.value.plan.split(",").map(Number);
  const aim = table.hand.aim ?? { x, y };
  table.aim(aim);
  focusSquare(table, "plan", [aim.x, aim.y]);
  describeHand(table);
}

/** @param {Table} table @param {HTMLElement} focus @param {{right: number, up: number}} arrow */
function walk(table, focus, { right, up }) {
  const within = (/** @type {number} */ index) => Math.max(0, Math.min(SIZE - 1, index));
  const [first, second] = (focus.dataset.square ?? table.cursors.value.plan).split(",").map(Number);
  if (focus.closest(".card")) {
    focusSquare(table, "card", [within(first - up), within(second + right)]);
    return;
  }
  const from = table.hand?.aim ?? { x: first, y: second };
  const aim = { x: within(from.x + right), y: within(from.y + up) };
  table.aim(aim);
  focusSquare(table, "plan", [aim.x, aim.y]);
  describeHand(table);
}

/** @param {Table} table @param {"plan" | "card"} grid @param {number[]} square */
function focusSquare(table, grid, square) {
  table.moveCursor(grid, String(square));
  // Once it is drawn, since the view from above may only now come into sight.
  queueMicrotask(() => find(`.${grid} [data-square="${square}"]`, table.root).focus());
}

/** @param {Table} table */
function describeHand({ hand, ghost }) {
  if (!hand) return;
  const where = ghost && (ghost.fits ? placeText(ghost.cells) : t("Too high"));
  announce([blockName(hand.block), describeShape(shapeIn(hand)), where].filter(Boolean).join(", "));
}
