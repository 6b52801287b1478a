// Whether a step of the tutorial is solved, and which move would help if it is not.

import { keyOf, POSES } from "../model/blocks.js";
import { canRest, entriesOf, hasOverhang, INDEXES, shifted, without } from "../model/board.js";
import { SIDES } from "../model/sides.js";
import { faceOf } from "./buildings.js";

/** @import { Board, Cell } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */
/** @import { Lesson } from "./lessons.js" */
/** @typedef {{block: Block, cells: Cell[]}} Placement */

/** The game's own check, so any building that is right passes. @param {Board} board @param {Lesson} lesson */
export function solves(board, { answer }) {
  return (
    entriesOf(answer).every(([block]) => board[block]) &&
    !hasOverhang(board) &&
    SIDES.every((side) => String(faceOf(board, side)) === String(faceOf(answer, side)))
  );
}

/** The learner's own building, unless they skipped the step before. @param {Board} board @param {Lesson} lesson */
export function startOf(board, lesson) {
  const before = without(lesson.answer, lesson.block);
  return solves(board, { ...lesson, answer: before }) ? board : before;
}

/** Whether the step's block can go somewhere, with the others where they are. @param {Board} board @param {Lesson} lesson */
export function hasRoom(board, lesson) {
  return finishingMove(board, lesson, lesson.block) !== null;
}

/** A move that solves the step, or else one towards its answer. @param {Board} board @param {Lesson} lesson @returns {Placement | null} */
export function hintFor(board, lesson) {
  const answer = entriesOf(lesson.answer).reverse();
  for (const [block] of answer) {
    const move = finishingMove(board, lesson, block);
    if (move) return move;
  }
  const astray = answer.filter(([block, cells]) => keyOf(board[block] ?? []) !== keyOf(cells));
  const next = astray.find(([block, cells]) => canRest(without(board, block), cells)) ?? astray[0];
  return next ? { block: next[0], cells: next[1] } : null;
}

/** The answer's own place is tried first. @param {Board} board @param {Lesson} lesson @param {Block} block @returns {Placement | null} */
function finishingMove(board, lesson, block) {
  const rest = without(board, block);
  // Every block of the tutorial stands on the floor.
  const places = POSES[block]
    .flat()
    .flatMap((shape) => INDEXES.flatMap((x) => INDEXES.map((y) => shifted(shape, [x, y, 0]))));
  const cells = [lesson.answer[block] ?? [], ...places].find(
    (place) => canRest(rest, place) && solves({ ...rest, [block]: place }, lesson),
  );
  return cells ? { block, cells } : null;
}
