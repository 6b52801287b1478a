// What the rest of the room knows of houses, the finale and the coach, which may not be loaded.

import { h } from "../../ui/dom.js";
import { recallInTab, rememberInTab } from "../../ui/preferences.js";
import { tookPart } from "../match/standings.js";

/** @import { MatchView, State } from "../../types/socket.js" */
/** @import { Props } from "../../ui/dom.js" */
/** @import { Session } from "../session.js" */

/** @template Module @typedef {{module?: Module, status?: "asked" | "failed"}} LatePart */

/** @type {LatePart<typeof import("./houses.js")>} */
export const houses = {};
/** @type {LatePart<typeof import("./finale.js")>} */
export const finale = {};
/** @type {LatePart<typeof import("./endings/endings.js")>} */
export const endings = {};
/** @type {LatePart<typeof import("../coach/coach.js")>} */
export const coaching = {};

/** Whether this tab wants a match's finale, also where storage is blocked. @type {Map<string, string>} */
const wishes = new Map();

/**
 * The houses of some turns. It stays empty until they are loaded.
 * @param {Session} session @param {{number: number}[]} turns @param {Props} props
 */
export function drawStreet(session, turns, props = {}) {
  const addresses = houses.module?.addressesOf(session, turns) ?? [];
  return h("house-street", { houses: JSON.stringify(addresses), ...props });
}

/** It is for those who played or saw the match end, until they go on to the lobby. @param {State} state */
export function isFinaleDue({ match, you }) {
  if (!match?.turns.length || match.status === "playing" || finale.status === "failed")
    return false;
  const wish = wishes.get(match.id) ?? recallInTab(`finale.${match.id}`);
  return wish ? wish === "yes" : tookPart(match, you);
}

/** @param {MatchView} match @param {boolean} isWanted */
export function wantFinale({ id }, isWanted) {
  wishes.set(id, isWanted ? "yes" : "no");
  rememberInTab(`finale.${id}`, isWanted ? "yes" : "no");
}
