// The server's dates, in the reader's language and time zone.

import { language } from "./i18n.js";

/** @type {Record<string, Intl.DateTimeFormat>} */
const DATE_STYLES = {
  day: new Intl.DateTimeFormat(language, { dateStyle: "medium" }),
  moment: new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" }),
  short: new Intl.DateTimeFormat(language, { day: "numeric", month: "short" }),
  weekday: new Intl.DateTimeFormat(language, { dateStyle: "full" }),
  week: new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" }),
};

export function writeDates() {
  for (const element of document.querySelectorAll("[data-date]")) {
    const date = new Date(Number(element.getAttribute("data-date")));
    element.textContent = DATE_STYLES[element.getAttribute("data-style") ?? "day"].format(date);
    if (element instanceof HTMLTimeElement) element.dateTime = date.toISOString();
  }
}
