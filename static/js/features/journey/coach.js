// The coach of the journey's first stages. It has a line for whatever the player does, and shows
// someone alone the next move once they have been stuck for a while.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keyOf } from "../../model/blocks.js";
import { entriesOf, fingerprint } from "../../model/board.js";
import { completionOf, stepsTowards } from "../../model/completion.js";
import { cellsFrom } from "../../model/sides.js";
import { suggestionText } from "../../table/tray.js";
import { announce } from "../../ui/notices.js";
import { h } from "../../ui/view.js";
import { lineAlone, lineInAPair } from "./coach-lines.js";

/** @import { Placement } from "../../model/completion.js" */
/** @import { Board, Cell } from "../../model/types.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Block, StageView, TurnView } from "../../types/socket.js" */
/** @import { Child } from "../../ui/view.js" */

const PATIENCE_MS = 10_000;
/** At a dead end, and once the first stage is under way. */
const SHORT_PATIENCE_MS = 5000;

/** @param {{session: Session, table: Table, otherwise: Child}} props */
export function Coach({ session, table, otherwise }) {
  const stage = session.state.match?.stage;
  if (!stage?.lesson || !table.setting.active) return otherwise;
  const Guide = session.isAlone ? GuideAlone : GuideInAPair;
  return h(Guide, { session, stage, table, otherwise, key: table.setting.objective });
}

/** @typedef {{session: Session, stage: StageView, table: Table, otherwise: Child}} GuideProps */

/** @param {GuideProps} props */
function GuideInAPair({ session, stage, table, otherwise }) {
  const line = table.pointing.value ? null : lineInAPair(session, stage, table);
  useSpoken(line);
  return line ?? otherwise;
}

/** One for each objective. @param {GuideProps} props */
function GuideAlone({ session, stage, table }) {
  const { board, blocks, side } = table.setting;
  const building = fingerprint(board);
  const { steps, isDeadEnd } = useMemo(
    () => planFrom(board, session.turn?.faces, blocks),
    [building],
  );
  const seen = useRef({ board, hasMoved: false, hasBegun: false }).current;
  const stuckAt = useSignal(/** @type {string | null} */ (null));
  const isMoved = (/** @type {[Block, Cell[]]} */ [block, cells]) =>
    keyOf(seen.board[block] ?? cells) !== keyOf(cells);
  seen.hasMoved ||= entriesOf(board).some(isMoved);
  seen.hasBegun ||= entriesOf(board).length > 0;
  seen.board = board;
  useLayoutEffect(() => {
    const isShort = isDeadEnd || (stage.lesson === "stack" && seen.hasBegun);
    const giveHint = () => {
      stuckAt.value = building;
    };
    stuckAt.value = null;
    const timer = setTimeout(giveHint, isShort ? SHORT_PATIENCE_MS : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [building]);

  const found = steps.find(({ block }) => block === table.held?.block) ?? steps[0];
  const step = found && { ...found, cells: cellsFrom(side, found.cells) };
  const isShown = stuckAt.value === building && step !== undefined;
  useLayoutEffect(() => table.suggest(isShown ? { ...step, isOutlined: true } : null));
  const line = lineAlone(stage, table, { step, isShown, hasMoved: seen.hasMoved });
  // For those who can't see the outline.
  useSpoken(isShown && step.cells.length > 0 ? `${line} ${suggestionText(step)}` : line);
  return line;
}

/** The steps to a building that passes, in the game's own coordinates. @param {Board} board @param {TurnView["faces"] | undefined} faces @param {Block[]} blocks */
function planFrom(board, faces, blocks) {
  const goal = faces && completionOf(board, faces.south, faces.north, blocks);
  const steps = goal ? stepsTowards(board, goal) : [];
  const isDeadEnd = steps.some(({ block }) => board[block]);
  // What the front card shows is the easiest to follow.
  const isInFront = (/** @type {Placement} */ { block }) =>
    Number(faces?.south.flat().includes(block));
  if (!isDeadEnd) steps.sort((a, b) => isInFront(b) - isInFront(a));
  return { steps, isDeadEnd };
}

/** @param {string | null} line */
function useSpoken(line) {
  useLayoutEffect(() => {
    if (line) announce(line);
  }, [line]);
}
