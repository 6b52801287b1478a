// From passed objectives to the houses of a street.

import { clockText } from "../ui/words.js";

/** More would be too small to see. */
const MOST_HOUSES = 120;

/**
 * The latest, each with its time, and a star for the quickest.
 * @param {({turn: number, faces: import("../types/socket.js").Faces, time_ms: number} | null)[]} passes Null for a secret one.
 * @param {number[]} warmUps These turns had no clock, so their houses have no time.
 * @returns {import("./street.js").Address[]}
 */
export function addressesFor(passes, warmUps) {
  const timed = passes.filter((one) => !one || !warmUps.includes(one.turn));
  const quickest = timed.length > 1 && Math.min(...timed.map((one) => one?.time_ms ?? 0));
  return passes.slice(-MOST_HOUSES).map((one) => ({
    face: one?.faces.south ?? null,
    caption:
      one && timed.includes(one)
        ? `${one.time_ms === quickest ? "★ " : ""}${clockText(one.time_ms)}`
        : "",
  }));
}
