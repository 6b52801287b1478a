// Every table is mid-turn when the server is killed, and everyone comes back at once.

import { setTimeout as sleep } from "node:timers/promises";
import { ask } from "./conductor.js";
import { inBatches } from "./pacing.js";
import { moveNumbered, seatOf } from "./script.js";
import { open } from "./table.js";

/** @import { Player } from "./player.js" */

const MOVES = 10;
const GIVE_UP_MS = 120_000;

/** @param {{urls: string[], rooms: number}} plan */
export async function run({ urls, rooms }) {
  const tables = await inBatches(rooms, () => open(urls, () => {}));
  await inBatches(rooms, async (index) => {
    const { ready, seats, make } = tables[index];
    await ready;
    for (let number = 1; number <= MOVES; number++) {
      make(seatOf(number), moveNumbered(number));
      await seats[seatOf(number)].next(({ type }) => type === "ack");
    }
  });

  const start = performance.now();
  await ask("restart");
  const players = tables.flatMap(({ code, seats }) => seats.map((player) => ({ code, player })));
  // Partners don't arrive together.
  players.sort((one, other) => one.player.id.localeCompare(other.player.id));
  const returns = await Promise.all(
    players.map(async ({ code, player }) => ({
      tries: await comeBack(player, code, start + GIVE_UP_MS),
      waited: performance.now() - start,
    })),
  );
  const blocksOf = (/** @type {Player} */ { state }) => Object.keys(state?.match.turn.board ?? {});
  return {
    waits: returns.map(({ waited }) => waited),
    tries: returns.reduce((sum, { tries }) => sum + tries, 0),
    missing: players.filter(({ player }) => blocksOf(player).length !== MOVES).length,
  };
}

/**
 * With the patience of static/js/net/socket.js.
 * @param {Player} player @param {string} code @param {number} giveUpAt
 */
async function comeBack(player, code, giveUpAt) {
  for (let tries = 1; ; tries++) {
    try {
      await player.join(code, { handshakeMs: 8000 + 100 * tries, welcomeMs: 32_000 });
      return tries;
    } catch {
      if (performance.now() > giveUpAt) return tries;
      await sleep(Math.min(1500, 150 * 2 ** tries) * (0.5 + Math.random() / 2));
    }
  }
}
