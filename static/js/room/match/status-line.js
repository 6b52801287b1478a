// The builders across the table and what they are doing, and tips for a beginner.

import { swatch } from "../../board/face.js";
import { extentOf, shapeOf } from "../../model/blocks.js";
import { entriesOf, hasOverhang } from "../../model/board.js";
import { shapeIn } from "../../model/hand.js";
import { buildersOf } from "../../model/sides.js";
import { callText } from "../../table/calls.js";
import { openCalls } from "../../table/cards.js";
import { t } from "../../ui/i18n.js";
import { recall, remember } from "../../ui/preferences.js";
import { h, icon } from "../../ui/view.js";
import { blockName } from "../../ui/words.js";
import { gapText } from "../match-texts.js";
import { openHint } from "./stuck.js";
import { warmUpLine } from "./warm-up.js";

/** @import { Cell } from "../../model/types.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Block, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

const TIPS_UNTIL_PASSES = 2;

export function countPass() {
  remember("passes", String(Number(recall("passes")) + 1));
}

/** The partner or, for a watcher, both builders. @param {Session} session @param {TurnView} turn */
export function drawStatus(session, turn) {
  return buildersOf(turn)
    .filter((id) => id !== session.state.you)
    .map((id) => {
      const { kind = "", sign, text } = activityOf(session, turn, id) ?? {};
      return h(
        "div",
        { class: `builder ${kind}`, key: id },
        h("span", { class: "portrait" }, session.badge(id), sign && h("i", {}, sign)),
        h("b", {}, session.name(id)),
        text && h("p", {}, text),
      );
    });
}

/** @param {Session} session @param {TurnView} turn @param {string} id */
function activityOf(session, turn, id) {
  const name = session.name(id);
  const block = session.state.holds.find((hold) => hold.by === id)?.block;
  if (!session.isOnline(id)) {
    const text = t("%(name)s has lost the connection", { name });
    return { kind: "away", sign: icon("close"), text };
  }
  if (block) {
    const text = t("%(name)s is holding %(block)s", { name, block: blockName(block) });
    return { kind: "busy", sign: swatch(block), text };
  }
  if (!turn.done.includes(id)) return null;
  return { kind: "done", sign: icon("check"), text: t("%(name)s says done", { name }) };
}

/** A tip has a bulb, or it would be taken for the words of the partner beside it. @param {Session} session @param {TurnView} turn @param {Table} table */
export function drawTip(session, turn, table) {
  const tip = tipOrCall(session, turn, table);
  return tip && typeof tip === "string" ? [icon("bulb"), tip] : tip;
}

/** @param {Session} session @param {TurnView} turn @param {Table} table */
function tipOrCall(session, turn, table) {
  const { partner, isAlone, state } = session;
  const { held: hand, board, setting } = table;
  if (table.pointing.value) return t("Tap what you want to point at.");
  if (!setting.active) return null;
  const hint = openHint(turn, setting.board);
  if (hint) return t("Put %(block)s on the dashed outline.", { block: blockName(hint.block) });
  const isNew = Number(recall("passes")) < TIPS_UNTIL_PASSES || turn.kind === "warm_up";
  const standing = isNew && tipOnStanding(table);
  if (standing) return standing;
  const advice = turn.placed === 0 && state.match?.stage?.advice;
  if (isAlone) return advice || tipAlone(table);
  const call = openCalls(board, setting.farCalls ?? []).at(-1);
  // Laptops have the words in the list of calls too.
  const words = call && h("span", {}, `${session.name(partner ?? "")}: ${callText(call)}`);
  if (turn.done.includes(state.you))
    return words || t("Waiting for %(name)s…", { name: session.name(partner ?? "") });
  if (turn.kind === "warm_up") {
    const line = warmUpLine(session, table);
    return words && !hand ? [h("b", {}, words, h("br")), line] : line;
  }
  if (words || advice) return words || advice;
  if (!isNew || (partner !== null && turn.done.includes(partner))) return null;

  const { blocks, face, calls, ownCalls = [] } = setting;
  const spare = blocks.filter((block) => !board[block]);
  if (hand && turn.faults.includes("gap_below") && !hand.under && hasOverhang(table.rest))
    return t("To put it into the gap, press Tuck under first.");
  if (hand) {
    const squares = face?.flat().filter((block) => block === hand.block).length ?? 0;
    return squares > 0 && squares < shapeIn(hand).length
      ? t("You see only part of %(block)s. Ask where your partner sees it.", {
          block: blockName(hand.block),
        })
      : t("Now tap where it goes.");
  }
  if (spare.length === 0) return gapText(board) ?? t("Does your side match your card? Say done.");
  if (!spare.some((block) => face?.flat().includes(block)))
    return t("The other blocks are not on your card. Ask where they go.");
  if (calls === "few" && ownCalls.length > 0)
    return t("The boxes over your card are your last three calls. A new one replaces the oldest.");
  return spare.length === blocks.length || calls === "none"
    ? t("Build what your card shows. Take a block.")
    : t("Tap a square of your card to tell your partner.");
}

/** For a block that the card shows upright, while it is in hand or has landed flat. @param {Table} table */
function tipOnStanding({ held, board, setting: { face } }) {
  const isTall = (/** @type {Block} */ block) =>
    (face?.filter((row) => row.includes(block)).length ?? 0) > 1;
  const isFlat = (/** @type {Cell[]} */ cells) => extentOf(shapeOf(cells))[2] === 1;
  if (held && !(isTall(held.block) && isFlat(shapeIn(held)))) return null;
  if (held) return t("Your card shows it standing. Tap its small upright picture first.");
  const [fallen] = entriesOf(board).find(([block, cells]) => isTall(block) && isFlat(cells)) ?? [];
  return (
    fallen &&
    t("To stand %(block)s up, tap it, and then its small upright picture.", {
      block: blockName(fallen),
    })
  );
}

/** @param {Table} table */
function tipAlone({ board, setting: { blocks, face, farFace } }) {
  const spare = blocks.filter((block) => !board[block]);
  const shown = [face, farFace].flat(2);
  if (!face || spare.some((block) => shown.includes(block)))
    return t("One building must match the front card and the back card.");
  return spare.length > 0
    ? t("Use every block. Hide those that are on neither card.")
    : t("Do the front and the back match their cards? Press Done.");
}
