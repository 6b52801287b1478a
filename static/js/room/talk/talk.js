// What has been said in the room: chat that stays, and remarks at the table that pass.

import { signal } from "@preact/signals";
import { keyOf } from "../../model/blocks.js";
import { occupancy, SIZE } from "../../model/board.js";
import { cellsFrom, sideOf } from "../../model/sides.js";
import { questionText } from "../../table/calls.js";
import { t } from "../../ui/i18n.js";
import { announce } from "../../ui/notices.js";
import { play } from "../../ui/sound.js";
import { blockName, isolated, placeText } from "../../ui/words.js";
import { isBetweenTurns } from "../match/standings.js";
import { phraseText, repliesTo } from "./phrases.js";

/** @import { Outline } from "../../board/scene.js" */
/** @import { AtTable, Cell } from "../../model/types.js" */
/** @import { Block, CallView, ChatLine, Command, Said } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/**
 * @typedef {object} Remark
 * @property {string} by
 * @property {string} text
 * @property {Block | null} [block]
 * @property {Cell[]} [cells] What is pointed at.
 * @property {{row: number, column: number}} [square] The square of our card that is asked about.
 * @property {[label: string, answer: AtTable<Command>][]} [replies]
 * @property {() => boolean} [isSettled] Whether the table has made a reply needless.
 * @property {number} [objective] Set if the remark means nothing after this objective.
 */

const CHAT_LINES = 50;
const REMARK_MS = 8000;
const POINTING_MS = 3000;
const QUESTION_MS = 20_000;
const REMARKS_SHOWN = 2;
const BETWEEN_SOUNDS_MS = 600;

