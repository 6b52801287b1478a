// The daily card's page: its two halves, the times of friends, and the month's street.

import "../every-page.js";
import "../../css/ways.css";
import "../../css/plots.css";
import "../../css/daily.css";
import "../street/element.js";
import { useSignal } from "@preact/signals";
import { drawCalendar } from "../features/daily/calendar.js";
import { followDaily } from "../features/daily/follow.js";
import { streakTag } from "../features/daily/halves.js";
import { drawAlone, drawPair } from "../features/daily/results.js";
import { shareDay } from "../features/daily/share.js";
import { dayText } from "../features/daily/today.js";
import { BASE, request, shownPlayer } from "../net/http.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { pageData } from "../ui/page.js";
import { button, h, icon, mount, useFetched } from "../ui/view.js";

/** @import { DailyOverview, Try } from "../types/http.js" */

/** @type {{day: string, isNew: boolean}} */
const { day: asked, isNew } = pageData();
const { today, daily, problem } = followDaily(asked);

function shownDay() {
  return daily.value?.day ?? (asked && asked < today.value ? asked : today.value);
}

/** @param {DailyOverview | null} daily @param {string} day */
function drawHeader(daily, day) {
  const year = day.startsWith(today.value.slice(0, 4)) ? undefined : "numeric";
  const isOver = (/** @type {Try | null} */ attempt) => attempt && !attempt.room;
  const canShare = daily && (isOver(daily.own.alone) || isOver(daily.own.pair));
  const advice = t("New here? Stack the blocks so that the building matches both sides of a card.");
  const learn = h("a", { href: `${BASE}/learn` }, t("Learn it in a minute."));
  return h(
    "header",
    { class: "stack tight" },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, t("Daily card")),
      h(
        "div",
        { id: "actions", class: "row wrap" },
        day !== today.value &&
          h("a", { class: "button", href: `${BASE}/daily` }, t("Today's card")),
        canShare &&
          button([icon("share"), t("Share")], () => shareDay(daily), { class: "primary" }),
      ),
    ),
    h(
      "p",
      { id: "day", class: "tags" },
      h("span", {}, dayText(day, { weekday: "long", day: "numeric", month: "long", year })),
      daily && h("span", { class: "tag" }, t("Grade %(grade)s of 10", { grade: daily.grade })),
      daily && streakTag(daily.streak),
    ),
    h("p", { id: "terms", class: "muted" }, termsOf(daily, day)),
    isNew && h("p", { class: "note" }, advice, " ", learn),
    h("p", { class: "problem", role: "alert" }, problem.value),
  );
}

/** @param {DailyOverview | null} daily @param {string} day */
function termsOf(daily, day) {
  if (daily?.is_ranked === false) return t("This day is past, so it is played unranked.");
  if (daily?.own.alone && daily.own.pair) return t("There is a new card at midnight.");
  if (!daily && day !== today.value) return null;
  const first = t("Everyone gets the same card. Your first look at each half is your ranked try.");
  return `${first} ${t("The clock runs on if you leave the page.")}`;
}

function Calendar() {
  const chosen = useSignal(/** @type {string | null} */ (null));
  const month = chosen.value ?? shownDay().slice(0, 7);
  const built = useFetched(`${month} ${daily.value?.now}`, async () =>
    shownPlayer ? (await request("GET /api/daily/month", { query: { month } })).days : [],
  );
  const inMonth = (built ?? []).filter(({ day }) => day.startsWith(month));
  const turnTo = (/** @type {string} */ other) => {
    chosen.value = other;
  };
  return h(
    "section",
    { id: "calendar", class: "stack tight", "aria-label": t("Calendar") },
    drawCalendar(month, inMonth, { today: today.value, shown: shownDay() }, turnTo),
  );
}

mount(find(".daily"), () => [
  drawHeader(daily.value, shownDay()),
  h(
    "div",
    { id: "halves", class: "stack" },
    drawAlone(daily.value, asked),
    drawPair(daily.value, asked),
  ),
  h(Calendar, {}),
]);
