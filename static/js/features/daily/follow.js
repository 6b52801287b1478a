// Keeping a page's daily card up to date, past midnight and after a visit to another app.

import { signal } from "@preact/signals";
import { shownPlayer } from "../../net/http.js";
import { onReturn, pageData } from "../../ui/page.js";
import { fetchDaily } from "./requests.js";
import { ownDay } from "./today.js";

/** @import { DailyOverview } from "../../types/http.js" */

/** A timer set for midnight would be late after the device has slept. */
const LOOK_EVERY_MS = 1000;

/**
 * @param {string | null} day As for `fetchDaily`. @param {string} room The same.
 * @returns Signals. `daily` is null until it has come, and while the visitor has no name.
 */
export function followDaily(day, room = "") {
  let serverAheadMs = pageData().now - Date.now();
  const ownToday = () => ownDay(Date.now() + serverAheadMs);
  const today = signal(ownToday());
  const daily = signal(/** @type {DailyOverview | null} */ (null));
  const problem = signal("");
  const refresh = async () => {
    try {
      daily.value = shownPlayer ? await fetchDaily(day, room) : null;
      if (daily.value) serverAheadMs = daily.value.now - Date.now();
      [today.value, problem.value] = [ownToday(), ""];
    } catch (error) {
      problem.value = /** @type {Error} */ (error).message;
    }
  };
  setInterval(() => {
    today.value = ownToday();
  }, LOOK_EVERY_MS);
  today.subscribe(refresh);
  onReturn(refresh);
  return { today, daily, problem };
}
