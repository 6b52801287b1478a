// Mouse, pen and touch. A press can end as a tap or a drag, and either can do everything.

import { render } from "preact";
import { blockPicture } from "../board/cubes.js";
import { cornerOf } from "../model/blocks.js";
import { stacksOf } from "../model/board.js";
import { shapeIn } from "../model/hand.js";
import { find } from "../ui/dom.js";
import { activate } from "./keyboard.js";
import { Targets } from "./targets.js";

/** @import { Camera, Point } from "../board/camera.js" */
/** @import { Board, Cell } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {boolean} dragged
 * @property {boolean} wasHolding Whether a block was in hand before.
 * @property {number} slack How far it can wander and still be a tap.
 * @property {Point} offset From the pointer to the foot of the block that it carries.
 * @property {boolean} [raises] Set when the picture must move out from under the finger.
 * @property {() => void} [onTap]
 * @property {boolean} [inert] Set when the press has done all that it will.
 * @property {Camera} [orbitFrom] Set when the press moves the view and not a block.
 */

const BOARD_SLACK_PX = 8;
const BUTTON_SLACK_PX = 20;
const PUT_BACK_AFTER_PX = 28;
const FINGER_CLEARANCE_PX = 52;
const RADIANS_PER_PX = 0.006;
const MAX_SWING = 0.62;
const MAX_TILT = 0.95;
const WHEEL_STEP_MS = 160;

