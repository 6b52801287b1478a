// The coach of the warm-up. It teaches standing a block up, a block that both see, and a call.

import { frontOf, hasOverhang } from "../../model/board.js";
import { canTurn } from "../../table/tray.js";
import { t } from "../../ui/i18n.js";
import { blockName } from "../../ui/words.js";

/** @import { Table } from "../../table/table.js" */
/** @import { Block } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {Table} table @returns {string} */
export function warmUpLine(session, table) {
  const { board, held, setting } = table;
  const { face, blocks, ownCalls = [] } = setting;
  const name = session.name(session.partner ?? "");
  if (!face) return "";
  const [wanted, built] = [face.flat(), frontOf(board).flat()];
  const isRight = (/** @type {Block} */ block) =>
    wanted.every((square, index) => (square === block) === (built[index] === block));
  const count = (/** @type {Block} */ block) => wanted.filter((one) => one === block).length;
  const beam = blocks.find((block) => count(block) === 1 && canTurn(block));
  const below = wanted.findLast((block) => block && block !== beam && !isRight(block));

  if (held)
    return held.block === beam
      ? t("Tap its picture that points away from you. Lay it across both of your stacks.")
      : t("Now tap where it goes. Use the two middle rows.");
  if (!board.yellow) return t("You both see yellow standing up. One of you: tap it to take it.");
  if (below)
    return t("Only build what your card shows. Next: %(block)s.", { block: blockName(below) });
  if (beam && ownCalls.length === 0) {
    const values = { name, block: blockName(beam) };
    return t("%(name)s can't see your card. Tap its %(block)s square to tell them.", values);
  }
  if (beam && !isRight(beam)) {
    return t("You each see one end of %(block)s. It needs your two stacks back to back.", {
      block: blockName(beam),
    });
  }
  return String(wanted) === String(built) && !hasOverhang(board)
    ? t("Your side matches. Press Done, and %(name)s checks the other.", { name })
    : t("Nearly! Move a block until your side matches, with no gap under anything.");
}

/** For every table. @param {Session} session */
export function skipWarmUp(session) {
  return session.send({ type: "end_turn", turn: session.turn?.number ?? 0 });
}
