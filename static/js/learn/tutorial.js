// The tutorial: the real table, with a coach and a pretend partner in place of a room.

import { signal } from "@preact/signals";
import { afterMove, entriesOf } from "../model/board.js";
import { callText } from "../table/calls.js";
import { Table } from "../table/table.js";
import { suggestionText } from "../table/tray.js";
import { celebrate } from "../ui/confetti.js";
import { find } from "../ui/dom.js";
import { vibrate } from "../ui/haptics.js";
import { t } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { ignorePressesBriefly } from "../ui/page.js";
import { play } from "../ui/sound.js";
import { blockName } from "../ui/words.js";
import { faceOf } from "./buildings.js";
import { LESSONS } from "./lessons.js";
import { hasRoom, hintFor, solves, startOf } from "./solving.js";

/** @import { Board, Move } from "../model/types.js" */
/** @import { Placement } from "./solving.js" */

const HINT_AFTER_MS = 4000;

/** @typedef {{step: number, phase: "task" | "retry" | "praise" | "finished", board: Board, hint: Placement | null}} Progress */

export class Tutorial {
  table = new Table({ onMove: (move) => this.#move(move) });
  #progress = signal(/** @type {Progress} */ ({ step: 0, phase: "task", board: {}, hint: null }));
  #builtIt = false;
  #hintTimer = 0;

  constructor() {
    this.#progress.subscribe(() => this.#showOnTable());
    this.#begin(0);
  }

  get #lesson() {
    return LESSONS[this.#progress.value.step];
  }

  get isLast() {
    return this.#progress.value.step === LESSONS.length - 1;
  }

  get phase() {
    return this.#progress.value.phase;
  }

  get title() {
    return this.phase === "finished" && this.#builtIt ? t("Built!") : this.#lesson.title;
  }

  get stepText() {
    const number = this.#progress.value.step + 1;
    return t("Step %(number)s of %(total)s", { number, total: LESSONS.length });
  }

  get advice() {
    const { phase, hint } = this.#progress.value;
    if (phase === "finished") {
      return this.#builtIt
        ? t("You built it! The journey goes on from here. Or try a match, with all ten blocks.")
        : t(
            "This is the finished building. The journey goes on from here. Or try a match, with all ten blocks.",
          );
    }
    const { block, holding } = this.#lesson;
    if (hint && hint.block !== block)
      return t("Make room first: put %(block)s on the dashed outline.", {
        block: blockName(hint.block),
      });
    return (this.table.held?.block === block && holding) || this.#lesson[phase];
  }

  /** Say done, if that is all that is left to do. */
  sayDone() {
    if (this.isLast && this.phase === "praise") this.#finish();
  }

  advance() {
    this.table.letGo();
    if (this.isLast) return this.#finish();
    this.#begin(this.#progress.value.step + 1);
    this.#focus(`.tile[data-block="${this.#lesson.block}"]`);
  }

  /** @param {number} step */
  #begin(step) {
    const { title, task, call } = LESSONS[step];
    this.#enter({ step, phase: "task", board: startOf(this.#progress.value.board, LESSONS[step]) });
    announce(`${this.stepText}: ${title}. ${task}`);
    if (call) announce(`${t("Your partner says")}: ${callText(call)}`);
    if (hasRoom(this.#progress.value.board, LESSONS[step]))
      this.#hintTimer = setTimeout(() => this.#showHint(), HINT_AFTER_MS);
    else this.#showHint();
  }

  /** @param {Move} move */
  #move(move) {
    const before = this.#progress.value.board;
    const board = afterMove(before, move) ?? before;
    const solved = solves(board, this.#lesson);
    play(solved ? "pass" : "drop");
    vibrate(solved ? "pass" : "drop");
    this.#enter({
      board,
      phase: solved ? "praise" : this.#lesson.block in board ? "retry" : "task",
    });
    if (solved) this.#focus(".actions .done");
    else this.#showHint();
    announce(this.advice);
  }

  #finish() {
    const { board } = this.#progress.value;
    this.#builtIt = solves(board, this.#lesson);
    this.#enter({ phase: "finished", board: this.#builtIt ? board : this.#lesson.answer });
    announce(this.advice);
    this.#focus(".onward button");
    queueMicrotask(() => ignorePressesBriefly(find(".onward")));
    if (!this.#builtIt) return;
    play("pass");
    celebrate();
  }

  /** @param {Partial<Progress>} change */
  #enter(change) {
    clearTimeout(this.#hintTimer);
    this.#progress.value = { ...this.#progress.value, hint: null, ...change };
  }

  #showHint() {
    const hint = hintFor(this.#progress.value.board, this.#lesson);
    this.#enter({ hint });
    if (hint) announce(suggestionText(hint));
  }

  #showOnTable() {
    const [{ phase, board, hint }, { answer, call, block }] = [this.#progress.value, this.#lesson];
    const active = phase === "task" || phase === "retry";
    const side = call && !active ? "north" : "south";
    this.table.show({
      board,
      side,
      blocks: entriesOf(answer).map(([one]) => one),
      face: faceOf(answer, side),
      active,
      objective: "tutorial",
      hints: phase === "retry",
      farCalls: call && active ? [call] : [],
    });
    // A ring round the control that the advice speaks of.
    const move = hint ?? { block, cells: answer[block] ?? [] };
    if (active) this.table.suggest({ ...move, isOutlined: hint !== null });
  }

  /** Once it is drawn. @param {string} selector */
  #focus(selector) {
    queueMicrotask(() => find(selector, this.table.root).focus());
  }
}
