// What a pair can do with a card that they missed: watch it come right, or finish it with no clock.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { faceGrid } from "../../board/face.js";
import { SceneView } from "../../board/scene-view.js";
import { without } from "../../model/board.js";
import { stepsTowards } from "../../model/completion.js";
import { buildersOf, opposite, sideOf } from "../../model/sides.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { blockName } from "../../ui/words.js";
import { sideTexts } from "../match-texts.js";

/** @import { Board } from "../../model/types.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Slots } from "../../table/view.js" */
/** @import { Block, MatchView, RevealView, RevisitView, ShownHow } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

const STEP_MS = 1100;

/** The missed card that the pair last finished. The server keeps no trace of it. */
let lastFinished = "";

/** @param {MatchView} match @param {RevisitView} revisit */
export function noteFinished(match, { objective }) {
  lastFinished = `${match.id} ${objective}`;
}

/** @param {Session} session @param {MatchView} match @param {RevealView} reveal */
export function drawWaysOn(session, match, { objective, outcome, south, north }) {
  if (outcome === "passed" || ![south, north].includes(session.state.you)) return null;
  const areRivalsWaiting =
    match.mode.contest &&
    match.tables.some((table) => [south, north].some((id) => buildersOf(table).includes(id)));
  return h(
    "div",
    { class: "row wrap ways-on" },
    showHowButton(session, objective),
    !areRivalsWaiting &&
      lastFinished !== `${match.id} ${objective}` &&
      button(t("Finish it"), () => session.send({ type: "finish_it", objective })),
  );
}

/** @param {Session} session @param {number} objective */
function showHowButton(session, objective, props = {}) {
  return button(t("Show us how"), () => session.send({ type: "show_how", objective }), props);
}

/** @param {Session} session @param {ShownHow} shown */
export function openHow(session, { objective, pile, board, by }) {
  const missed =
    session.state.revisit ?? session.finished.all.find((one) => one.objective === objective);
  if (!missed || (session.turn?.phase === "building" && session.isBuilder)) return;
  const boards = boardsBetween(pile, board);
  const title =
    by === session.state.you
      ? t("Show us how")
      : t("%(name)s asked to see how", { name: session.name(by) });
  openDialog(title, () => h(Solving, { session, missed, boards }));
}

/** Each differs from the last by one move. @param {Board} pile @param {Board} goal */
function boardsBetween(pile, goal) {
  const boards = [{ board: pile, moved: /** @type {Block | null} */ (null) }];
  for (
    let board = pile, [step] = stepsTowards(board, goal);
    step;
    [step] = stepsTowards(board, goal)
  ) {
    const rest = without(board, step.block);
    board = step.cells.length > 0 ? { ...rest, [step.block]: step.cells } : rest;
    boards.push({ board, moved: step.block });
  }
  return boards;
}

/** @param {{session: Session, missed: RevisitView | RevealView, boards: ReturnType<typeof boardsBetween>}} props */
function Solving({ session, missed, boards }) {
  const at = useSignal(0);
  const isOver = at.value === boards.length - 1;
  useEffect(() => {
    const timer = setTimeout(() => isOver || at.value++, STEP_MS);
    return () => clearTimeout(timer);
  }, [at.value]);
  const { board, moved } = boards[at.value];
  const side = sideOf(missed, session.state.you);
  const block = moved ? blockName(moved) : "";
  const step =
    moved &&
    (board[moved]
      ? t("%(block)s goes here.", { block })
      : t("%(block)s comes off for now.", { block }));
  const again = () => {
    at.value = 0;
  };
  return h(
    "div",
    { class: "solving stack" },
    h(SceneView, { picture: { board }, side, label: t("The building, from your side") }),
    h(
      "div",
      { class: "row" },
      [side, opposite(side)].map((one) => {
        const texts = sideTexts(session, missed, one);
        return h(
          "figure",
          {},
          faceGrid(missed.faces[one], texts.card),
          h("figcaption", {}, texts.name),
        );
      }),
      h("p", { role: "status" }, isOver ? t("This passes") : (step ?? t("What was built"))),
    ),
    button(t("Watch again"), again, { disabled: !isOver || boards.length === 1 }),
  );
}

/** The table while the pair finishes a missed card. Both cards are known by now. @param {Session} session @param {RevisitView} revisit @param {Table} table @returns {Slots} */
export function revisitSlots(session, { objective, passed }, table) {
  const stop = () => session.send({ type: "finish_it", objective, stop: true });
  return {
    talk: [
      h(
        "div",
        { class: "speech" },
        h(
          "p",
          { class: "tip", role: "status" },
          passed ? t("Built! That was the way.") : t("No clock, no points. Finish it in peace."),
        ),
      ),
      !passed && showHowButton(session, objective, { class: "help-offer" }),
      button([icon("round"), t("Walk round")], () => table.walkRound(), { class: "walk" }),
    ],
    tools:
      table.held &&
      table.board[table.held.block] &&
      button([icon("tray"), h("span", {}, t("Put back"))], () => table.putBack(), {
        class: "tool",
      }),
    actions: button(passed ? t("Next") : t("Stop"), stop, {
      class: `done ${passed ? "primary" : ""}`,
    }),
  };
}
