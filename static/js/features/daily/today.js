// The player's own date: the server's time in the device's time zone, so a wrong clock does no harm.

import { language } from "../../ui/i18n.js";

/** Like 2026-12-29. @param {number} serverNowMs */
export function ownDay(serverNowMs) {
  const offsetMs = new Date(serverNowMs).getTimezoneOffset() * 60_000;
  return new Date(serverNowMs - offsetMs).toISOString().slice(0, 10);
}

/** An ISO date in the page's language. @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export function dayText(day, parts = { day: "numeric", month: "long" }) {
  return new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}
