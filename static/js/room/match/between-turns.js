// The screen between turns and during a pause: what was just built, the standings, and who is next.

import { buildersOf } from "../../model/sides.js";
import { t, tn } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { pointsText, preciseTime } from "../../ui/words.js";
import { drawPaces } from "../bot-pace.js";
import { drawStreet } from "../houses.js";
import {
  matchSummary,
  nextTurnText,
  otherCardText,
  roundWinnersText,
  turnTitle,
} from "../match-texts.js";
import { drawWaysOn } from "./after-a-miss.js";
import { drawHelp } from "./holdups.js";
import { hostOptions } from "./host-options.js";
import { drawRecords } from "./records.js";
import { revealFigure } from "./reveal.js";
import { scoreSheet } from "./score-sheet.js";
import { lastRound } from "./standings.js";
import { skipWarmUp } from "./warm-up.js";

/** @import { MatchView, ResultView, TableView, TurnView } from "../../types/socket.js" */
/** @import { Child } from "../../ui/view.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {MatchView} match @param {TurnView} turn @param {Child} chat */
export function drawBetweenTurns(session, match, turn, chat) {
  const last = turn.phase === "waiting" ? lastTurn(session, match) : undefined;
  const isFirst = turn.objective === 0 && match.turns.length === 0;
  const reveal = match.reveals.findLast((one) => one.turn === last?.number);
  const isMiss = reveal && reveal.outcome !== "passed" && Object.keys(reveal.board).length > 0;
  const miss = isMiss && [revealFigure(session, reveal), drawWaysOn(session, match, reveal)];
  const { partner, isHost } = session;
  const winners = last && roundWinnersText(session, lastRound(match));
  const hasCompany = session.state.players.length + session.state.watchers.length > 1;
  return h(
    "div",
    { class: "between-turns-panel panel" },
    h(
      "div",
      { class: "past" },
      winners && h("h2", { class: "round-winners" }, winners),
      last && (last.passed || last.kind !== "warm_up")
        ? drawJustBuilt(session, last, miss)
        : last && drawWelcome(session, match),
      (isFirst || !hasCompany) && drawWelcome(session, match),
      drawRecords(session),
      hasCompany && chat,
    ),
    h(
      "div",
      { class: "ahead" },
      turn.kind !== "warm_up" &&
        (match.turns.some(({ kind }) => kind !== "warm_up") ||
          (!isFirst && turn.phase === "paused") ||
          match.mode.contest) &&
        !match.mode.for_one_or_two &&
        scoreSheet(session, match, { isBrief: true }),
      drawNext(session, match, turn),
      session.isBuilder && drawHelp(session, match),
      turn.phase === "waiting" &&
        !match.seen_by &&
        h("p", { class: "muted small" }, briefing(match, turn)),
      isHost && partner && session.paceOf(partner) && drawPaces(session, partner),
      isHost &&
        turn.kind === "warm_up" &&
        button(t("Skip the warm-up"), () => skipWarmUp(session), { class: "quiet" }),
      isHost && hostOptions(session, match, turn),
      last?.passed ? miss : null,
    ),
  );
}

/** Of a round at several tables, one's own. @param {Session} session @param {MatchView} match */
function lastTurn({ state }, match) {
  const round = lastRound(match).toSorted((a, b) => b.points - a.points);
  const own = round.find((turn) => buildersOf(turn).includes(state.you));
  return own ?? round[0] ?? match.turns.findLast(({ number }) => number < match.round_start);
}

/** @param {Session} session @param {ResultView} turn @param {Child} miss */
function drawJustBuilt(session, turn, miss) {
  const { passed, points, builders } = turn;
  const names = session.names(builders);
  const headline = passed
    ? tn("%(names)s built %(count)s house", "%(names)s built %(count)s houses", passed, { names })
    : t("No house for %(names)s this time", { names });
  return h(
    "section",
    { class: "just-built", key: turn.number },
    h(
      "h2",
      {},
      headline,
      " ",
      points > 0 && points !== passed && h("span", { class: "gain" }, `+${pointsText(points)}`),
    ),
    (!passed && miss) || drawStreet(session, [turn], { scene: "day" }),
  );
}

