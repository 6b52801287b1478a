// The builder's card, and the live picture of their side that sits beside it.

import { faceGrid, squareText, swatch } from "../board/face.js";
import { frontOf, SIZE } from "../model/board.js";
import { boardFrom } from "../model/sides.js";
import { t } from "../ui/i18n.js";
import { h } from "../ui/view.js";

/** @import { Flag } from "../board/scene.js" */
/** @import { Board, Face } from "../model/types.js" */
/** @import { CallView } from "../types/socket.js" */

/** @typedef {CallView & {met: boolean, goesNext: boolean}} OwnCall */

export const STANDING_CALLS = 3;

/** The far side's calls that the building does not meet yet. @param {Board} board @param {CallView[]} calls */
export function openCalls(board, calls) {
  if (calls.length === 0) return [];
  const far = frontOf(boardFrom("north", board));
  return calls.filter(({ row, column, block }) => far[row][column] !== block);
}

/** @param {Board} board @param {CallView[]} calls Oldest first. @param {boolean} few @returns {OwnCall[]} */
export function ownCallsOn(board, calls, few) {
  const face = frontOf(board);
  return calls.map((call, index) => ({
    ...call,
    met: face[call.row][call.column] === call.block,
    goesNext: few && index === 0 && calls.length === STANDING_CALLS,
  }));
}

/**
 * @param {Face | null} face @param {OwnCall[]} calls
 * @param {string | null} cursor Null when squares can't be called.
 * @param {{row: number, column: number} | null} asked The square that the partner asks about.
 */
export function drawCard(face, calls, cursor, asked) {
  if (!face) return drawCardBack();
  return faceGrid(face, t("Your card"), {
    interactive: cursor !== null,
    square(row, column) {
      const call = calls.find((call) => call.row === row && call.column === column);
      const isAsked = asked?.row === row && asked.column === column;
      const notes = [
        call && t("called out"),
        call?.met && t("in place"),
        call?.goesNext && t("the next to be replaced"),
      ];
      return {
        class: call ? classOf(call) : isAsked ? "asked" : "",
        "aria-label": notes.filter(Boolean).join(", "),
        "data-square": `${row},${column}`,
        tabindex: cursor === null ? null : cursor === `${row},${column}` ? 0 : -1,
      };
    },
  });
}

/** For someone who builds alone. @param {Face | null} face */
export function drawFarCard(face) {
  return face ? faceGrid(face, t("The other card")) : drawCardBack();
}

function drawCardBack() {
  return h("div", { class: "card-back", role: "img", "aria-label": t("The card is face down") });
}

/** A place for each call that may stand, oldest first. @param {OwnCall[] | null} calls Null if they are not limited. */
export function drawOwnCalls(calls) {
  if (!calls) return null;
  return Array.from({ length: STANDING_CALLS }, (_, index) => calls[index]).map((call) =>
    h(
      "span",
      call && { class: classOf(call), key: `${call.row},${call.column}` },
      call && swatch(call.block),
    ),
  );
}

/** @param {OwnCall} call */
function classOf({ met, goesNext }) {
  return `called ${met ? "met" : ""} ${goesNext ? "goes-next" : ""}`;
}

/** @param {Board} board @param {Face | null} wanted The card, if wrong squares are to be marked. @param {Flag[]} flags */
export function drawOwnSide(board, wanted, flags, label = t("What you see")) {
  const face = frontOf(board);
  return faceGrid(face, label, {
    square(row, column) {
      const wrong = wanted !== null && wanted[row][column] !== face[row][column];
      const flagged = flags.some(({ x, z }) => x === column && z === SIZE - 1 - row);
      return {
        class: `${wrong ? "wrong" : ""} ${flagged ? "flagged" : ""}`,
        "aria-label": wrong ? t("differs from your card") : null,
      };
    },
  });
}

/** A sentence for each side that is wrong. @param {Board} board @param {{face: Face | null, farFace?: Face | null}} cards */
export function wrongSquaresTexts(board, { face, farFace }) {
  const near = face && wrongPlaces(board, face);
  const far = farFace && wrongPlaces(boardFrom("north", board), farFace);
  return [
    near && t("Wrong on your side: %(places)s.", { places: near }),
    far && t("Wrong over there: %(places)s.", { places: far }),
  ].flatMap((text) => text || []);
}

/** @param {Board} board @param {Face} wanted */
function wrongPlaces(board, wanted) {
  const places = frontOf(board).flatMap((squares, row) =>
    squares.flatMap((block, column) =>
      block === wanted[row][column] ? [] : squareText(row, column),
    ),
  );
  return places.join("; ");
}
