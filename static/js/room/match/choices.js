// What a pair can agree on at the table. Someone alone just does it.

import { confirmFirst } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { LEVEL_NAMES } from "../../ui/words.js";

/** @import { Choice } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @type {Record<Choice, string>} */
const NAMES = {
  discard: t("Skip this objective"),
  give_up: t("Give up this card"),
  rotate: t("Swap sides"),
  pause: t("Pause"),
  clear: t("Clear the table"),
  easy: LEVEL_NAMES.easy,
  hard: LEVEL_NAMES.hard,
};

/** @type {Choice[]} */
const IN_THE_MENU = ["clear", "rotate", "discard", "give_up", "pause"];

export const SKIP_COST = "−15 s";

/** @param {Session} session */
export function skipCosts({ state }) {
  return state.match?.mode.name === "rush";
}

/** @param {Session} session */
function isDaily({ state }) {
  return state.match?.mode.name === "daily";
}

/** @param {Session} session @param {Choice} choice */
export function choiceName(session, choice) {
  return choice === "discard" && skipCosts(session)
    ? t("Skip (%(cost)s)", { cost: SKIP_COST })
    : NAMES[choice];
}

/** @param {Session} session */
export function menuChoices(session) {
  // In rush and on the daily card, skipping and giving up come to the same.
  const left = [
    skipCosts(session) && "give_up",
    // It would only hide the card, while the clock runs on.
    isDaily(session) && "pause",
    // Someone alone has a button for it.
    (isDaily(session) || (skipCosts(session) && session.isAlone)) && "discard",
  ];
  return IN_THE_MENU.filter((one) => session.turn?.choices.includes(one) && !left.includes(one));
}

/** @param {Session} session @param {Choice} choice */
export function propose(session, choice) {
  const send = () => session.act({ type: "agree", choice });
  if (choice !== "give_up" || !isDaily(session)) send();
  else confirmFirst(NAMES.give_up, t("This ends your try. Another one would not be ranked."), send);
}
