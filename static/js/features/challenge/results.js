// The table of a challenge's results.

import { shownPlayer } from "../../net/http.js";
import { badge } from "../../ui/badge.js";
import { listOf, t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { isolated } from "../../ui/words.js";
import { figuresText } from "./link.js";

/** @import { Challenge, Result } from "../../types/http.js" */
/** @import { Figures } from "./link.js" */

/** The best in the same company that built a house, or else the first pair. @param {Challenge} challenge @param {boolean} withBot */
export function toBeat({ results, with_bot }, withBot) {
  const [best] = withBot ? with_bot : results;
  return best?.passed ? best : [...results, ...with_bot].find(({ is_first_pair }) => is_first_pair);
}

/** Above zero if the first is better. @param {Figures} one @param {Figures} other */
export function compare(one, other) {
  return one.passed - other.passed || other.last_pass_ms - one.last_pass_ms;
}

/** @param {Challenge} challenge @param {Result} result */
export function pairName({ labels }, { players }) {
  return listOf(players.map((id) => isolated(labels[id])));
}

/** Nothing while the first pair is the only one. @param {Challenge} challenge */
export function drawResults(challenge) {
  const { results, with_bot, unranked } = challenge;
  if (results.length + with_bot.length < 2 && !unranked) return null;
  return [
    drawTable(challenge, t("Pairs"), results),
    drawTable(challenge, t("With the bot"), with_bot),
    drawTable(challenge, t("Your try, unranked"), unranked ? [unranked] : []),
  ];
}

/** @param {Challenge} challenge @param {string} title @param {Result[]} results */
function drawTable(challenge, title, results) {
  const line = (/** @type {Result} */ result) =>
    h(
      "li",
      { class: result.players.includes(shownPlayer) && "mine" },
      result !== challenge.unranked &&
        h("span", { class: "rank" }, 1 + results.filter((one) => compare(one, result) > 0).length),
      h(
        "span",
        { class: "who" },
        result.players.map((id) => badge(challenge.looks[id])),
        h("span", {}, pairName(challenge, result)),
      ),
      h("b", {}, figuresText(result)),
    );
  return (
    results.length > 0 &&
    h(
      "div",
      { class: "times in-words", key: title },
      h("h3", {}, title),
      h("ol", { class: "plain-list" }, results.map(line)),
    )
  );
}
