// The end of a daily card: the time, the streak, the friends' times, and the other half.

import { roomFor } from "../../../daily/room.js";
import { shareDay } from "../../../daily/share.js";
import { drawTimesAlone, drawTimesOfPairs } from "../../../daily/times.js";
import { dayText } from "../../../daily/today.js";
import { BASE, request } from "../../../net/http.js";
import { button, h, icon } from "../../../ui/dom.js";
import { t, tn } from "../../../ui/i18n.js";
import { oneAtATime } from "../../../ui/page.js";
import { preciseTime } from "../../../ui/words.js";
import { configure } from "../../lobby/configure.js";
import { drawAgain } from "../next-steps.js";

/** @import { DailyOverview } from "../../../types/http.js" */
/** @import { MatchView, PlanView } from "../../../types/socket.js" */
/** @import { Session } from "../../session.js" */

const RETRY_MS = 5000;

/** The day as it stood after a match. @type {{match: string, daily: DailyOverview | null}} */
let known = { match: "", daily: null };

/** @param {MatchView} match */
export function isWon({ turns }) {
  return turns[0]?.passed > 0;
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan */
export function partsOf(session, match, plan) {
  const day = match.settings.day ?? "";
  if (known.match !== match.id) fetchDay(session, match.id, day);
  const { daily } = known;
  const hasBuilt = match.seats.includes(session.state.you);
  const wasAlone = match.seats.length === 1;
  const prepare = () => configure(session, { rules: "daily", day });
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
          drawAgain(
            session,
            match,
            plan,
            match.seen_by ? t("Play again") : t("Try again"),
            prepare,
          ),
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

/** @param {Session} session @param {string} match @param {string} day */
async function fetchDay(session, match, day) {
  const asked = { match, daily: /** @type {DailyOverview | null} */ (null) };
  known = asked;
  asked.daily = await request("GET /api/daily", { query: { day } }).catch(() => null);
  if (!asked.daily) {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    asked.match = "";
  }
  session.redraw();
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
  const go = oneAtATime(async () => location.assign(await roomFor(daily, company)));
  return !daily.own[half]?.house && button(label, go, { "data-key": half });
}
