// Where a match stands: who leads, and in which turns they built.

/** @import { MatchView, ResultView } from "../../types/socket.js" */

/** The turns so far, ended or not, in which all these seats built. @param {MatchView} match @param {number[]} seats */
export function turnsOf(match, seats = []) {
  const open = match.tables.map((table) => {
    return { ...table, seats: [table.south, table.north].map((id) => match.seats.indexOf(id)) };
  });
  return [...match.turns, ...open].filter((turn) =>
    seats.every((seat) => turn.seats.includes(seat)),
  );
}

/** Best first. Teams that are level share a rank, unless a tie-break has parted them. @param {MatchView} match */
export function standingsOf(match) {
  const { teams, seats, scores, winners, status } = match;
  const rows = teams.map((team) => {
    const holders = team.map((seat) => seats[seat]);
    const players = [
      ...new Set([...buildersIn(match, team), ...(status === "playing" ? holders : [])]),
    ];
    const total = scores[holders[0]];
    return { team, players, total, worth: total + (winners.includes(holders[0]) ? 0.5 : 0) };
  });
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter(({ worth }) => worth > row.worth).length }))
    .sort((a, b) => a.rank - b.rank);
}

/** @param {{passed: number}[]} turns */
export function housesIn(turns) {
  return turns.reduce((sum, { passed }) => sum + passed, 0);
}

/** Who gets the credit for some seats, which may have changed hands. @param {MatchView} match @param {number[]} seats */
export function buildersIn({ builders }, seats) {
  return [...new Set(seats.flatMap((seat) => builders[seat]))];
}

/** @param {MatchView} match */
export function winningBuilders(match) {
  return buildersIn(
    match,
    match.winners.map((id) => match.seats.indexOf(id)),
  );
}

/** Whether someone has had a seat. @param {MatchView} match @param {string} id */
export function tookPart({ seats, replaced }, id) {
  return seats.includes(id) || replaced.includes(id);
}

/** Waiting or paused, when the table is covered. @param {{phase: string} | null} turn */
export function isBetweenTurns(turn) {
  return turn?.phase === "waiting" || turn?.phase === "paused";
}

/** Whether it counts as built. @param {ResultView} turn */
export function isPlayed({ ending, passed }) {
  return ending !== "stopped" || passed > 0;
}

/** The turns of the round before the open one. @param {MatchView} match */
export function lastRound({ turns, round_start }) {
  const earlier = turns.filter(({ number }) => number < round_start);
  return earlier.filter((turn) => turn.round === earlier.at(-1)?.round && isPlayed(turn));
}

/** Of a long list, the first two, and one's own place with its neighbours. @template {{players: string[]}} Row @param {Row[]} rows @param {string} you */
export function nearest(rows, you) {
  const own = rows.findIndex(({ players }) => players.includes(you));
  return rows.length <= 6
    ? rows
    : rows.filter(
        (_, index) => index < (own < 0 ? 5 : 2) || (own >= 0 && Math.abs(index - own) <= 1),
      );
}
