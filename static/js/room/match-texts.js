// Sentences about a match that more than one part of the page needs.

import { overhanging } from "../model/board.js";
import { t, tn } from "../ui/i18n.js";
import { blockName, clockText, LEVEL_NAMES } from "../ui/words.js";
import { winningBuilders } from "./match/standings.js";

/** @import { Board, Side } from "../model/types.js" */
/** @import { Fault, MatchView, ModeView, ResultView, SettingsView, TableView } from "../types/socket.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {MatchView} match @param {TableView} turn */
export function turnTitle(session, match, turn) {
  const own = session.feature().turnTitle?.(match);
  if (own) return own;
  if (!match.mode.ranked || match.mode.for_one_or_two) return match.mode.title;
  if (turn.kind === "warm_up") return t("Warm-up");
  if (turn.kind === "tiebreak") return t("Tie-break");
  const [number, total] = [match.round, match.scheduled_rounds];
  if (!total) return t("Round %(number)s", { number });
  return t("Round %(number)s of %(total)s", { number, total });
}

/** Why a pair is not dealt the day's card. @param {Session} session @param {string} seenBy */
export function otherCardText(session, seenBy) {
  return t(
    "%(name)s has already seen this half of the daily card, so you get another card. Nobody's ranked try is used up.",
    { name: session.name(seenBy) },
  );
}

/** When a seated player who is not building builds again. @param {Session} session @param {MatchView} match */
export function nextTurnText(session, match) {
  const { you } = session.state;
  if (session.isBuilder || !match.seats.includes(you)) return null;
  const ahead = match.upcoming.findIndex((round) => round.flat().includes(you));
  if (match.deals_in && ahead < 0) {
    if (session.isIdle(you)) return t("The others went on without you. Tap to be dealt in again.");
    const isLast = match.is_ending || match.round === match.scheduled_rounds;
    return isLast ? t("This is the last round.") : t("You are dealt in again after this round.");
  }
  if (ahead < 0) return t("You have no more rounds to build, unless there is a tie.");
  const name = session.name(
    match.upcoming[ahead].find((pair) => pair.includes(you))?.find((id) => id !== you) ?? "",
  );
  if (ahead === 0) return t("You are next, with %(name)s.", { name });
  return tn(
    "You build with %(name)s, after %(count)s more round.",
    "You build with %(name)s, after %(count)s more rounds.",
    ahead,
    { name },
  );
}

/** @param {number} count */
export function housesText(count) {
  return tn("%(count)s house", "%(count)s houses", count);
}

/** What a match is like, in a line. @param {ModeView} mode @param {SettingsView} settings */
export function matchSummary(mode, settings) {
  return mode.briefing ?? conditionsText(settings);
}

/** @param {SettingsView} settings */
function conditionsText(settings) {
  const { level, seconds, target, calls } = settings;
  return [
    LEVEL_NAMES[level],
    target
      ? tn("%(count)s card against the clock", "%(count)s cards against the clock", target)
      : t("%(time)s a round", { time: clockText(seconds * 1000) }),
    calls === "none" && t("No calls"),
    settings.same_cards ? t("Twin cards") : settings.together && t("All pairs at once"),
    settings.open_cards && t("Open cards"),
    settings.hints && t("Wrong squares marked"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A side goes by its builder's name, unless one person builds both. @param {Session} session @param {Record<Side, string>} table @param {Side} side */
export function sideTexts(session, table, side) {
  const name = session.name(table[side]);
  if (table.south !== table.north)
    return { name, side: t("%(name)s's side", { name }), card: t("%(name)s's card", { name }) };
  const [place, card] =
    side === "south" ? [t("The front"), t("Front card")] : [t("The back"), t("Back card")];
  return { name: place, side: place, card };
}

/** @param {Session} session @param {{south: string, north: string, faults: Fault[]}} table @param {Board} board */
export function faultTexts(session, table, board) {
  return table.faults.map((fault) => {
    const isAlone = table.south === table.north;
    if (fault === "unused_blocks")
      return isAlone
        ? t("Some blocks are left over.")
        : t("Every block must be used. Hide the spare ones.");
    if (fault === "gap_below") return gapText(board) ?? t("There is a gap under a block.");
    if (isAlone) return fault === "south_face" ? t("The front is wrong.") : t("The back is wrong.");
    const builder = fault === "south_face" ? table.south : table.north;
    return builder === session.state.you
      ? t("Your side is wrong.")
      : t("%(name)s's side is wrong.", { name: session.name(builder) });
  });
}

/** @param {Board} board */
export function gapText(board) {
  const block = overhanging(board);
  return block && t("There is a gap under %(block)s.", { block: blockName(block) });
}

/** @param {Session} session @param {string} substitute @param {string} player */
export function substituteText(session, substitute, player) {
  return t("%(substitute)s plays for %(name)s", {
    substitute: session.name(substitute),
    name: session.name(player),
  });
}

/** @param {Session} session @param {MatchView} match */
export function verdictTitle(session, match) {
  const { status, reason, mode } = match;
  const winners = winningBuilders(match);
  if (!mode.contest) return mode.finished;
  if (status === "abandoned") return t("Match abandoned");
  const names = session.names(winners);
  if (reason === "shared") return t("%(names)s share the win!", { names });
  return tn("%(names)s wins!", "%(names)s win!", winners.length, { names });
}

/** Null unless several pairs built in it, and someone scored. @param {Session} session @param {ResultView[]} round */
export function roundWinnersText(session, round) {
  const most = Math.max(0, ...round.map(({ points }) => points));
  const best = round.filter(({ points }) => points === most);
  if (round.length < 2 || most === 0) return null;
  if (best.length === round.length) return t("The round is level!");
  const winners = best.flatMap(({ builders }) => builders);
  return winners.length > 6
    ? t("%(count)s pairs share the round!", { count: best.length })
    : t("%(names)s win the round!", { names: session.names(winners) });
}
