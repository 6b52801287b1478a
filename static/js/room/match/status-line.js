// The builders across the table and what they are doing, and tips for a beginner.

import { swatch } from "../../board/face.js";
import { buildersOf } from "../../model/sides.js";
import { STANDING_CALLS } from "../../table/cards.js";
import { t } from "../../ui/i18n.js";
import { recall, remember } from "../../ui/preferences.js";
import { h, icon } from "../../ui/view.js";
import { blockName } from "../../ui/words.js";

/** @import { Table } from "../../table/table.js" */
/** @import { TurnView } from "../../types/socket.js" */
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

/** @param {Session} session @param {TurnView} turn @param {Table} table */
export function tipFor({ partner, isAlone, state }, turn, table) {
  const { held: hand, board, setting } = table;
  if (table.pointing.value) return t("Tap what you want to point at.");
  const advice = state.match?.stage?.advice;
  if (isAlone) return (turn.placed === 0 && advice) || tipAlone(table);
  if (!setting.active) return null;
  if (advice && turn.placed === 0) return advice;
  const isAwaited = partner !== null && turn.done.includes(partner);
  if (isAwaited || Number(recall("passes")) >= TIPS_UNTIL_PASSES) return null;
  const { blocks, face, calls, ownCalls = [] } = setting;
  const spare = blocks.filter((block) => !board[block]);
  if (hand) return t("Now tap where it goes.");
  if (spare.length === 0) return t("Does your side match your card? Say done.");
  if (!spare.some((block) => face?.flat().includes(block)))
    return t("Use every block. Hide the rest from your side.");
  if (calls === "few" && ownCalls.length === STANDING_CALLS)
    return t("Three calls stand at a time. A new one replaces the oldest.");
  return spare.length === blocks.length || calls === "none"
    ? t("Build what your card shows. Take a block.")
    : t("Tap a square of your card to tell your partner.");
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
