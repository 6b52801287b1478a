// What is worth saying about a match that has ended. Nothing is claimed that the facts at hand
// don't prove.

import { NEAR, nearnessOf } from "../../model/nearness.js";
import { housesIn, winningBuilders } from "../match/standings.js";

/** @import { MatchView, ResultView, RevealView } from "../../types/socket.js" */

/**
 * @typedef {{kind: "comeback", who: string[], behind: number}
 *   | {kind: "quickest" | "miss", who: string[], objective: RevealView}
 *   | {kind: "duo", who: string[], points: number}
 *   | {kind: "turn", who: string[], houses: number}
 *   | {kind: "pace", who?: undefined, time_ms: number}
 *   | {kind: "total", who?: undefined, houses: number}} Remark
 */

const LEAST_COMEBACK = 2;

/** The most remarkable first. @param {MatchView} whole @param {RevealView[]} known Its objectives, or some of them. */
export function remarksOn(whole, known) {
  const match = { ...whole, turns: whole.turns.filter(({ kind }) => kind !== "warm_up") };
  const warmUps = whole.turns.length - match.turns.length;
  const objectives = known.filter(({ turn }) => turn > warmUps);
  const turns = match.turns.filter(({ kind }) => kind === "regular");
  return [
    comeback(match, turns),
    quickestHouse(match, objectives),
    bestDuo(match, turns),
    nearestMiss(objectives),
    bestTurn(turns),
    pace(match, objectives),
    total(whole),
  ].filter((remark) => remark !== null);
}

/** Scores are compared only when all have had as many turns. @param {MatchView} match @param {ResultView[]} turns @returns {Remark | null} */
function comeback(match, turns) {
  const { teams, seats, winners, reason } = match;
  if (reason !== "points" && reason !== "tiebreak") return null;
  const winner = teams.findIndex(([seat]) => winners.includes(seats[seat]));
  const [played, scores] = [teams.map(() => 0), teams.map(() => 0)];
  let behind = 0;
  for (const turn of turns) {
    for (const [team, [seat]] of teams.entries()) {
      if (!turn.seats.includes(seat)) continue;
      played[team]++;
      scores[team] += turn.points;
    }
    if (new Set(played).size === 1) behind = Math.max(behind, Math.max(...scores) - scores[winner]);
  }
  return behind >= LEAST_COMEBACK
    ? { kind: "comeback", who: winningBuilders(match), behind }
    : null;
}

/** @param {MatchView} match @param {RevealView[]} objectives @returns {Remark | null} */
function quickestHouse({ turns }, objectives) {
  const houses = objectives.filter(({ outcome }) => outcome === "passed");
  if (houses.length !== housesIn(turns)) return null;
  const objective = soleBest(houses, ({ time_ms }) => -time_ms);
  return objective && { kind: "quickest", who: pairOf(objective), objective };
}

/** Only where partners change. @param {MatchView} match @param {ResultView[]} turns @returns {Remark | null} */
function bestDuo({ teams }, turns) {
  if (teams[0].length > 1) return null;
  /** @type {Map<string, {who: string[], points: number}>} */
  const duos = new Map();
  for (const turn of turns) {
    const key = String(turn.builders.toSorted());
    duos.set(key, { who: turn.builders, points: (duos.get(key)?.points ?? 0) + turn.points });
  }
  const best = soleBest([...duos.values()], ({ points }) => points);
  return best && { kind: "duo", ...best };
}

/** @param {RevealView[]} objectives @returns {Remark | null} */
function nearestMiss(objectives) {
  const [nearest] = objectives
    .filter(({ outcome }) => outcome !== "passed")
    .map((objective) => ({ objective, ...nearnessOf(objective) }))
    .filter(({ wrong, right }) => wrong <= NEAR && right > wrong)
    .sort((a, b) => a.wrong - b.wrong);
  return nearest
    ? { kind: "miss", who: pairOf(nearest.objective), objective: nearest.objective }
    : null;
}

/** @param {ResultView[]} turns @returns {Remark | null} */
function bestTurn(turns) {
  const best = soleBest(turns, ({ passed }) => passed);
  return best && best.passed > 1 ? { kind: "turn", who: best.builders, houses: best.passed } : null;
}

/** This and the total hold even when all else is level. @param {MatchView} match @param {RevealView[]} objectives @returns {Remark | null} */
function pace({ turns }, objectives) {
  const houses = objectives.filter(({ outcome }) => outcome === "passed");
  if (houses.length < 2 || houses.length !== housesIn(turns)) return null;
  const sum = houses.reduce((ms, { time_ms }) => ms + time_ms, 0);
  return { kind: "pace", time_ms: Math.round(sum / houses.length) };
}

/** Where the winners' street is not all that was built. @param {MatchView} match @returns {Remark | null} */
function total({ teams, turns }) {
  const houses = housesIn(turns);
  return teams.length > 1 && houses > 1 ? { kind: "total", houses } : null;
}

/** Null if it has no rival, or does not beat them all. @template T @param {T[]} items @param {(item: T) => number} worth */
function soleBest(items, worth) {
  const [best, next] = [...items].sort((a, b) => worth(b) - worth(a));
  return next && worth(best) > worth(next) ? best : null;
}

/** @param {{south: string, north: string}} table */
function pairOf({ south, north }) {
  return [south, north];
}
