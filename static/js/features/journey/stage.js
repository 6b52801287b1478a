// A stage of the journey in words: what it asks, and the best that one has done in it.

import { goPlay, playInNewRoom } from "../../account/play.js";
import { BASE } from "../../net/http.js";
import { t, tn } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { clockText, preciseTime } from "../../ui/words.js";

/** @import { Journey, OwnStage } from "../../types/http.js" */

/** @param {OwnStage} stage */
export function stageName({ number, title }) {
  return `${t("Stage %(number)s", { number })} · ${title}`;
}

/** @param {number} count */
export function starsText(count) {
  return tn("%(count)s star", "%(count)s stars", count);
}

/** @param {number} count Out of three. */
export function stars(count) {
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": starsText(count) },
    h("span", { class: "lit" }, "★".repeat(count)),
    "☆".repeat(3 - count),
  );
}

/** @param {OwnStage} stage */
export function drawTerms({ advice, blocks, grade, objectives, seconds, par_ms }) {
  const facts = [
    tn("%(count)s block", "%(count)s blocks", blocks.length),
    t("Grade %(grade)s of 10", { grade }),
    tn("%(count)s house", "%(count)s houses", objectives),
    seconds ? t("within %(time)s", { time: clockText(seconds * 1000) }) : t("no time limit"),
    ...par_ms.map((ms, index) => [stars(index + 2), " ", clockText(ms)]),
  ];
  return [
    advice && h("p", {}, advice),
    h(
      "p",
      { class: "tags" },
      facts.map((fact) => h("span", { class: "tag" }, fact)),
    ),
  ];
}

/** @param {OwnStage} stage */
export function drawBests({ best }) {
  const rows = [
    { company: t("Alone"), result: best.alone },
    { company: t("As a pair"), result: best.pair },
    { company: t("With the bot"), result: best.bot },
  ].flatMap(({ company, result }) =>
    !result
      ? []
      : h(
          "tr",
          {},
          h("th", { scope: "row" }, company),
          h("td", {}, stars(result.stars)),
          h(
            "td",
            {},
            result.match
              ? h("a", { href: `${BASE}/matches/${result.match}` }, preciseTime(result.time_ms))
              : preciseTime(result.time_ms),
            result.earlier_cards && h("div", { class: "muted small" }, t("On the earlier cards")),
          ),
        ),
  );
  return (
    rows.length > 0 &&
    h("table", { class: "figures" }, h("caption", { class: "unseen" }, t("Your best times")), rows)
  );
}

/** In the room where it was left half built, if there is one. @param {OwnStage} stage */
export function buildStage({ number, room }) {
  if (room) return goPlay(async () => `${BASE}/r/${room}#alone`);
  return playInNewRoom({ rules: "journey", stage: number }, "alone");
}

/** On the home page. @param {Journey} journey */
export function drawJourneyTile({ stages, next }) {
  const stage = stages[next - 1];
  const latest = stages.slice(Math.max(0, next - 2), next).map(({ house }) => ({ face: house }));
  const earned = stages.reduce((sum, { stars }) => sum + stars, 0);
  return [
    h("house-street", { scene: "day", houses: JSON.stringify(next > 1 ? latest : []) }),
    h(
      "div",
      { class: "about" },
      h("h2", {}, t("Journey")),
      h("p", {}, stageName(stage)),
      earned > 0 && h("p", { class: "muted small" }, `★ ${starsText(earned)}`),
    ),
    h(
      "div",
      { class: "company" },
      button(t("Build stage %(number)s", { number: next }), () => buildStage(stage)),
      h("a", { class: "button", href: `${BASE}/journey` }, t("All stages")),
    ),
  ];
}
