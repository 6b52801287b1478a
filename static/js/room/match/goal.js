// What there is to aim for in the daily card, the journey and rush, shown over the cards.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { clockText } from "../../ui/words.js";
import { housesText } from "../match-texts.js";
import { drawRivals } from "./race.js";

/** @import { MatchView, StageView, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function drawGoal({ state: { record } }, { stage, mode }, turn) {
  if (stage) return h("p", { class: "goal" }, h("b", {}, stage.title), drawPars(stage));
  if (mode.name !== "rush") return null;
  const isAhead = record !== null && turn.passed > record.points;
  return h(
    "p",
    { class: `goal ${isAhead ? "beaten" : ""}` },
    h("b", {}, housesText(turn.passed)),
    record &&
      h("span", {}, isAhead ? t("A new best!") : t("Best: %(count)s", { count: record.points })),
  );
}

/** The times that earn the second and the third star. @param {StageView} stage */
export function drawPars({ par_ms }) {
  return par_ms.map((ms, index) => {
    const [count, time] = [index + 2, clockText(ms)];
    const label = t("%(count)s stars within %(time)s", { count, time });
    const stars = h("i", {}, "★".repeat(count));
    return h("span", { class: "par", role: "img", "aria-label": label, title: label }, stars, time);
  });
}

/** Why a watcher sees an empty table. @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function drawSecrecy(session, match, { placed, blocks }) {
  const isDaily = match.settings.day && !match.seen_by && !session.isBuilder;
  const { same_cards, open_cards } = match.settings;
  const watchesRace = same_cards && !open_cards && !match.seats.includes(session.state.you);
  if (!(isDaily || watchesRace)) return null;
  const values = { count: placed, total: blocks.length };
  return h(
    "div",
    { class: "panel secrecy" },
    h(
      "p",
      {},
      isDaily
        ? t("The table is hidden, so that the daily card is still new when you try it.")
        : t("All pairs build the same house, so the tables are hidden until the round is over."),
    ),
    !isDaily && drawRivals(session, match, null, blocks.length),
    isDaily && blocks.length > 0 && h("b", {}, t("%(count)s of %(total)s blocks placed", values)),
  );
}
