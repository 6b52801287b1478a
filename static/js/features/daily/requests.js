// Asking the server about a day: its results, and the room in which to play a half of it.

import { BASE, request } from "../../net/http.js";
import { ownDay } from "./today.js";

/** @import { Company } from "../../account/play.js" */
/** @import { DailyOverview } from "../../types/http.js" */

/**
 * @param {string | null} day Today's, unless this is an earlier one.
 * @param {string} room A code, for its members' times in place of one's friends'.
 * @returns {Promise<DailyOverview>}
 */
export async function fetchDaily(day, room = "") {
  // The server's clock comes first, since the device's may have been changed.
  const latest = await request("GET /api/daily", { query: { room } });
  const today = ownDay(latest.now);
  const wanted = day && day < today ? day : today;
  const isSame = wanted === today && today === latest.day;
  return isSame ? latest : request("GET /api/daily", { query: { day: wanted, today, room } });
}

/** Its address. @param {string} day @param {Company} company */
export async function roomFor(day, company) {
  const { code } = await request("POST /api/daily/rooms", { body: { day, company } });
  return `${BASE}/r/${code}#${company}`;
}
