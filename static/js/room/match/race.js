// The other tables of a round, as a builder sees them: who they are, and how far they have got.

import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { announce, toast } from "../../ui/notices.js";
import { play } from "../../ui/sound.js";
import { button, h, icon } from "../../ui/view.js";
import { pointsText } from "../../ui/words.js";
import { drawHeldUpTables, isHeldUp } from "./host-options.js";

/** @import { MatchView, ResultView, TableView, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function drawRace(session, match, turn) {
  return (
    session.partner &&
    turn.kind !== "warm_up" &&
    drawRivals(session, match, turn, turn.blocks.length)
  );
}

/** @param {Session} session @param {MatchView} match @param {TurnView | null} own Null for a watcher. @param {number} blocks */
export function drawRivals(session, match, own, blocks) {
  return rivalsOf(match, own).map((rival) => {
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
      play("rival");
      announce(t("%(names)s have built one!", { names }));
    }
    if (session.isHost && was?.phase !== "paused" && "phase" in rival && rival.phase === "paused")
      toast(t("The table of %(names)s has stopped. Tap their names to help.", { names }));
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
