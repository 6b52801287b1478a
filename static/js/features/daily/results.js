// One half on the daily card's page: one's own try, and the times of one's friends.

import { BASE } from "../../net/http.js";
import { t, tn } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { preciseTime } from "../../ui/words.js";
import { houseOfTheDay, playDaily, standingOf } from "./halves.js";
import { drawTimesAlone, drawTimesOfPairs } from "./times.js";

/** @import { DailyOverview, Try } from "../../types/http.js" */
/** @import { Child } from "../../ui/view.js" */

/** @param {DailyOverview | null} daily @param {string | null} day */
export function drawAlone(daily, day) {
  const attempt = daily?.own.alone;
  return half(
    t("Alone"),
    attempt,
    t("You see both sides of the card. The clock counts up."),
    playButton(attempt, t("Build it alone"), () => playDaily(day, "alone")),
    daily && drawTimesAlone(daily),
  );
}

/** @param {DailyOverview | null} daily @param {string | null} day */
export function drawPair(daily, day) {
  const attempt = daily?.own.pair;
  return half(
    t("As a pair"),
    attempt,
    t("Another house, and one side each. Your friend's link leads straight to the table."),
    [
      playButton(attempt, t("Invite a friend"), () => playDaily(day, "friend")),
      !attempt?.room &&
        button(
          [t("With the bot"), !attempt && h("small", {}, t("uses your one try at this half"))],
          () => playDaily(day, "bot"),
          { class: "with-note" },
        ),
    ],
    daily && drawTimesOfPairs(daily),
  );
}

/** @param {string} title @param {Try | null | undefined} attempt @param {string} about @param {Child} buttons @param {Child} boards */
function half(title, attempt, about, buttons, boards) {
  return h(
    "section",
    { class: "panel way" },
    houseOfTheDay(attempt?.house),
    h(
      "div",
      { class: "about" },
      h("h2", {}, title),
      attempt ? ownResult(attempt) : h("p", { class: "muted small" }, about),
    ),
    h("div", { class: "company" }, buttons),
    boards,
  );
}

/** @param {Try | null | undefined} attempt @param {string} first Its label before any try. @param {() => unknown} play */
function playButton(attempt, first, play) {
  const again = attempt?.room ? t("Carry on") : t("Build it again");
  return button(attempt ? again : first, play, { class: !attempt?.house && "primary" });
}

/** @param {Try} attempt */
function ownResult(attempt) {
  const { time_ms, moves, checks, ranked, match } = attempt;
  if (time_ms === null) return h("p", { class: "muted small" }, standingOf(attempt));
  const details = [
    tn("%(count)s move", "%(count)s moves", moves ?? 0),
    checks === 1 && t("right first time"),
    !ranked && t("unranked"),
  ];
  return [
    h("a", { class: "own-time", href: match && `${BASE}/matches/${match}` }, preciseTime(time_ms)),
    h("p", { class: "muted small" }, details.filter(Boolean).join(" · ")),
  ];
}
