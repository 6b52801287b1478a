// Rooms coming and going: new people arrive, play one short match, and leave.

import { setTimeout as sleep } from "node:timers/promises";
import { ask } from "./conductor.js";
import { Match } from "./match.js";
import { onSchedule } from "./pacing.js";

const COMPANY = { players: 2, watchers: 1, settings: { turn_seconds: 30, turns: 1 } };
const WALK_OUT_ONE_IN = 4;
const WALK_OUT_AFTER_MS = 15_000;

/** @param {{urls: string[], perSecond: number, minutes: number}} plan */
export async function run({ urls, perSecond, minutes }) {
  const tally = { delays: [], commands: 0, refused: 0 };
  const visit = async (/** @type {number} */ index) => {
    const match = await Match.gather(urls[0], COMPANY, tally);
    const playing = match.play();
    await (index % WALK_OUT_ONE_IN ? playing : sleep(WALK_OUT_AFTER_MS));
    match.leave();
  };
  await onSchedule(60 * minutes * perSecond, perSecond, (index) => {
    if (index % (10 * perSecond) === 0) ask("weigh");
    visit(index);
  });
  await ask("weigh");
  return tally;
}
