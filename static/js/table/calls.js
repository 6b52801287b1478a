// Squares that the partner has called out or asked about, as pictures and as sentences.

import { swatch } from "../board/face.js";
import { SIZE } from "../model/board.js";
import { t } from "../ui/i18n.js";
import { h, icon } from "../ui/view.js";
import { blockName } from "../ui/words.js";
import { openCalls } from "./cards.js";

/** @import { Board } from "../model/types.js" */
/** @import { CallView } from "../types/socket.js" */

const STOREYS = [t("4th storey"), t("3rd storey"), t("2nd storey"), t("on the floor")];
const COLUMNS = [
  t("your far left"),
  t("your middle left"),
  t("your middle right"),
  t("your far right"),
];

/** A square of the far side's face, with left and right turned to our side. @param {number} row @param {number} column */
function placeOf(row, column) {
  return { storey: STOREYS[row], column: COLUMNS[SIZE - 1 - column] };
}

/** @param {CallView} call */
export function callText({ row, column, block }) {
  const place = placeOf(row, column);
  return block
    ? t("I need %(block)s: %(column)s, %(storey)s", { ...place, block: blockName(block) })
    : t("I need it empty: %(column)s, %(storey)s", place);
}

/** @param {number} row @param {number} column */
export function questionText(row, column) {
  return t("What do you have: %(column)s, %(storey)s?", placeOf(row, column));
}

/** Open calls first, newest first. @param {Board} board As we see it. @param {CallView[]} calls */
export function drawCalls(board, calls) {
  const open = openCalls(board, calls);
  const met = calls.filter((call) => !open.includes(call));
  return [...met, ...open].reverse().map((call) =>
    h(
      "li",
      {
        class: met.includes(call) ? "met" : null,
        title: callText(call),
        key: `${call.row},${call.column}`,
        "data-call": `${call.row},${call.column}`,
      },
      swatch(call.block),
      drawPlace(call),
      h("span", { class: "words" }, callText(call)),
      met.includes(call) && h("i", { role: "img", "aria-label": t("in place") }, icon("check")),
    ),
  );
}

/** A small grid with the called square filled in, as we see it. @param {CallView} call */
function drawPlace({ row, column }) {
  return h(
    "svg",
    { class: "place", viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" },
    h("path", { d: "M1 0v4M2 0v4M3 0v4M0 1h4M0 2h4M0 3h4" }),
    h("rect", { x: SIZE - 1 - column, y: row, width: 1, height: 1, rx: 0.15 }),
  );
}
