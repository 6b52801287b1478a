// When things are done: a few at a time, or on a schedule that waits for no answer.

const AT_ONCE = 32;

/** @template T @param {number} count @param {(index: number) => Promise<T>} make */
export async function inBatches(count, make) {
  /** @type {T[]} */
  const made = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  return made;
}

/**
 * Each act is told when it was due, so that a late one's wait is counted and not hidden.
 * @param {number} count @param {number} perSecond @param {(index: number, due: number) => void} act
 * @returns {Promise<void>}
 */
export function onSchedule(count, perSecond, act) {
  const start = performance.now();
  const dueAt = (/** @type {number} */ index) => start + (1000 * index) / perSecond;
  let next = 0;
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      for (const now = performance.now(); next < count && dueAt(next) <= now; next++) {
        act(next, dueAt(next));
      }
      if (next < count) return;
      clearInterval(timer);
      resolve();
    }, 1);
  });
}
