// This person's place at a running match: it keeps the table in step with the room, and takes the keys.

import { computed, signal } from "@preact/signals";
import { BLOCKS } from "../../model/blocks.js";
import { afterMove } from "../../model/board.js";
import { cellsFrom, opposite, sideOf } from "../../model/sides.js";
import { callText } from "../../table/calls.js";
import { wrongSquaresTexts } from "../../table/cards.js";
import { isForTable, letterOf } from "../../table/keyboard.js";
import { Table } from "../../table/table.js";
import { suggestionText } from "../../table/tray.js";
import { closeOrdinaryDialog } from "../../ui/dialog.js";
import { prefersStillness } from "../../ui/dom.js";
import { vibrate } from "../../ui/haptics.js";
import { announce, retract } from "../../ui/notices.js";
import { play } from "../../ui/sound.js";
import { sideTexts } from "../match-texts.js";
import { handleActionKey } from "./actions.js";
import { noteFinished, openHow } from "./after-a-miss.js";
import { freshReveal } from "./announcements.js";
import { Clock } from "./clock.js";
import { countPass } from "./status-line.js";
import { openHint } from "./stuck.js";
import { closeTableMenu } from "./table-menu.js";

/** @import { Outline } from "../../board/scene.js" */
/** @import { Board, Move, Side } from "../../model/types.js" */
/** @import { Setting } from "../../table/table.js" */
/** @import { Block, RevealView, RevisitView, State, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */
/** @import { Talk } from "../talk/talk.js" */
/** @import { Viewpoint } from "./announcements.js" */

const CONTEST_MS = 1500;
const PASS_MS = 2800;
const PICTURE_MS = 8000;

export class Play {
  table;
  clock;
  /** The objective that has just ended at the table in view. It goes when the next needs the room. */
  justEnded = signal(/** @type {RevealView | null} */ (null));
  #session;
  #talk;
  /** Where a watcher stands, or someone who builds alone. */
  #chosenSide = signal(/** @type {Side} */ ("south"));
  /** @type {{block: Block, at: number} | null} */
  #lastPlaced = null;
  #justEndedTimer = 0;
  /** Our moves in a missed card that the server has yet to answer. */
  #unanswered = signal(/** @type {Move[]} */ ([]));

  /** @param {Session} session @param {Talk} talk */
  constructor(session, talk) {
    this.#session = session;
    this.#talk = talk;
    this.clock = new Clock(session);
    this.table = new Table({
      onMove: (move) => {
        if (move.type === "place") this.#lastPlaced = { block: move.block, at: performance.now() };
        play("drop");
        if (move.type === "place") vibrate("drop");
        if (session.state.revisit) this.#moveAfterAMiss(move, session.state.revisit.objective);
        else session.move(move);
      },
      onHand: (block, cells) => {
        if (session.isBuilder && !session.state.revisit) session.showHand(block, cells);
      },
      onCall: (row, column) => session.act({ type: "call", row, column }),
      onPoint: (target) => session.act({ type: "point", ...target }),
      onWalk: () => this.#walkRound(),
    });
    computed(() => this.#setting()).subscribe((setting) =>
      this.table.show(setting ?? { ...this.table.setting, active: false }),
    );
    session.on("change", ({ before }) => this.#noteChanges(before));
    session.on("shown_how", (shown) => openHow(session, shown));
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @returns {Viewpoint} */
  get viewpoint() {
    const recent = this.#lastPlaced && performance.now() - this.#lastPlaced.at < CONTEST_MS;
    const contested = this.table.held?.block ?? (recent ? this.#lastPlaced?.block : null) ?? null;
    return { side: this.table.setting.side, contested };
  }

  /** @returns {Setting | null} */
  #setting() {
    const { model, isBuilder, isAlone, partner } = this.#session;
    if (model.state?.revisit) return this.#settingAfterAMiss(model.state.revisit);
    if (!model.state?.match?.turn) return null;
    const { you, holds, match } = model.state;
    const turn = model.state.match.turn;
    const side = partner ? sideOf(turn, you) : this.#chosenSide.value;
    /** @type {Outline[]} */
    const held = holds
      .filter((hold) => hold.turn === turn.number && hold.by !== you)
      .map(({ block, cells }) => ({ kind: "partner", block, cells: cells ?? [] }));
    const hint = openHint(turn, model.board);
    if (hint) held.push({ kind: "hint", ...hint });
    return {
      board: model.board,
      side,
      blocks: BLOCKS.filter((block) => turn.blocks.includes(block)),
      face: turn.faces?.[side] ?? turn.face,
      farFace: isAlone ? (turn.faces?.[opposite(side)] ?? null) : undefined,
      active: isBuilder && turn.phase === "building" && !model.isCutOff,
      objective: `${match.id} ${turn.number} ${turn.objective}`,
      hints: match.settings.hints,
      calls: isAlone ? "none" : match.settings.calls,
      asked: this.#talk.askedSquare,
      outlines: [...held, ...this.#talk.pointers],
      ownCalls: turn.calls.filter(({ by }) => by === turn[side]),
      farCalls: turn.calls.filter(({ by }) => by === turn[opposite(side)]),
    };
  }

  /** @param {RevisitView} revisit @returns {Setting} */
  #settingAfterAMiss({ objective, faces, blocks, board, passed }) {
    const side = this.#chosenSide.value;
    return {
      board: this.#unanswered.value.reduce(
        (sofar, move) => afterMove(sofar, move) ?? sofar,
        /** @type {Board} */ (board),
      ),
      side,
      blocks,
      face: faces[side],
      farFace: faces[opposite(side)],
      active: !passed && !this.#session.model.isCutOff,
      objective: `again ${objective}`,
      hints: true,
      calls: "none",
    };
  }

  /** @param {Move} move @param {number} objective */
  async #moveAfterAMiss(move, objective) {
    this.#unanswered.value = [...this.#unanswered.value, move];
    await this.#session.send({ type: "finish_it", objective, move: { ...move, objective } });
    this.#unanswered.value = this.#unanswered.value.filter((other) => other !== move);
  }

