// Houses during a match: the pair's street at the table, and the house that goes up on a pass.

import { sideOf } from "../model/sides.js";
import { addressesFor } from "../street/addresses.js";
import { StreetElement } from "../street/element.js";
import { raiseHouse } from "../street/raising.js";
import { find } from "../ui/dom.js";
import { tn } from "../ui/i18n.js";
import { h } from "../ui/view.js";
import { housesIn, turnsOf } from "./match/standings.js";

/** @import { Address } from "../street/street.js" */
/** @import { MatchView, RevealView, TurnView } from "../types/socket.js" */
/** @import { Props } from "../ui/view.js" */
/** @import { Session } from "./session.js" */

/** The latest houses that some turns built. @param {Session} session @param {{number: number}[]} turns @returns {Address[]} */
export function addressesOf(session, turns) {
  const { match } = session.state;
  if (!match) return [];
  const passes = session.finished.all.filter(({ outcome }) => outcome === "passed");
  const built = turnsOf(match)
    .filter(({ number }) => turns.some((turn) => turn.number === number))
    .flatMap(({ number, passed }) => {
      const known = passes.filter(({ turn }) => turn === number);
      return [...Array(Math.max(0, passed - known.length)).fill(null), ...known];
    });
  const warmUps = match.turns.filter(({ kind }) => kind === "warm_up").map(({ number }) => number);
  return addressesFor(built, warmUps);
}

/** @param {Session} session @param {{number: number}[]} turns @param {Props} props */
export function drawStreet(session, turns, props = {}) {
  return h("house-street", { houses: JSON.stringify(addressesOf(session, turns)), ...props });
}

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function drawPairStreet(session, match, { south, north }) {
  const builders = session.isBuilder ? [session.state.you] : [south, north];
  const seats = builders.map((id) => match.seats.indexOf(id));
  const turns = turnsOf(match, seats);
  const count = housesIn(turns);
  const label = tn(
    "The street so far: %(count)s house",
    "The street so far: %(count)s houses",
    count,
  );
  return count > 0 && drawStreet(session, turns, { label });
}

/**
 * Call it once the table is drawn.
 * @param {Session} session @param {HTMLElement} table @param {RevealView} reveal @returns {() => void} Ends it.
 */
export function raiseFrom(session, table, reveal) {
  const summary = table.querySelector(".just-built house-street");
  const street =
    summary ?? (reveal.turn === session.turn?.number && table.querySelector(".pair-street > *"));
  const box = (summary ?? find(".stage", table)).getBoundingClientRect();
  const home = street instanceof StreetElement && street.clientWidth > 0 ? street : null;
  const rising = raiseHouse(reveal.faces, sideOf(reveal, session.state.you), box, home?.lastPlot);
  home?.awaitLastHouse(rising.arrived);
  // Whoever starts on the next card needs the table back.
  const over = new AbortController();
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => rising.hurry(6), { capture: true, signal: over.signal });
  return () => {
    over.abort();
    rising.hurry(100);
  };
}
