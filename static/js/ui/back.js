// The Back button, and a swipe from the edge, where they must not lead away unasked.

import { effect } from "@preact/signals";

const GUARD = "guarded";

/**
 * While `isGuarded`, Back calls `instead`. That takes one extra entry in the history.
 * @param {() => boolean} isGuarded @param {() => void} instead
 */
export function guardBack(isGuarded, instead) {
  let hasEntry = history.state === GUARD;
  const addEntry = () => {
    if (!hasEntry) history.pushState(GUARD, "");
    hasEntry = true;
  };
  effect(() => {
    if (isGuarded()) addEntry();
  });
  addEventListener("popstate", ({ state }) => {
    const hasLeftEntry = hasEntry && state !== GUARD && !location.hash;
    hasEntry = state === GUARD;
    if (!hasLeftEntry) return;
    if (!isGuarded()) return history.back();
    addEntry();
    instead();
  });
}
