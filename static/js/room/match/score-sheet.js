// The score sheet: the standings in order, each with its street and the sum that makes its total.

import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { preciseTime } from "../../ui/words.js";
import { drawStreet } from "../houses.js";
import { housesIn, isPlayed, nearest, standingsOf, turnsOf } from "./standings.js";

/** @import { MatchView, ResultView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** In an endless training, the turns before these are added up. */
const TERMS_SHOWN = 12;

/** @param {Session} session @param {MatchView} match */
export function scoreSheet(session, match, { isBrief = false } = {}) {
  const rows = standingsOf(match);
  const isRanked = rows.length > 1 && rows.some(({ total }) => total > 0);
  return h(
    "ol",
    { class: "score-sheet plain-list", "aria-label": t("Score sheet") },
    (isBrief ? nearest(rows, session.state.you) : rows).map(({ team, players, total, rank }) => {
      const turns = turnsOf(match, team);
      const isMine = rows.length > 1 && players.includes(session.state.you);
      return h(
        "li",
        { class: isMine && "mine", key: String(team) },
        isRanked && h("span", { class: "rank" }, rank),
        h(
          "span",
          { class: "team" },
          players.map((id) =>
            h("span", { class: "who" }, session.badge(id), h("b", {}, session.name(id))),
          ),
          h("span", { class: "sum" }, sumText(turns, match.medians[match.seats[team[0]]])),
        ),
        h("b", { class: "total" }, total),
        timedTurns(match, team).map((text) => h("span", { class: "timed" }, text)),
        housesIn(turns) > 0 && drawStreet(session, turns),
      );
    }),
    Object.values(match.medians).some(Boolean) &&
      !isBrief &&
      h(
        "li",
        { class: "footnote muted small" },
        t("In brackets: the median of each round sat out."),
      ),
  );
}

/** Like "3 + 0 + (2) =", with rounds sat out in brackets. @param {ReturnType<typeof turnsOf>} turns */
function sumText(turns, satOut = 0) {
  const terms = turns
    .filter(
      (turn) => turn.kind === "regular" && ("ending" in turn ? isPlayed(turn) : turn.points > 0),
    )
    .map(({ points }) => points);
  if (terms.length > TERMS_SHOWN)
    terms.unshift(terms.splice(0, terms.length - TERMS_SHOWN + 1).reduce((a, b) => a + b));
  const all = [...terms, ...(satOut ? [`(${satOut})`] : [])];
  return (all.length > 1 || satOut > 0) && `${all.join(" + ")} =`;
}

/** Turns against the clock, where time is what counts. @param {MatchView} match @param {number[]} team */
function timedTurns({ turns, settings: { target } }, [seat]) {
  /** @param {ResultView} turn */
  const text = ({ passed, last_pass_ms }) =>
    passed === target
      ? preciseTime(last_pass_ms)
      : t("%(count)s in %(time)s", { count: passed, time: preciseTime(last_pass_ms) });
  const own = turns.filter(({ seats, kind }) => seats.includes(seat) && kind !== "warm_up");
  if (target) return own.length > 0 ? [own.slice(-TERMS_SHOWN).map(text).join(" · ")] : [];
  return own
    .filter(({ kind }) => kind === "tiebreak")
    .map((turn) => `${t("Tie-break")}: ${text(turn)}`);
}
