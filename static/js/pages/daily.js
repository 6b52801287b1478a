// The daily card's page: its two halves, the times of friends, and the month's street.

import { drawCalendar } from "../daily/calendar.js";
import { followDaily, today } from "../daily/follow.js";
import { streakTag } from "../daily/halves.js";
import { drawAlone, drawPair } from "../daily/results.js";
import { shareDay } from "../daily/share.js";
import { dayText } from "../daily/today.js";
import { BASE, request, shownPlayer } from "../net/http.js";
import "../street/element.js";
import { button, find, h, icon, patch } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { pageData } from "../ui/page.js";

/** @import { DailyOverview, Try } from "../types/http.js" */

/** @type {{day: string | null}} */
const { day: asked } = pageData();
/** Null while the calendar is on the month of the day that is shown. @type {string | null} */
let chosenMonth = null;

function shownDay() {
  return asked && asked < today() ? asked : today();
}

/** @param {DailyOverview | null} daily */
function show(daily) {
  const day = daily?.day ?? shownDay();
  const year = day.startsWith(today().slice(0, 4)) ? undefined : "numeric";
  const isOver = (/** @type {Try | null} */ attempt) => attempt && !attempt.room;
  const canShare = daily && (isOver(daily.own.alone) || isOver(daily.own.pair));
  patch(find(".problem"));
  patch(
    find("#day"),
    h("span", {}, dayText(day, { weekday: "long", day: "numeric", month: "long", year })),
    daily && h("span", { class: "tag" }, t("Grade %(grade)s of 10", { grade: daily.grade })),
    daily && streakTag(daily.streak),
  );
  patch(
    find("#actions"),
    day !== today() && h("a", { class: "button", href: `${BASE}/daily` }, t("Today's card")),
    canShare && button([icon("share"), t("Share")], () => shareDay(daily), { class: "primary" }),
  );
  patch(find("#terms"), termsOf(daily, day));
  patch(find("#halves"), drawAlone(daily, asked), drawPair(daily, asked));
  return showMonth();
}

/** @param {DailyOverview | null} daily @param {string} day */
function termsOf(daily, day) {
  if (!(daily?.is_ranked ?? day === today()))
    return t("This day is past, so it is played unranked.");
  if (daily?.own.alone && daily.own.pair) return t("There is a new card at midnight.");
  const first = t("Everyone gets the same card. Your first look at each half is your ranked try.");
  return `${first} ${t("The clock runs on if you leave the page.")}`;
}

async function showMonth() {
  const wanted = () => chosenMonth ?? shownDay().slice(0, 7);
  const month = wanted();
  const { days } = shownPlayer
    ? await request("GET /api/daily/month", { query: { month } })
    : { days: [] };
  if (month !== wanted()) return;
  patch(
    find("#calendar"),
    drawCalendar(month, days, { today: today(), shown: shownDay() }, turnTo),
  );
}

/** @param {string} month */
function turnTo(month) {
  chosenMonth = month;
  showMonth().catch((error) => toast(error.message));
}

followDaily(asked, show, (message) => patch(find(".problem"), message));