export class Talk {
  chat = signal(/** @type {ChatLine[]} */ ([]));
  /** What is typed, and not sent. It follows the person from screen to screen. */
  draft = signal("");
  /** Where the caret was, if the field was taken off the screen while in use. @type {[number | null, number | null] | null} */
  interrupted = null;
  /** Whether the box of things to say is open, at the table. */
  isOpen = signal(false);
  unread = signal(0);
  /** Newest first. */
  #remarks = signal(/** @type {Remark[]} */ ([]));
  #soundedAt = -Infinity;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("change", () => {
      const { turn } = session;
      this.#keep(
        ({ objective = turn?.objective, isSettled }) =>
          objective === turn?.objective && !isSettled?.(),
      );
      // The other screens show the chat themselves.
      if (!turn || isBetweenTurns(turn)) [this.isOpen.value, this.unread.value] = [false, 0];
    });
    session.on("state", ({ chat }) => {
      if (chat) this.chat.value = chat;
    });
    session.on("chat", (line) => {
      const others = this.chat.value.filter(({ number }) => number !== line.number);
      this.chat.value = [...others, line].slice(-CHAT_LINES);
      const isOutOfSight = session.turn && !isBetweenTurns(session.turn) && !this.isOpen.value;
      if (isOutOfSight && line.by !== session.state.you) this.unread.value++;
      this.#add({ by: line.by, text: isolated(line.text) }, REMARK_MS);
    });
    session.on("said", (said) => this.#hear(said));
    session.on("asked", (asked) => {
      if (asked.by === session.partner)
        this.#addAtTable(asked, this.#question(asked.row, asked.column), QUESTION_MS);
    });
    session.on("pointed", (pointed) =>
      this.#addAtTable(pointed, this.#pointing(pointed.cell, pointed.block), POINTING_MS),
    );
  }

  toggle() {
    this.isOpen.value = !this.isOpen.value;
    this.unread.value = 0;
  }

  /** Outlines of whatever is being pointed at. @returns {Outline[]} */
  get pointers() {
    return this.#remarks.value.flatMap(({ cells }) =>
      cells ? { kind: "pointer", block: null, cells } : [],
    );
  }

  /** The square of our card that the question on screen is about. */
  get askedSquare() {
    return this.shown[0]?.square ?? null;
  }

  /** The newest question comes first, so that small talk never hides it. */
  get shown() {
    const remarks = this.#remarks.value;
    const isRestated = (/** @type {Remark} */ { by, block, cells }) =>
      cells && block && remarks.some((r) => r.by === by && r.block === block && !r.cells);
    const question = remarks.filter(({ replies }) => replies).slice(0, 1);
    const others = remarks.filter((remark) => !remark.replies && !isRestated(remark));
    return [...question, ...others].slice(0, REMARKS_SHOWN);
  }

  /** @param {Remark} remark */
  remove(remark) {
    this.#keep((other) => other !== remark);
  }

  /** @param {(remark: Remark) => unknown} stays */
  #keep(stays) {
    if (!this.#remarks.value.every(stays)) this.#remarks.value = this.#remarks.value.filter(stays);
  }

  /** @param {Said} said */
  #hear(said) {
    const { by, phrase, block } = said;
    const { partner, model, state } = this.#session;
    // Whatever either builder says next answers or replaces a remark that invited a reply.
    if (by === partner || by === state.you) this.#keep(({ replies, square }) => !replies || square);
    const remark = { text: phraseText(phrase, block) ?? "", block };
    /** @type {Remark["replies"]} */
    const replies = (by === partner ? repliesTo(phrase, block) : []).map(([phrase, block]) => [
      phraseText(phrase, block) ?? "",
      { type: "say", phrase, block },
    ]);
    if (replies.length === 0) return this.#addAtTable(said, remark, REMARK_MS);
    const place = () => keyOf((block && model.board[block]) || []);
    const before = place();
    const isSettled = () => place() !== before;
    this.#addAtTable(said, { ...remark, replies, isSettled }, QUESTION_MS);
  }

  /** @param {number} row @param {number} column As the partner counts. @returns {Omit<Remark, "by">} */
  #question(row, column) {
    const session = this.#session;
    const square = { row, column: SIZE - 1 - column };
    const isAnswer = (/** @type {CallView} */ call) =>
      call.by === session.state.you && call.row === row && call.column === square.column;
    return {
      text: questionText(row, column),
      square,
      replies: [[t("Tell"), { type: "call", ...square }]],
      isSettled: () => session.turn?.calls.some(isAnswer) ?? true,
    };
  }

  /** @param {Cell | null} cell @param {Block | null} named */
  #pointing(cell, named) {
    const { model, turn, state } = this.#session;
    const block = named ?? (cell && occupancy(model.board)(cell));
    if (block)
      return {
        text: t("This one: %(block)s", { block: blockName(block) }),
        block,
        cells: model.board[block],
      };
    if (!cell) return null;
    const place = placeText(cellsFrom(turn ? sideOf(turn, state.you) : "south", [cell]));
    return { text: t("Here: %(place)s", { place }), cells: [cell] };
  }

  /** @param {{turn: number, by: string}} from @param {Omit<Remark, "by"> | null} remark @param {number} duration */
  #addAtTable({ turn: number, by }, remark, duration) {
    const { turn } = this.#session;
    if (remark?.text && !remark.isSettled?.() && turn?.number === number)
      this.#add({ ...remark, by, objective: turn.objective }, duration);
  }

  /** @param {Remark} remark @param {number} duration */
  #add(remark, duration) {
    const session = this.#session;
    const isRepeat = (/** @type {Remark} */ old) =>
      old.by === remark.by && old.text === remark.text;
    this.#remarks.value = [remark, ...this.#remarks.value.filter((old) => !isRepeat(old))];
    setTimeout(() => this.remove(remark), duration);
    if (remark.by !== session.state.you) {
      announce(`${session.name(remark.by)}: ${remark.text}`);
      if (performance.now() - this.#soundedAt > BETWEEN_SOUNDS_MS) play("ask");
      this.#soundedAt = performance.now();
    }
  }
}
