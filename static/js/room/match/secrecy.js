// Why a watcher sees an empty table.

import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { drawRivals } from "./race.js";

/** @import { MatchView, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function drawSecrecy(session, match, { placed, blocks }) {
  const hidden = !match.seen_by && !session.isBuilder && session.feature().hiddenTable;
  const { same_cards, open_cards } = match.settings;
  const watchesRace = same_cards && !open_cards && !match.seats.includes(session.state.you);
  if (!(hidden || watchesRace)) return null;
  const values = { count: placed, total: blocks.length };
  return h(
    "div",
    { class: "panel secrecy" },
    h(
      "p",
      {},
      hidden ||
        t("All pairs build the same house, so the tables are hidden until the round is over."),
    ),
    !hidden && drawRivals(session, match, null, blocks.length),
    hidden && blocks.length > 0 && h("b", {}, t("%(count)s of %(total)s blocks placed", values)),
  );
}
