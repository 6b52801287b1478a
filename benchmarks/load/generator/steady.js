// Every table makes one move a second, after its previews, whatever the server does.

import { setTimeout as sleep } from "node:timers/promises";
import { ask } from "./conductor.js";
import { inBatches, onSchedule } from "./pacing.js";
import { moveNumbered, seatOf } from "./script.js";
import { open } from "./table.js";

const STRAGGLERS_MS = 5000;

/** @param {{urls: string[], rooms: number, previews: number, warmUp: number, seconds: number}} plan */
export async function run({ urls, rooms, previews, warmUp, seconds }) {
  const [first, count] = [rooms * warmUp, rooms * (warmUp + seconds)];
  const [due, lateness] = [new Float64Array(count), new Float64Array(count)];
  const delays = new Float64Array(count).fill(Number.NaN);
  let arrived = 0;
  const tables = await inBatches(rooms, (room) =>
    open(urls, (seat, number) => {
      const index = (number - 1) * rooms + room;
      if (seat === seatOf(number)) return;
      delays[index] = performance.now() - due[index];
      arrived++;
    }),
  );
  await Promise.all(tables.map((table) => table.ready));

  const steps = previews + 1;
  await onSchedule(count * steps, rooms * steps, (step, at) => {
    const index = Math.floor(step / steps);
    if (step % steps) {
      // Each of these is for a table whose move comes a few 60 ms later.
      const ahead = index + Math.ceil((step % steps) * rooms * 0.06);
      const coming = Math.floor(ahead / rooms) + 1;
      return tables[ahead % rooms].preview(seatOf(coming), moveNumbered(coming));
    }
    if (index === first) ask("start", { arrived });
    const number = Math.floor(index / rooms) + 1;
    due[index] = at;
    lateness[index] = performance.now() - at;
    tables[index % rooms].make(seatOf(number), moveNumbered(number));
  });
  await ask("stop", { arrived });

  const giveUpAt = performance.now() + STRAGGLERS_MS;
  while (delays.some(Number.isNaN) && performance.now() < giveUpAt) await sleep(100);
  return {
    delays: [...delays.slice(first).filter((delay) => !Number.isNaN(delay))],
    lateness: [...lateness.slice(first)],
    missing: delays.filter(Number.isNaN).length,
  };
}
