// The times of one's friends on a day's card.

import { BASE, shownPlayer } from "../../net/http.js";
import { badge } from "../../ui/badge.js";
import { listOf, t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { isolated, preciseTime } from "../../ui/words.js";

/** @import { DailyOverview } from "../../types/http.js" */

/** @typedef {{players: string[], time_ms: number, match: string | null}} Row */

/** @param {DailyOverview} daily */
export function drawTimesAlone(daily) {
  const rows = daily.alone.map((row) => ({ ...row, players: [row.player] }));
  return times(t("Among friends"), rows, daily);
}

/** @param {DailyOverview} daily */
export function drawTimesOfPairs(daily) {
  return [
    times(t("Among friends"), daily.pairs, daily),
    times(t("With the bot"), daily.with_bot, daily),
  ];
}

/** On a room's own page. @param {DailyOverview} daily */
export function drawRoomsDay(daily) {
  const rows = daily.alone.map((row) => ({ ...row, players: [row.player] }));
  const tables = [times(t("Alone"), rows, daily), times(t("As a pair"), daily.pairs, daily)];
  const link = daily.own.alone ? t("Times and calendar") : t("Play this card");
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "row apart" },
      h("h2", {}, t("Today's card")),
      h("a", { href: `${BASE}/daily` }, link),
    ),
    tables.some(Boolean)
      ? tables
      : h("p", { class: "muted small" }, t("Nobody else here has a time yet.")),
  );
}

/** One's own time alone is no table. @param {string} title @param {Row[]} rows @param {DailyOverview} daily */
function times(title, rows, { people, labels }) {
  if (rows.every(({ players }) => players.includes(shownPlayer))) return null;
  const line = (/** @type {Row} */ { players, time_ms, match }) => {
    const builders = people.filter(({ id }) => players.includes(id));
    const names = listOf(builders.map(({ id }) => isolated(labels[id])));
    const label = t("Replay of %(names)s", { names });
    return h(
      "li",
      { class: players.includes(shownPlayer) && "mine" },
      h("span", { class: "rank" }, 1 + rows.filter((row) => row.time_ms < time_ms).length),
      h(
        "span",
        { class: "who" },
        builders.map(({ look }) => badge(look)),
        names,
      ),
      h("b", {}, preciseTime(time_ms)),
      match &&
        h("a", { href: `${BASE}/matches/${match}/turns/1`, "aria-label": label }, t("Replay")),
    );
  };
  return h(
    "div",
    { class: "times", key: title },
    h("h3", {}, title),
    h("ol", { class: "plain-list" }, rows.map(line)),
    rows.some(({ match }) => !match) &&
      h("p", { class: "muted small" }, t("Replays open once you have had your own try.")),
  );
}
