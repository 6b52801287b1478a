// Rush in a room: its houses against the best so far, and one more go.

import { drawAgain } from "../../room/finale/next-steps.js";
import { openShare } from "../../room/finale/share.js";
import { addressesOf } from "../../room/houses.js";
import { housesIn } from "../../room/match/standings.js";
import { housesText } from "../../room/match-texts.js";
import { t } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";

/** @import { Feature } from "../../room/feature.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { MatchView, PlanView, TurnView } from "../../types/socket.js" */

/** @type {Feature} */
export const rush = {
  skipCost: "−15 s",
  leavesOut: ["give_up"],
  drawGoal,
  isWon: ({ turns }) => housesIn(turns) > 0,
  useEnding,
};

/** @param {Session} session @param {MatchView} _ @param {TurnView} turn */
function drawGoal({ state: { record } }, _, { passed }) {
  const isAhead = record !== null && passed > record.points;
  return h(
    "p",
    { class: `goal ${isAhead ? "beaten" : ""}` },
    h("b", {}, housesText(passed)),
    record &&
      h("span", {}, isAhead ? t("A new best!") : t("Best: %(count)s", { count: record.points })),
  );
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan */
function useEnding(session, match, plan) {
  const { record } = session.state;
  const count = housesIn(match.turns);
  const title =
    count > 0 ? t("Rush: %(houses)s", { houses: housesText(count) }) : match.mode.finished;
  const subtitle = verdictOf(session, match, count);
  const share = () =>
    openShare([{ name: title, title, subtitle, addresses: addressesOf(session, match.turns) }]);
  return {
    title,
    subtitle,
    steps: [
      drawAgain(
        session,
        plan,
        t("Play again"),
        session.state.settings.rules === "rush" ? undefined : { rules: "rush" },
      ),
      count > 0 && button([icon("share"), t("Share the street")], share),
    ],
    panel: record && [
      h("h3", {}, t("The best of %(names)s", { names: session.names(match.seats) })),
      h("p", { class: "big-figure" }, housesText(record.points)),
    ],
  };
}

/** @param {Session} session @param {MatchView} match @param {number} count */
function verdictOf({ state: { record, new_records } }, match, count) {
  if (count === 0) return t("No house yet, but the plot is ready.");
  const beaten = new_records.find(({ measure }) => measure === "most_objectives");
  if (beaten?.previous_points === count) return t("A new record: as many as before, and quicker!");
  if (beaten)
    return t("A new record! The old one was %(count)s.", { count: beaten.previous_points });
  if (!record || record.match === match.id) return t("That is the record to beat from now on.");
  return t("%(count)s more would have been a record.", { count: record.points - count + 1 });
}
