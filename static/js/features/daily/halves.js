// The two halves of a day's card: how each stands, and the way to its table.

import { goPlay } from "../../account/play.js";
import { t, tn } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { fetchDaily, roomFor } from "./requests.js";

/** @import { Company } from "../../account/play.js" */
/** @import { Try } from "../../types/http.js" */

/** The day is fetched anew, since midnight may have passed. @param {string | null} day @param {Company} company */
export function playDaily(day, company) {
  return goPlay(async () => roomFor((await fetchDaily(day)).day, company));
}

/** Under wraps until it is built. @param {Try["house"] | undefined} face */
export function houseOfTheDay(face = null) {
  return h("house-street", { scene: "day", houses: JSON.stringify([{ face }]) });
}

/** @param {number} streak */
export function streakTag(streak) {
  const text = tn("%(count)s day in a row", "%(count)s days in a row", streak);
  return streak > 0 && h("b", { class: "streak" }, text);
}

/** Of a try that has no time. @param {Try} attempt */
export function standingOf({ room, house }) {
  if (room) return t("Your try is still running.");
  return house
    ? t("Built on a later try, with no ranked time.")
    : t("Not built yet. You can still build it, unranked.");
}
