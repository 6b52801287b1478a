// Whole matches side by side, from the start to the final score.

import { setTimeout as sleep } from "node:timers/promises";
import { ask } from "./conductor.js";
import { Match } from "./match.js";
import { inBatches, onSchedule } from "./pacing.js";

const TWO_PAIRS = { players: 4, watchers: 1, settings: { together: true, turn_seconds: 15 } };
const WITH_A_BOT = {
  players: 1,
  watchers: 1,
  bot: true,
  settings: { turn_seconds: 100, turns: 1 },
};
// One turn and its countdown, so that cards are dealt all the time and not in waves.
const STARTING_SECONDS = 18;
const STRAGGLERS_MS = 1000;

/** @param {{urls: string[], rooms: number, bots: number}} plan */
export async function run({ urls, rooms, bots }) {
  const tally = { delays: [], commands: 0, refused: 0 };
  const matches = await inBatches(rooms, (index) => {
    const hasBot = (index * bots) % rooms < bots;
    return Match.gather(urls[0], hasBot ? WITH_A_BOT : TWO_PAIRS, tally);
  });
  /** @type {Promise<number>[]} */
  const playing = [];
  await ask("start");
  await onSchedule(rooms, rooms / STARTING_SECONDS, (index) => playing.push(matches[index].play()));
  const passed = (await Promise.all(playing)).reduce((sum, count) => sum + count);
  await ask("stop");
  await sleep(STRAGGLERS_MS);
  return { ...tally, passed, missing: matches.reduce((sum, match) => sum + match.underWay, 0) };
}
