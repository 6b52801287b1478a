// A table to build at, and the block in hand. view.js draws it. It has no network code, and
// everything in it is as seen from the builder's own side.

import { batch, computed, effect, signal } from "@preact/signals";
import { EYE_LEVEL, HOME } from "../board/camera.js";
import { Scene } from "../board/scene.js";
import { keyOf } from "../model/blocks.js";
import { afterMove, SIZE, stacksOf, without } from "../model/board.js";
import { ghostOf, oriented, pickUp } from "../model/hand.js";
import { boardFrom, cellsFrom, moveFrom } from "../model/sides.js";
import { element, find, svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { openCalls } from "./cards.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";

/** @import { Outline } from "../board/scene.js" */
/** @import { Aim, Hand } from "../model/hand.js" */
/** @import { Board, Cell, Direction, Face, Move, Side } from "../model/types.js" */
/** @import { Block, CallView, SettingsView } from "../types/socket.js" */

/**
 * @typedef {object} Setting What is on the table, in the game's own coordinates.
 * @property {Board} board
 * @property {Side} side
 * @property {Block[]} blocks
 * @property {Face | null} face
 * @property {Face | null} [farFace] Set for someone who builds both sides. Null while it is face down.
 * @property {boolean} active Whether the viewer may build.
 * @property {string} objective When this changes, the hand is emptied.
 * @property {boolean} [hints]
 * @property {Outline[]} [outlines]
 * @property {SettingsView["calls"]} [calls] How many calls may stand.
 * @property {{row: number, column: number} | null} [asked] The square of the card that is asked about.
 * @property {CallView[]} [ownCalls]
 * @property {CallView[]} [farCalls]
 *
 * @typedef {{block: Block, cells: Cell[], isOutlined: boolean}} Suggestion A move that a coach points out, as the builder sees it.
 *
 * @typedef {object} Listener
 * @property {(move: Move) => void} onMove
 * @property {(block: Block | null, cells: Cell[] | null) => void} [onHand]
 * @property {(row: number, column: number) => void} [onCall]
 * @property {(target: {cell: Cell} | {block: Block}) => void} [onPoint]
 * @property {() => void} [onWalk] Someone alone wants to stand at the other side.
 */

const FLASH_MS = 2400;

/** @type {Setting} */
const EMPTY = { board: {}, side: "south", blocks: [], face: null, active: false, objective: "" };

export class Table {
  /** Until it is attached, these two are off the page. @type {HTMLElement} */
  root = element("div");
  scene = new Scene(svg("svg"));
  /** While true, the next tap shows the partner something and moves nothing. */
  pointing = signal(false);
  /** The square of each grid that the Tab key stops on. */
  cursors = signal({ plan: "1,1", card: "3,0" });
  suggestion = signal(/** @type {Suggestion | null} */ (null));
  isAtEyeLevel = signal(false);
  #listener;
  #setting = signal(EMPTY);
  #held = signal(/** @type {Hand | null} */ (null));
  /** Apart from `#held`, so that a drag redraws nothing but the ghost. */
  #hand = signal(/** @type {Hand | null} */ (null));
  #board = computed(() => boardFrom(this.setting.side, this.setting.board));
  #rest = computed(() => (this.held ? without(this.board, this.held.block) : this.board));
  #ghost = computed(() => this.hand && ghostOf(this.hand, this.rest));
  /** A small screen shows the view from above when it is asked for, or to place a block. */
  #planWanted = signal(false);
  #placing = signal(false);
  #flashTimer = signal(0);
  #animates = true;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Once the view is on the page. @param {HTMLElement} root */
  attach(root) {
    this.root = root;
    this.scene = new Scene(find(".stage > svg", root));
    listenToPointer(this);
    listenToKeyboard(this);
    effect(() => {
      const { rest: board, outlines, flags } = this;
      this.scene.show({ board, outlines, flags }, { animate: this.#animates });
    });
    const hand = computed(() => JSON.stringify([this.held?.block, this.ghost]));
    hand.subscribe(() => {
      const { held, ghost, setting } = this;
      this.scene.showGhost(ghost);
      const cells = ghost?.fits ? cellsFrom(setting.side, ghost.cells) : null;
      if (setting.objective) this.#listener.onHand?.(held?.block ?? null, cells);
    });
  }

  get setting() {
    return this.#setting.value;
  }

  get board() {
    return this.#board.value;
  }

  /** The board as the block in hand would find it. */
  get rest() {
    return this.#rest.value;
  }

  /** As `hand`, without following where it aims. */
  get held() {
    return this.#held.value;
  }

  get hand() {
    return this.#hand.value;
  }

  get ghost() {
    return this.#ghost.value;
  }

  get showsPlan() {
    return this.#planWanted.value || this.#placing.value;
  }

  get flashes() {
    return this.#flashTimer.value !== 0;
  }

  /** @returns {Outline[]} */
  get outlines() {
    const [{ side, outlines = [] }, hint] = [this.setting, this.suggestion.value];
    const seen = outlines.map((one) => ({ ...one, cells: cellsFrom(side, one.cells) }));
    return hint?.isOutlined ? [...seen, { kind: "hint", ...hint }] : seen;
  }

  /** The far side's calls that are still open. */
  get flags() {
    return openCalls(this.board, this.setting.farCalls ?? []).map(({ row, column, block }) => ({
      x: SIZE - 1 - column,
      z: SIZE - 1 - row,
      block,
    }));
  }

  /** @param {Setting} setting */
  show(setting) {
    const turned = setting.side !== this.setting.side;
    const sameObjective = setting.objective === this.setting.objective;
    if (turned && sameObjective) this.scene.swingRound();
    this.#animates = sameObjective && !turned;
    batch(() => {
      this.#setting.value = setting;
      if (!setting.active) this.pointing.value = false;
      if (!sameObjective) this.#flashTimer.value = 0;
      if (setting.active && sameObjective && !turned) return;
      this.suggestion.value = null;
      this.#hold(null);
    });
  }

  /** Ring the controls that lead to a move, and perhaps outline its place. @param {Suggestion | null} suggestion */
  suggest(suggestion) {
    if (JSON.stringify(suggestion) !== JSON.stringify(this.suggestion.peek()))
      this.suggestion.value = suggestion;
  }

  /** @param {Block} block @param {Cell} [by] */
  pick(block, by) {
    const { active, blocks } = this.setting;
    if (active && blocks.includes(block)) this.#hold(pickUp(this.board, block, by));
  }

  /** @param {number | undefined} pose @param {number} [turn] */
  orient(pose, turn) {
    if (this.hand) this.#hold(oriented(this.hand, pose, turn));
  }

  /** @param {Aim | null} aim */
  aim(aim) {
    if (this.hand && JSON.stringify(aim) !== JSON.stringify(this.hand.aim))
      this.#hand.value = { ...this.hand, aim };
  }

  toggleUnder() {
    if (this.hand) this.#hold({ ...this.hand, under: !this.hand.under });
  }

  /** Put the block where its ghost is. If it can't go there, it stays in hand. */
  drop() {
    if (!this.ghost) return;
    const { block, cells, fits } = this.ghost;
    if (!fits) toast(t("Too high: a building has at most 4 storeys."));
    else if (keyOf(cells) === keyOf(this.board[block] ?? [])) this.letGo();
    else this.#move({ type: "place", block, cells });
  }

  /** Return the block in hand to the tray. */
  putBack() {
    const block = this.hand?.block;
    if (block && this.board[block]) this.#move({ type: "remove", block });
    else this.letGo();
  }

  letGo() {
    this.#hold(null);
  }

  /** @param {Direction} direction North is away from the viewer. */
  slide(direction) {
    if (!this.setting.active) return;
    if (afterMove(this.board, { type: "slide", direction }))
      this.#move({ type: "slide", direction });
    else toast(t("The building can't slide that way."));
  }

  /** @param {number} row @param {number} column */
  call(row, column) {
    if (this.canCall) this.#listener.onCall?.(row, column);
  }

  get canCall() {
    return this.setting.active && this.setting.calls !== "none";
  }

  get showsBothSides() {
    return this.setting.farFace !== undefined;
  }

  walkRound() {
    this.#listener.onWalk?.();
  }

  /** Mark, for a moment, the squares that differ from the cards that we see. */
  flashWrongSquares() {
    clearTimeout(this.#flashTimer.value);
    this.#flashTimer.value = setTimeout(() => {
      this.#flashTimer.value = 0;
    }, FLASH_MS);
  }

  /** Bring out the view from above for the block in hand. Never call it with a finger down. */
  startPlacing() {
    if (this.hand) this.#placing.value = true;
  }

  togglePlan() {
    this.#planWanted.value = !this.showsPlan;
    this.#placing.value = false;
  }

  /** With a ghost on the table, this points at its place at once. */
  togglePointing() {
    if (this.ghost) this.point({ cell: this.ghost.cells[0] });
    else this.pointing.value = this.setting.active && !this.pointing.value;
  }

  /** @param {{cell: Cell} | {block: Block} | null} target */
  point(target) {
    this.pointing.value = false;
    if (!target || !this.setting.active) return;
    const { side } = this.setting;
    this.#listener.onPoint?.(
      "cell" in target ? { cell: cellsFrom(side, [target.cell])[0] } : target,
    );
  }

  /** The top block of a square, or its floor. @param {number} x @param {number} y */
  pointAtSquare(x, y) {
    this.point({ cell: [x, y, Math.max(0, stacksOf(this.board)[y][x].length - 1)] });
  }

  toggleEyeLevel() {
    this.look(this.scene.camera.tilt === 0 ? HOME : EYE_LEVEL);
  }

  /** @param {import("../board/camera.js").Camera} camera */
  look(camera, { glide = true } = {}) {
    this.scene.look(camera, { glide });
    this.isAtEyeLevel.value = camera.tilt === 0;
  }

  /** @param {"plan" | "card"} grid @param {string} square */
  moveCursor(grid, square) {
    this.cursors.value = { ...this.cursors.value, [grid]: square };
  }

  /** @param {Move} move */
  #move(move) {
    this.letGo();
    this.#listener.onMove(moveFrom(this.setting.side, move));
  }

  /** @param {Hand | null} hand */
  #hold(hand) {
    batch(() => {
      this.#held.value = this.#hand.value = hand;
      if (hand) this.#animates = true;
      else this.#placing.value = false;
    });
  }
}