/** @param {Session} session @param {MatchView} match */
function drawWelcome(session, match) {
  const [{ seats, tables }, visitor] = [match, session.state.visiting_bot];
  return h(
    "section",
    { class: "welcome" },
    // A phone has no room for both the picture and the note.
    !visitor && drawStreet(session, tables, { scene: "day" }),
    session.feature().drawWelcome?.(session, match),
    visitor &&
      h(
        "p",
        { class: "note" },
        t("%(name)s, a bot, joins you for this stage and takes the other card.", {
          name: session.name(visitor),
        }),
      ),
    seats.length > 1 &&
      h(
        "p",
        { class: "muted small" },
        t(
          "Build what your card shows, using every block. Your partner has the other side, so tell each other what you need. When you both say done, the building is checked.",
        ),
      ),
  );
}

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
function drawNext(session, match, turn) {
  const paused = turn.phase === "paused";
  return h(
    "section",
    { class: "up-next", key: "next" },
    h("h2", {}, paused && !turn.running ? t("Paused") : turnTitle(session, match, turn)),
    paused && h("p", { class: "muted" }, pauseText(session, turn)),
    !paused && match.seen_by && h("p", { class: "note" }, otherCardText(session, match.seen_by)),
    !session.isAlone &&
      h(
        "ul",
        { class: "builders plain-list" },
        buildersOf(turn).map((id) => drawBuilder(session, turn, id)),
      ),
    session.isBuilder
      ? readyButton(session, turn)
      : h(
          "p",
          { class: "own-turn" },
          nextTurnText(session, match) || t("You are watching this round."),
        ),
  );
}

/** @param {MatchView} match @param {TurnView} turn */
function briefing(match, turn) {
  if (turn.kind === "warm_up") return t("One small card to learn on. No clock, no points.");
  if (match.is_ending && match.upcoming.length === 0) return t("This is the last round.");
  if (turn.to_beat_ms !== null)
    return t("The time to beat: %(time)s", { time: preciseTime(turn.to_beat_ms) });
  if (turn.kind === "regular") return matchSummary(match.mode, match.settings);
  return t("Level on points! The quickest to build %(count)s houses wins.", {
    count: turn.target ?? 0,
  });
}

/** @param {Session} session @param {TurnView} turn */
function pauseText(session, turn) {
  if (turn.running) return t("The clock is still running, and the building is kept.");
  const absent = buildersOf(turn).filter((id) => session.isMissing(id));
  const removed = absent.find((id) => session.state.removed.includes(id));
  if (removed) {
    return t("%(name)s was removed. The clock has stopped.", { name: session.name(removed) });
  }
  if (absent.length > 0) {
    const names = session.names(absent);
    return tn(
      "%(names)s is away. The clock has stopped.",
      "%(names)s are away. The clock has stopped.",
      absent.length,
      { names },
    );
  }
  if (turn.south === turn.north) return t("The clock has stopped, and the building is kept.");
  return turn.pause_reason === "restart"
    ? t("The server stopped, and so did the clock. Play goes on when both builders are ready.")
    : t("The clock has stopped. Play goes on when both builders are ready.");
}

/** @param {Session} session @param {TableView} turn @param {string} id */
function drawBuilder(session, turn, id) {
  const ready = turn.ready.includes(id);
  const status = ready ? [icon("check"), t("ready")] : (session.absence(id) ?? t("not ready"));
  return h(
    "li",
    { class: ready ? "ready" : null },
    session.badge(id),
    h(
      "b",
      {},
      session.name(id),
      session.paceOf(id) && [" ", h("small", { class: "tag" }, t("bot"))],
    ),
    h("span", { class: "readiness" }, status),
  );
}

/** @param {Session} session @param {TurnView} turn */
function readyButton(session, turn) {
  const { partner, state } = session;
  const ready = turn.ready.includes(state.you);
  const waiting =
    turn.ready.length > 1
      ? t("Waiting for the other pairs…")
      : partner && t("Waiting for %(name)s…", { name: session.name(partner) });
  const label = !partner && turn.phase === "paused" ? t("Carry on") : t("I'm ready");
  return button((ready && waiting) || label, () => ready || session.send({ type: "ready" }), {
    class: "primary big",
    id: "ready",
    "aria-disabled": String(ready),
  });
}
