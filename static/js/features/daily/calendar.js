// A month as a street: a week to each row, a house for each day built, a gap for each day missed.

import "../../street/plots.js";
import { BASE } from "../../net/http.js";
import { t, tn } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { dayText } from "./today.js";

/** @import { BuiltDay } from "../../types/http.js" */

const DAY_MS = 86_400_000;

/** @param {string} month Like 2026-12. @param {number} by */
function monthAfter(month, by) {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + by);
  return first.toISOString().slice(0, 7);
}

/**
 * @param {string} month @param {BuiltDay[]} built
 * @param {{today: string, shown: string}} days @param {(month: string) => unknown} turnTo
 */
export function drawCalendar(month, built, { today, shown }, turnTo) {
  const first = Date.parse(`${month}-01`);
  const length = (Date.parse(`${monthAfter(month, 1)}-01`) - first) / DAY_MS;
  // Weeks begin on Monday, as the grades do.
  const lead = (new Date(first).getUTCDay() + 6) % 7;
  const days = Array.from({ length: lead + length }, (_, index) =>
    new Date(first + (index - lead) * DAY_MS).toISOString().slice(0, 10),
  );
  const isLatest = month >= today.slice(0, 7);
  return [
    h(
      "header",
      { class: "row apart", "data-repeats": true },
      button(icon("left"), () => turnTo(monthAfter(month, -1)), {
        "aria-label": t("Earlier month"),
      }),
      h(
        "div",
        { "aria-live": "polite" },
        h("h2", {}, dayText(days[lead], { month: "long", year: "numeric" })),
        h("p", { class: "muted small" }, tn("%(count)s house", "%(count)s houses", built.length)),
      ),
      button(icon("right"), () => isLatest || turnTo(monthAfter(month, 1)), {
        "aria-label": t("Later month"),
        "aria-disabled": String(isLatest),
      }),
    ),
    h(
      "div",
      { class: "plots weekdays", "aria-hidden": "true" },
      days.slice(0, 7).map((day) => h("span", {}, dayText(day, { weekday: "short" }))),
    ),
    h(
      "street-plots",
      {},
      h(
        "div",
        { class: "plots" },
        days.map((day, index) =>
          index < lead
            ? h("span")
            : plot(
                day,
                built.find((one) => one.day === day),
                today,
                shown,
              ),
        ),
      ),
    ),
    h(
      "p",
      { class: "muted small" },
      t(
        "Press a gap to fill it. A day is ranked, and counts for a streak, until it has ended everywhere on Earth.",
      ),
    ),
  ];
}

/** @param {string} day @param {BuiltDay | undefined} built @param {string} today @param {string} shown */
function plot(day, built, today, shown) {
  const plate = h("b", { class: "plate" }, Number(day.slice(8)));
  if (day > today) return h("span", { class: "plot", "aria-hidden": "true" }, h("i"), plate);
  const standing = built?.late ? t("built late") : built ? t("built") : t("not built");
  return h(
    "a",
    {
      class: `plot ${built && !built.late ? "earned" : ""} ${day === today && !built ? "next" : ""}`,
      href: `${BASE}/daily${day === today ? "" : `?day=${day}`}`,
      "aria-label": `${dayText(day)}: ${standing}`,
      "aria-current": day === shown ? "date" : null,
    },
    h("i", {
      "data-state": day === today ? "next" : "gap",
      "data-face": built && JSON.stringify(built.house),
    }),
    plate,
  );
}
