// Records at the table: the one to beat, and those that the last turn broke.

import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { pointsText, preciseTime } from "../../ui/words.js";

/** @import { NewRecord } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function drawRecords(session) {
  const broken = newRecordTexts(session).map((text) => h("p", { class: "note record" }, text));
  return broken.length > 0 ? broken : drawRecordToBeat(session);
}

/** @param {Session} session */
export function drawRecordToBeat({ state: { record, match } }) {
  if (!record) return null;
  const [points, time] = [pointsText(record.points), preciseTime(record.time_ms)];
  const best = match?.settings.target ? time : t("%(points)s in %(time)s", { points, time });
  return h("p", { class: "note" }, t("The record to beat: %(best)s", { best }));
}

/** A feat that is a pair's record and their own too is told once, as the pair's. @param {Session} session */
export function newRecordTexts(session) {
  const records = session.state.new_records;
  /** @param {NewRecord} one */
  const isAlsoPairs = (one) =>
    one.holders.length === 1 &&
    records.some(
      ({ holders, measure, turn }) =>
        holders.length === 2 && measure === one.measure && turn === one.turn,
    );
  return records
    .filter((record) => !isAlsoPairs(record))
    .map((record) => recordText(session, record));
}

/** @param {Session} session @param {NewRecord} record */
function recordText(session, record) {
  const { holders, measure, points, time_ms } = record;
  const values = {
    names: session.names(holders),
    points: pointsText(points),
    time: preciseTime(time_ms),
    before: preciseTime(record.previous_time_ms),
  };
  if (measure === "most_objectives" && points === record.previous_points)
    return t("New record for %(names)s: %(points)s in %(time)s, down from %(before)s!", values);
  if (measure === "most_objectives")
    return t("New record for %(names)s: %(points)s in a round!", values);
  if (measure === "least_time")
    return t("New record for %(names)s: %(time)s against the clock!", values);
  return t("New record for %(names)s: a house in %(time)s!", values);
}