/** @param {Table} table */
export function listenToPointer(table) {
  const { root, scene } = table;
  const [stage, carried] = [".stage", ".carried"].map((part) => find(part, root));
  const targets = new Targets(table);
  /** @type {Press | null} */
  let press = null;
  /** A block picked off the board stays put until the pointer has left this cube. @type {Board} */
  let gripped = {};
  let releasedAt = -Infinity;
  let turnedAt = -Infinity;

  /** @param {number} x @param {number} y */
  function isResting(x, y) {
    if (table.hand && gripped[table.hand.block] && targets.cube(x, y, gripped)) return true;
    gripped = {};
    return false;
  }

  /** A press on either view with a block in hand. @param {number} x @param {number} y @returns {Partial<Press>} */
  function pressToPlace(x, y) {
    const { ghost, hand } = table;
    // A tap on the ghost confirms it as it is shown.
    const onGhost =
      ghost && !targets.square(x, y) && targets.cube(x, y, { [ghost.block]: ghost.cells });
    const aim = targets.suggestedAim(x, y) ?? (onGhost ? hand?.aim : targets.aim(x, y));
    if (!aim) return { orbitFrom: scene.camera, onTap: () => table.letGo() };
    table.aim(aim);
    return { onTap: () => table.drop(), ...(onGhost && grip(x, y, onGhost)) };
  }

  /** A press on either view with an empty hand. @param {number} x @param {number} y @returns {Partial<Press>} */
  function pressToLift(x, y) {
    const square = targets.square(x, y);
    if (square) {
      const stack = stacksOf(table.board)[square.y][square.x];
      const top = stack.at(-1);
      if (top) table.pick(top, [square.x, square.y, stack.length - 1]);
      return {};
    }
    const cube = table.setting.active && targets.cube(x, y, table.board);
    if (!cube) return { orbitFrom: scene.camera };
    table.pick(cube.block, cube.cell);
    return grip(x, y, cube);
  }

  /**
   * Hold the ghost by one cube, so that it moves as far as the pointer does. Aiming at what lies
   * behind that cube would throw it towards the back.
   * @param {number} x @param {number} y @param {{block: Block, cell: Cell}} cube
   * @returns {Partial<Press>}
   */
  function grip(x, y, { block, cell }) {
    gripped = { [block]: [cell] };
    if (!table.ghost || !table.hand) return {};
    const [column, row, storey] = cornerOf(table.ghost.cells);
    const [across, back] = table.hand.grip;
    const foot = scene.screenPointOf([column + across + 0.5, row + back + 0.5, storey + 0.05]);
    return { offset: [foot[0] - x, foot[1] - y] };
  }

  /** @param {number} x @param {number} y */
  function pointOut(x, y) {
    const square = targets.square(x, y);
    const cube = targets.cube(x, y, table.board);
    const aim = targets.aim(x, y);
    if (square) table.pointAtSquare(square.x, square.y);
    else table.point(cube ? { cell: cube.cell } : aim && { cell: [aim.x, aim.y, 0] });
    return { inert: true };
  }

  /** @param {PointerEvent} event @returns {Partial<Press> | null} */
  function begin(event) {
    const { clientX: x, clientY: y, pointerType } = event;
    const target = /** @type {Element} */ (event.target);
    const tile = target.closest(".tile:enabled");
    /** @type {Partial<Press>} */
    const onButton = {
      slack: BUTTON_SLACK_PX,
      offset: [0, pointerType === "touch" ? -FINGER_CLEARANCE_PX : 0],
    };
    gripped = {};
    if (tile) {
      const block = /** @type {Block} */ (tile.getAttribute("data-block"));
      if (table.pointing.value) {
        table.point({ block });
        return { inert: true };
      }
      if (table.hand?.block === block) return { ...onButton, onTap: () => table.letGo() };
      table.pick(block);
      return onButton;
    }
    if (target.closest(".orientations button")) {
      activate(table, target);
      return onButton;
    }
    if (target !== stage && !target.closest(".stage > svg, .plan")) return null;
    // A finger's events go to the cube that it touched, which is about to leave the page.
    if (pointerType === "touch") stage.setPointerCapture(event.pointerId);
    if (table.pointing.value) return pointOut(x, y);
    // Lifting the block itself clear of the finger would throw it towards the back.
    const raises = pointerType === "touch" && !targets.square(x, y);
    return { raises, ...(table.hand ? pressToPlace(x, y) : pressToLift(x, y)) };
  }

  /** @param {PointerEvent} event @param {Point} offset */
  function carry({ clientX: x, clientY: y }, offset) {
    if (!isResting(x, y)) table.aim(targets.aimBeside(x, y, offset));
    const { hand, ghost } = table;
    carried.toggleAttribute("hidden", !hand || ghost !== null);
    if (!hand || ghost) return;
    render(blockPicture(hand.block, shapeIn(hand)), carried);
    carried.style.translate = `${x}px ${y + Math.min(0, offset[1])}px`;
  }

  /** @param {PointerEvent} event */
  function hover({ clientX: x, clientY: y, target }) {
    targets.forgetLayout();
    const covered = target instanceof Element && target.closest("button, dialog");
    const aim = table.setting.active && !covered && !isResting(x, y) && targets.aim(x, y);
    if (!aim) return;
    // So that a block taken by its key appears under the mouse.
    table.cursors.value.plan = `${aim.x},${aim.y}`;
    table.aim(aim);
  }

  /** @param {Camera} from @param {number} dx @param {number} dy */
  function orbit(from, dx, dy) {
    const swing = Math.max(-MAX_SWING, Math.min(MAX_SWING, from.swing - dx * RADIANS_PER_PX));
    const tilt = Math.max(0, Math.min(MAX_TILT, from.tilt + dy * RADIANS_PER_PX));
    // Nearly straight on snaps to exactly the card's view.
    table.look({ swing: tilt === 0 && Math.abs(swing) < 0.12 ? 0 : swing, tilt }, { glide: false });
  }

  function endPress() {
    press = null;
    carried.hidden = true;
    stage.classList.remove("raised");
  }

  /** Chromium would take a quick drag for a fling, and swallow the tap on Done. @param {Event} event */
  function preventFling(event) {
    if (press && event.cancelable) event.preventDefault();
  }

  // A remark can make the stage smaller in the middle of a drag.
  new ResizeObserver(() => targets.forgetLayout()).observe(stage);

  root.addEventListener("touchmove", preventFling, { passive: false });

  root.addEventListener("pointerdown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.button !== 0) return;
    if (press && !event.isPrimary) {
      // The other hand can turn the block in mid-air. Any other second touch is ignored.
      if (target.closest(".orientations button")) activate(table, target);
      return;
    }
    targets.forgetLayout();
    const wasHolding = table.hand !== null;
    const start = begin(event);
    // On the target too, since a touch's events stop bubbling once that has left the page.
    target.addEventListener("touchmove", preventFling, { passive: false });
    // A tap can change what lies under the finger, and its click would press that too.
    if (start && event.pointerType === "touch")
      target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
        once: true,
      });
    press = start && {
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      dragged: false,
      wasHolding,
      slack: BOARD_SLACK_PX,
      offset: [0, 0],
      ...start,
    };
  });

  addEventListener("pointermove", (event) => {
    if (!press && event.pointerType !== "touch") hover(event);
    if (press?.id !== event.pointerId || press.inert) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragged) {
      if (Math.hypot(dx, dy) <= press.slack) return;
      press.dragged = true;
      // Spares the browser finding out, on each frame, what is under the pointer.
      stage.setPointerCapture(event.pointerId);
    }
    if (press.orbitFrom) return orbit(press.orbitFrom, dx, dy);
    stage.classList.toggle("raised", press.raises === true);
    carry(event, press.offset);
  });

  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { dragged, onTap, orbitFrom, wasHolding, x, y } = press;
    endPress();
    releasedAt = event.timeStamp;
    if (!dragged) onTap?.();
    else if (orbitFrom) return;
    else if (table.ghost) table.drop();
    // A slip over the edge is not a wish to take the block away.
    else if (Math.hypot(event.clientX - x, event.clientY - y) < PUT_BACK_AFTER_PX) table.letGo();
    else table.putBack();
    if (!wasHolding) table.startPlacing();
  });

  for (const type of ["pointercancel", "resize", "blur"]) {
    addEventListener(type, (event) => {
      if (!press || (event instanceof PointerEvent && event.pointerId !== press.id)) return;
      if (press.dragged) table.letGo();
      endPress();
    });
  }

  // Keys and screen readers click without pressing.
  root.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const followsPress = event.detail > 0 && event.timeStamp - releasedAt < 500;
    if (!followsPress || target.closest(".card")) activate(table, target);
  });

  root.addEventListener("contextmenu", (event) => {
    if (event.target instanceof Element && event.target.closest("a, input")) return;
    event.preventDefault();
    if (event.button === 2 && table.hand) table.orient(undefined, table.hand.turn + 1);
  });

  root.addEventListener(
    "wheel",
    (event) => {
      if (!table.hand || event.timeStamp - turnedAt < WHEEL_STEP_MS) return;
      turnedAt = event.timeStamp;
      table.orient(undefined, table.hand.turn + Math.sign(event.deltaY));
    },
    { passive: true },
  );
}
