// Why a watcher sees an empty table.

import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { drawRivals } from "./race.js";

/** @import { MatchView, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function drawSecrecy(session, match, { placed, blocks }) {
  const isOneTry = session.feature().hasOneTry && !match.seen_by && !session.isBuilder;
  const { same_cards, open_cards } = match.settings;
  const watchesRace = same_cards && !open_cards && !match.seats.includes(session.state.you);
  if (!(isOneTry || watchesRace)) return null;
  const values = { count: placed, total: blocks.length };
  return h(
    "div",
    { class: "panel secrecy" },
    h(
      "p",
      {},
      isOneTry
        ? t("The table is hidden, so that the daily card is still new when you try it.")
        : t("All pairs build the same house, so the tables are hidden until the round is over."),
    ),
    !isOneTry && drawRivals(session, match, null, blocks.length),
    isOneTry && blocks.length > 0 && h("b", {}, t("%(count)s of %(total)s blocks placed", values)),
  );
}