  #walkRound() {
    const [session, side] = [this.#session, opposite(this.#chosenSide.value)];
    this.#chosenSide.value = side;
    if (session.turn) announce(sideTexts(session, session.turn, side).side);
  }

  /** @param {State | null} before */
  #noteChanges(before) {
    const { partner, isBuilder, isAlone, turn, state } = this.#session;
    const earlier = before?.match?.id === state.match?.id ? before?.match : null;
    const [was, reveal] = [
      earlier?.turn,
      state.match && earlier && freshReveal(state.match, earlier),
    ];
    if (reveal && turn) this.#showEnded(reveal);
    else if (
      turn?.number !== was?.number ||
      (isBuilder && (turn?.placed || turn?.phase === "countdown"))
    )
      this.justEnded.value = null;
    if (state.revisit && !before?.revisit)
      this.#chosenSide.value = sideOf(state.revisit, state.you);
    if (state.match && state.revisit?.passed) noteFinished(state.match, state.revisit);
    if (state.revisit?.passed && before?.revisit?.passed === false) play("pass");
    // What was open about one card must not cover the next, or the result.
    if (
      was?.phase === "building" &&
      (turn?.phase !== was.phase || turn.objective !== was.objective)
    )
      closeTableMenu();
    if (!turn) return;
    if (turn.shown && was && JSON.stringify(turn.shown) !== JSON.stringify(was.shown))
      announce(
        suggestionText({
          ...turn.shown,
          cells: cellsFrom(this.table.setting.side, turn.shown.cells),
        }),
      );
    if (isAlone && turn.objective !== was?.objective) this.#chosenSide.value = "south";
    if (was?.number === turn.number) this.clock.noteChange(turn, was);
    if (!isBuilder) return;
    // The tips that passes put an end to are about building in a pair.
    if (partner && reveal?.outcome === "passed" && was?.kind !== "warm_up") countPass();
    if (partner && was) this.#announceCalls(partner, turn, was);
    const wasChecked = turn.last?.action === "check" && turn.last.count !== was?.last?.count;
    if (was && wasChecked && turn.faults.length > 0) this.#showWrongSquares();
    if (turn.phase === "countdown" && was?.phase !== turn.phase) closeOrdinaryDialog();
  }

  /** @param {RevealView} reveal */
  #showEnded(reveal) {
    this.justEnded.value = reveal;
    // A timer, since an animation that waits would add to every frame of a drag.
    clearTimeout(this.#justEndedTimer);
    const isBrief = reveal.outcome === "passed" && !prefersStillness();
    const end = () => {
      this.justEnded.value = null;
    };
    this.#justEndedTimer = setTimeout(end, isBrief ? PASS_MS : PICTURE_MS);
  }

  /** A call that no longer stands is taken out of what was announced, too. @param {string} partner @param {TurnView} turn @param {TurnView} was */
  #announceCalls(partner, turn, was) {
    const [now, before] = [turn, was].map(({ calls }) =>
      calls
        .filter(({ by }) => by === partner)
        .map((call) => `${this.#session.name(partner)}: ${callText(call)}`),
    );
    for (const line of before) if (!now.includes(line)) retract(line);
    const newest = now.at(-1);
    if (newest && newest !== before.at(-1)) announce(newest);
  }

  #showWrongSquares() {
    const { board, setting } = this.table;
    this.table.flashWrongSquares();
    // After the verdict has been announced.
    for (const text of wrongSquaresTexts(board, setting)) queueMicrotask(() => announce(text));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#session.turn || this.#session.state.revisit || !isForTable(event)) return;
    const key = letterOf(event);
    if (key === "c") this.clock.readOut();
    else if (key === "s" && !this.#session.isAlone) this.#talk.toggle();
    else if (!handleActionKey(this.#session, this.table, key)) return;
    event.preventDefault();
  }
}
