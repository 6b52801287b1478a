// The other tables of a round, as a builder sees them: who they are, and how far they have got.

import { openDialog } from "../../ui/dialog.js";
import { t, tn } from "../../ui/i18n.js";
import { announce, toast } from "../../ui/notices.js";
import { play } from "../../ui/sound.js";
import { button, h, icon } from "../../ui/view.js";
import { pointsText, preciseTime } from "../../ui/words.js";
import { drawHeldUpTables, isHeldUp } from "./host-options.js";
import { isPlayed, standingsOf } from "./standings.js";

/** @import { MatchView, ResultView, State, TableView, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** With more, a builder sees their own place and the nearest. */
const RIVALS_SHOWN = 2;

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function drawRace(session, match, turn) {
  if (!session.partner || turn.kind === "warm_up") return null;
  const { you } = session.state;
  const rows = standingsOf(match);
  const rank = rows.find(({ players }) => players.includes(you))?.rank ?? 1;
  const place = t("Place %(rank)s of %(count)s", { rank, count: rows.length });
  const toBeat =
    turn.to_beat_ms !== null &&
    t("The time to beat: %(time)s", { time: preciseTime(turn.to_beat_ms) });
  return [
    (toBeat || rivalsOf(match, turn).length > RIVALS_SHOWN) &&
      h("p", { class: "rival own-place" }, toBeat || place),
    drawRivals(session, match, turn, turn.blocks.length),
  ];
}

/** A sign, when someone gets ahead of all the others. @param {Session} session @param {State} before */
export function announceLead(session, before) {
  const [match, earlier] = [session.state.match, before.match];
  if (!match?.turn || earlier?.id !== match.id || !match.settings.together) return;
  const [now, was] = [match, earlier].map((one) =>
    standingsOf(one).filter(({ rank }) => rank === 1),
  );
  const [leaders, former] = [now, was].map((rows) => rows.flatMap(({ players }) => players));
  if (
    leaders.length > 2 ||
    (leaders.length === former.length && leaders.every((id) => former.includes(id)))
  )
    return;
  const names = session.names(leaders);
  toast(tn("%(names)s takes the lead!", "%(names)s take the lead!", leaders.length, { names }));
}

/** @param {Session} session @param {MatchView} match @param {TurnView | null} own Null for a watcher. @param {number} blocks */
export function drawRivals(session, match, own, blocks) {
  const all = rivalsOf(match, own);
  const gap = (/** @type {TableView | ResultView} */ { south }) =>
    Math.abs(match.scores[south] - match.scores[session.state.you]);
  const shown =
    own && all.length > RIVALS_SHOWN ? all.toSorted((a, b) => gap(a) - gap(b)).slice(0, 1) : all;
  return shown.map((rival) => {
    const pair = [rival.south, rival.north];
    const content = [
      pair.map((id) => session.badge(id)),
      h("span", { class: "names" }, session.names(pair)),
      drawProgress(session, rival, blocks),
      // A new element for a new score, so that it is animated.
      h("b", { key: rival.passed }, scoreText(match, rival)),
    ];
    const props = { class: "rival", key: rival.number };
    if (!(session.isHost && "phase" in rival && isHeldUp(session, rival)))
      return h("p", props, content);
    const open = () => openDialog(t("The other tables"), () => drawHeldUpTables(session));
    return button(content, open, props);
  });
}

/** @param {Session} session @param {MatchView} match @param {TurnView} turn @param {MatchView} earlier */
export function announceRivals(session, match, turn, earlier) {
  if (!session.partner || earlier.turn?.number !== turn.number) return;
  for (const rival of rivalsOf(match, turn)) {
    const was = earlier.tables.find(({ number }) => number === rival.number);
    const names = session.names([rival.south, rival.north]);
    if (was && rival.passed > was.passed) {
      if (match.tables.length <= RIVALS_SHOWN + 1) play("rival");
      announce(t("%(names)s have built one!", { names }));
    }
  }
}

/** What a table's pair has, as it is shown beside its rivals'. @param {MatchView} match @param {TableView | ResultView} table */
export function scoreText(match, table) {
  if ("target" in table && table.target) return `${table.passed}/${table.target}`;
  if (match.party_bands_ms.length > 0) return "phase" in table ? "" : `+${table.points}`;
  const isTeam = match.mode.contest && match.teams[0].length > 1;
  return `★ ${isTeam ? match.scores[table.south] : table.points}`;
}

/** The round's other turns, whether or not they have ended. @param {MatchView} match @param {TurnView | null} turn */
function rivalsOf({ tables, turns, round_start }, turn) {
  return [...tables, ...turns]
    .filter(({ number }) => number >= round_start && number !== turn?.number)
    .filter((one) => "phase" in one || isPlayed(one))
    .sort((one, other) => one.number - other.number);
}

/** @param {Session} session @param {TableView | ResultView} rival @param {number} blocks */
function drawProgress(session, rival, blocks) {
  if (!("phase" in rival)) {
    const label = t("Finished, with %(points)s", { points: pointsText(rival.points) });
    return h("span", { role: "img", "aria-label": label }, icon(rival.passed ? "check" : "close"));
  }
  if (isHeldUp(session, rival)) return h("span", { class: "held-up" }, t("stopped"));
  if (rival.phase === "waiting") return h("span", {}, t("not ready"));
  const values = { count: Math.min(rival.placed, blocks), total: blocks };
  return drawPips(values.count, blocks, t("%(count)s of %(total)s blocks placed", values));
}

/** @param {number} full @param {number} all @param {string} label */
export function drawPips(full, all, label) {
  return h(
    "span",
    { class: "pips", role: "img", "aria-label": label },
    Array.from({ length: all }, (_, index) => h("i", { class: index < full && "full" })),
  );
}
