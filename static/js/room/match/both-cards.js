// Both sides of the card, for those who stand by the table, with what the pair is still missing.

import { faceGrid } from "../../board/face.js";
import { frontOf } from "../../model/board.js";
import { boardFrom, opposite } from "../../model/sides.js";
import { t, tn } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { sideTexts } from "../match-texts.js";

/** @import { Side } from "../../model/types.js" */
/** @import { TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {TurnView} turn @param {Side} near */
export function drawBothCards(session, turn, near) {
  const { faces } = turn;
  if (!faces || session.isBuilder) return null;
  return [near, opposite(near)].map((side) => {
    const [builder, wanted] = [turn[side], faces[side]];
    const built = frontOf(boardFrom(side, turn.board));
    const missing = wanted.flat().filter((block, index) => block !== built.flat()[index]).length;
    const { name, card } = sideTexts(session, turn, side);
    /** @param {number} row @param {number} column */
    const square = (row, column) => {
      const wrong = wanted[row][column] !== built[row][column];
      const called = turn.calls.some(
        (call) => call.by === builder && call.row === row && call.column === column,
      );
      const notes = [wrong && t("not built yet"), called && t("called out")];
      return {
        class: `${wrong ? "missing" : ""} ${called ? "called" : ""}`,
        "aria-label": notes.filter(Boolean).join(", "),
      };
    };
    return h(
      "figure",
      { key: side, "data-side": side },
      h(
        "figcaption",
        {},
        session.badge(builder),
        h("b", {}, name),
        h(
          "span",
          { class: !missing && "right" },
          missing ? tn("%(count)s to go", "%(count)s to go", missing) : t("matches"),
        ),
      ),
      faceGrid(wanted, card, { square }),
    );
  });
}
