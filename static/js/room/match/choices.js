// What a pair can agree on at the table. Someone alone just does it.

import { confirmFirst } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { LEVEL_NAMES } from "../../ui/words.js";

/** @import { Choice } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @type {Record<Choice, string>} */
const NAMES = {
  discard: t("Skip this card"),
  give_up: t("Give up this card"),
  rotate: t("Swap sides"),
  pause: t("Pause"),
  clear: t("Clear the table"),
  easy: LEVEL_NAMES.easy,
  hard: LEVEL_NAMES.hard,
  show_block: t("Show us a block"),
};

/** @type {Choice[]} */
const IN_THE_MENU = ["show_block", "clear", "rotate", "discard", "give_up", "pause"];

/** @param {Session} session @param {Choice} choice */
export function choiceName(session, choice) {
  const cost = session.feature().skipCost;
  return choice === "discard" && cost ? t("Skip (%(cost)s)", { cost }) : NAMES[choice];
}

/** @param {Session} session */
export function menuChoices(session) {
  const { leavesOut = [], skipCost } = session.feature();
  // Someone alone has a button for a skip that costs time.
  const left = skipCost && session.isAlone ? [...leavesOut, "discard"] : leavesOut;
  const open = IN_THE_MENU.filter(
    (one) => session.turn?.choices.includes(one) && !left.includes(one),
  );
  // To a player the two are the same.
  return open.filter((one) => one !== "give_up" || !open.includes("discard"));
}

/** @param {Session} session @param {Choice} choice */
export function propose(session, choice) {
  const send = () => session.act({ type: "agree", choice });
  const [{ match }, { hasOneTry, costOfEnding }] = [session.state, session.feature()];
  const cost = choice === "give_up" && hasOneTry && match && costOfEnding?.(match);
  if (cost) confirmFirst(NAMES.give_up, cost, send);
  else send();
}

/** As a button shows it. @param {Session} session @param {Choice} choice */
export function choiceLabel(session, choice) {
  const costs = choice === "show_block" && session.turn?.kind !== "warm_up";
  return [
    choiceName(session, choice),
    costs && h("small", { "aria-hidden": "true" }, t("costs 20 s")),
  ];
}
