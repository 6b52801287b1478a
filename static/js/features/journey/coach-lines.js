// What the coach says. It assumes nothing, since a newcomer may have skipped the tutorial.

import { cornerOf } from "../../model/blocks.js";
import { frontOf, SIZE } from "../../model/board.js";
import { openCalls } from "../../table/cards.js";
import { canTurn } from "../../table/tray.js";
import { t } from "../../ui/i18n.js";
import { blockName } from "../../ui/words.js";

/** @import { Placement } from "../../model/completion.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Block, StageView } from "../../types/socket.js" */

/**
 * @typedef {object} Progress
 * @property {Placement | undefined} step The next, unless the building is finished.
 * @property {boolean} isShown Whether that step is pointed out on the table.
 * @property {boolean} hasMoved Whether the player has moved a block that was placed.
 */

/** @param {StageView} stage @param {Table} table @param {Progress} progress */
export function lineAlone(stage, table, { step, isShown, hasMoved }) {
  const { held: hand, board, setting } = table;
  if (!step) return t("The front and the back match their cards. Press Done!");
  const block = blockName(step.block);
  const [isAstray, placed] = [step.block in board, Object.keys(board).length];
  if (isShown) return hintLine(table, step);
  if (hand) return holdingLine(table, hand.block);
  if (isAstray) {
    return fitsOwnCard(table, step.block)
      ? t("With %(block)s there, the rest won't fit. Drag it, or tap it, to move it.", { block })
      : t("This card doesn't show %(block)s like that. Drag it, or tap it, to move it.", { block });
  }
  if (placed === 0) {
    return stage.lesson === "stack"
      ? t(
          "The cards show one building, from the front and the back. Tap a block of the bottom row.",
        )
      : stage.advice;
  }
  if (stage.lesson === "move" && !hasMoved && placed <= 2)
    return t("Try it: drag a placed block to another row. Cards don't show near or far.");
  const spare = setting.blocks.filter((one) => !board[one]);
  if (spare.every((one) => !isOnACard(table, one)))
    return t("Every block must be used. Hide %(block)s between the others.", { block });
  if (isOwnSideRight(table)) return t("This side matches! Now walk round to the other.");
  if (stage.lesson === "turn" && !board.blue) return t("Good. Where do the cards show the blue L?");
  if (stage.lesson === "stack" && cornerOf(step.cells)[2] > 0)
    return t("Now upstairs: take %(block)s, and tap the block that it stands on.", { block });
  const hidden = spare.find((one) => !isOnACard(table, one));
  if (hidden)
    return t("Good. Keep a place for %(block)s that neither side can see.", {
      block: blockName(hidden),
    });
  return placed % 2
    ? t("Good. “You see” should end up like the card beside it.")
    : t("Good. From the other side, left and right are swapped.");
}

/** Null leaves it to the usual tips. @param {Session} session @param {StageView} stage @param {Table} table */
export function lineInAPair(session, { lesson }, table) {
  const { held: hand, board, setting } = table;
  const { ownCalls = [], farCalls = [], blocks } = setting;
  const name = session.name(session.partner ?? "");
  if (hand) return holdingLine(table, hand.block);
  if (lesson !== "call") return null;
  if (ownCalls.length === 0)
    return t("%(name)s can't see your card. Tap a coloured square of it to call it out.", { name });
  if (isOwnSideRight(table)) {
    const isBotToFinish = session.paceOf(session.partner ?? "") !== null;
    return isBotToFinish || blocks.every((block) => board[block])
      ? t("Your side matches. Press Done, and %(name)s checks the other.", { name })
      : null;
  }
  return openCalls(board, farCalls).length > 0
    ? t("A flag shows what %(name)s needs at the far side. Build your own around it.", { name })
    : t("Build your side, and call each square that %(name)s gets wrong.", { name });
}

/** @param {Table} table @param {Placement} step */
function hintLine(table, { block: wanted, cells }) {
  const block = blockName(wanted);
  if (table.held && table.held.block !== wanted) {
    const held = blockName(table.held.block);
    return t("First %(block)s. Tap the tile of %(held)s to let go of it.", { block, held });
  }
  if (cells.length === 0) return t("Take %(block)s off for now: tap it, then Put back.", { block });
  if (table.held?.block === wanted && canTurn(wanted))
    return t("Turn it with the small pictures until it fits, then tap the dashed outline.");
  if (table.board[wanted])
    return t("Move %(block)s: take it again, and put it on the dashed outline.", { block });
  if (!isOnACard(table, wanted))
    return t("Neither card shows %(block)s. Hide it on the dashed outline.", { block });
  return cornerOf(cells)[2] > 0
    ? t("Stack %(block)s on top, on the dashed outline.", { block })
    : t("Put %(block)s on the dashed outline.", { block });
}

/** @param {Table} table @param {Block} held */
function holdingLine(table, held) {
  const { face } = table.setting;
  const block = blockName(held);
  const lowestRow = face?.findLastIndex((row) => row.includes(held)) ?? -1;
  if (lowestRow < 0 && table.showsBothSides && !isOnACard(table, held))
    return t("Neither card shows %(block)s. It needs a block in front of it, and one behind.", {
      block,
    });
  if (lowestRow < 0)
    return t("This card doesn't show %(block)s, so it goes behind something.", { block });
  if (held === "blue")
    return t("The small pictures tip and turn the L. Choose one, then tap where it goes.");
  if (canTurn(held)) return t("The small pictures turn it. Choose one, then tap where it goes.");
  return lowestRow < SIZE - 1
    ? t("It belongs higher up. Tap the block that it stands on.")
    : t("Now tap where it goes.");
}

/** @param {Table} table @param {Block} block */
function isOnACard({ setting: { face, farFace } }, block) {
  return [face, farFace].flat(2).includes(block);
}

/** @param {Table} table */
function isOwnSideRight({ board, setting }) {
  return String(frontOf(board)) === String(setting.face);
}

/** Whether it covers its own squares, and none that should be empty. @param {Table} table @param {Block} block */
function fitsOwnCard({ board, setting }, block) {
  const covered = frontOf({ [block]: board[block] }).flat();
  return (setting.face ?? [])
    .flat()
    .every((wanted, index) => (covered[index] ? wanted !== null : wanted !== block));
}
