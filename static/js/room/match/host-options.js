// What the host can do about a match that is held up.

import { confirmFirst } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { addBot } from "../bot-pace.js";
import { substituteText } from "../match-texts.js";

/** @import { MatchView, TableView, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {MatchView} match */
export function confirmFinish(session, match) {
  confirmFirst(match.mode.finish, costOfFinishing(session, match), () =>
    session.send({ type: "finish" }),
  );
}

/** @param {Session} session */
export function confirmEnd(session) {
  const cost = t("The match ends as soon as all have built equally often, and the leaders win.");
  confirmFirst(t("End after this round"), cost, () => session.send({ type: "end_after_round" }));
}

/** @param {Session} session @param {MatchView} match */
function costOfFinishing(session, match) {
  if (match.mode.contest) return t("The match ends now for everyone, without a winner.");
  return session.feature().costOfEnding?.(match) ?? t("Your rounds and points are kept.");
}

/** The host's choices when play is held up. @param {Session} session @param {MatchView} match @param {TurnView} turn */
export function hostOptions(session, match, turn) {
  const absent = [turn.south, turn.north].some((id) => session.isMissing(id));
  const isStopped = absent || turn.phase === "paused";
  const { contest, finish, substitutes } = match.mode;
  return h(
    "div",
    { class: "row wrap" },
    isStopped && substitutes && unblockButtons(session, turn, false),
    contest &&
      !match.is_ending &&
      match.round > 1 &&
      turn.kind === "regular" &&
      button(t("End after this round"), () => confirmEnd(session), { class: "quiet" }),
    (absent || (isStopped && !substitutes) || !(contest || match.scheduled_turns)) &&
      button(finish, () =>
        !contest && turn.phase === "waiting"
          ? session.send({ type: "finish" })
          : confirmFinish(session, match),
      ),
  );
}

/** Buttons that get a held-up table moving again. @param {Session} session @param {TableView} turn */
function unblockButtons(session, turn, offersBot = true) {
  const absent = [turn.south, turn.north].filter((id) => session.isMissing(id));
  const endTurn = () =>
    confirmFirst(
      t("End their round"),
      t("%(names)s keep the points that they have, and the match goes on.", {
        names: session.names([turn.south, turn.north]),
      }),
      () => session.send({ type: "end_turn", turn: turn.number }),
    );
  return [
    ...absent.flatMap((player) => [
      ...session.state.watchers
        .slice(0, 6)
        .map(({ id: substitute }) =>
          button(substituteText(session, substitute, player), () =>
            session.send({ type: "substitute", player, substitute }),
          ),
        ),
      (offersBot || session.state.match?.deals_in) &&
        session.state.settings.calls !== "none" &&
        button(t("A bot plays for %(name)s", { name: session.name(player) }), () =>
          addBot(session, player),
        ),
    ]),
    button(t("End their round"), endTurn),
  ];
}

/** Whether a table can't go on by itself. @param {Session} session @param {TableView} table */
export function isHeldUp(session, { phase, south, north }) {
  const isAnyoneAway = session.isMissing(south) || session.isMissing(north);
  return phase === "paused" || (phase === "waiting" && isAnyoneAway);
}

/** The host's choices for each table that is not building. @param {Session} session */
export function drawHeldUpTables(session) {
  const tables = session.state.match?.tables ?? [];
  const idle = tables.filter(({ phase }) => phase === "waiting" || phase === "paused");
  if (idle.length === 0) return h("p", { class: "muted" }, t("Every table is building."));
  return idle.map((table) => [
    h("h3", {}, t("Not building: %(names)s", { names: session.names([table.south, table.north]) })),
    h("div", { class: "row wrap" }, unblockButtons(session, table)),
  ]);
}
