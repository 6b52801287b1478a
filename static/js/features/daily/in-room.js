// The daily card in a room. Its ending has the time, the streak, friends' times and the other half.

import { BASE, request } from "../../net/http.js";
import { drawAgain } from "../../room/finale/next-steps.js";
import { t, tn } from "../../ui/i18n.js";
import { oneAtATime } from "../../ui/page.js";
import { button, h, icon, useFetched } from "../../ui/view.js";
import { preciseTime } from "../../ui/words.js";
import { roomFor } from "./requests.js";
import { shareDay } from "./share.js";
import { drawTimesAlone, drawTimesOfPairs } from "./times.js";
import { dayText, ownDay } from "./today.js";

/** @import { Feature } from "../../room/feature.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { DailyOverview } from "../../types/http.js" */
/** @import { MatchView, PlanView } from "../../types/socket.js" */

/** @type {Feature} */
export const daily = {
  hasOneTry: true,
  hiddenTable: t("The table is hidden, so that the daily card is still new when you try it."),
  botCost: t("uses your one try at this half"),
  // A pause would only hide the card while the clock runs on, and a skip is giving up.
  leavesOut: ["pause", "discard"],
  planText: ({ state }) => dayText(state.settings.day ?? ""),
  settings: async () => ({ day: ownDay((await request("GET /api/daily")).now) }),
  turnTitle: ({ seen_by }) => seen_by && t("Another card"),
  costOfEnding: ({ turn, seen_by }) =>
    turn?.objective && !seen_by
      ? t("This ends your try. Another one would not be ranked.")
      : t("You have not been dealt the day's card here, so this uses up no try."),
  isWon,
  useEnding,
};

/** @param {MatchView} match */
function isWon({ turns }) {
  return turns[0]?.passed > 0;
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan */
function useEnding(session, match, plan) {
  const day = match.settings.day ?? "";
  const daily = useFetched(day, () => fetchDay(day));
  const hasBuilt = match.seats.includes(session.state.you);
  const wasAlone = match.seats.length === 1;
  const time = preciseTime(match.turns[0].last_pass_ms);
  const facts = daily && hasBuilt ? factsOf(match, daily) : [];
  return {
    title: isWon(match) ? t("Built in %(time)s", { time }) : t("Not built this time"),
    subtitle: [
      `${match.seen_by ? t("In place of the daily card") : match.mode.title}, ${dayText(day)}`,
      ...facts,
    ]
      .filter(Boolean)
      .join(" · "),
    steps: [
      daily &&
        match.seen_by &&
        !daily.own.pair &&
        drawHalf(daily, "pair", t("The daily card, with another friend")),
      hasBuilt && isWon(match) && !match.seen_by
        ? button([icon("share"), t("Share")], () => daily && shareDay(daily), {
            class: "primary big",
            disabled: !daily,
          })
        : hasBuilt &&
          drawAgain(session, plan, match.seen_by ? t("Play again") : t("Try again"), {
            rules: "daily",
            day,
          }),
      daily && !hasBuilt && drawHalf(daily, "alone", t("Build it alone")),
      daily &&
        hasBuilt &&
        (wasAlone
          ? drawHalf(daily, "pair", t("The other half, with a friend"))
          : drawHalf(daily, "alone", t("The other half, alone"))),
      h("a", { class: "button", href: `${BASE}/daily` }, t("Calendar")),
    ],
    panel: daily && (wasAlone ? drawTimesAlone(daily) : drawTimesOfPairs(daily)),
  };
}

/** It may be ahead of our own day, if a friend further east chose it. @param {string} day */
function fetchDay(day) {
  return request("GET /api/daily", { query: { day, today: ownDay(Date.now()) } });
}

/** @param {MatchView} match @param {DailyOverview} daily */
function factsOf(match, { own, streak }) {
  const first = match.seats.length === 1 ? own.alone : own.pair;
  return [
    isWon(match) && (first?.ranked && first.match === match.id ? t("ranked") : t("unranked")),
    streak > 0 && tn("%(count)s day in a row", "%(count)s days in a row", streak),
  ];
}

/** Offered until it is built. @param {DailyOverview} daily @param {"alone" | "pair"} half @param {string} label */
function drawHalf(daily, half, label) {
  const company = half === "alone" ? "alone" : "friend";
  const go = oneAtATime(async () => location.assign(await roomFor(daily.day, company)));
  return !daily.own[half]?.house && button(label, go, { key: half });
}
