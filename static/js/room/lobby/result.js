// The last match, in the lobby: who won, and the way back to its finale.

import { t } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { wantFinale } from "../finale/next-steps.js";
import { verdictTitle } from "../match-texts.js";

/** @import { MatchView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {MatchView} match */
export function drawResult(session, match) {
  // A training that was finished before its first card is no match.
  if (match.status === "finished" && match.turns.length === 0) return null;
  return h(
    "section",
    { class: "panel last-match", key: "result" },
    h("h2", {}, verdictTitle(session, match)),
    match.turns.length > 0 && button(t("See the street"), () => wantFinale(match, true)),
  );
}
