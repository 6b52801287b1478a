// The button that starts a match, and the ways round what keeps it from starting.

import { t, tn } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { addBot } from "../bot-pace.js";
import { chooseOffer, configure } from "./configure.js";

/** @import { PlanView, Settings } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {PlanView} plan @param {string} label @param {Settings} [settings] */
export function drawStart(session, plan, label, settings) {
  const { obstacle } = plan;
  const { host, players, eager, match } = session.state;
  const lineUp = match && !obstacle && !settings && lineUpText(session, plan);
  if (!session.isHost) {
    return h(
      "p",
      { class: "note start" },
      t("Waiting for %(name)s to start the match.", { name: session.name(host) }),
    );
  }
  const away = players.map(({ id }) => id).filter((id) => session.isMissing(id));
  const benchAway = () =>
    away.map((player) => session.send({ type: "set_role", player, role: "waiting" }));
  return h(
    "div",
    { class: "stack start" },
    obstacle && h("p", { class: "note", id: "obstacle" }, obstacle.message),
    obstacle && drawRemedy(session, plan),
    away.length > 0 &&
      button(t("Play without %(names)s", { names: session.names(away) }), benchAway),
    button(label, () => session.send({ type: "play", settings }), {
      class: "primary big",
      key: "start",
      disabled: obstacle !== null,
      "aria-describedby": obstacle ? "obstacle" : lineUp && "line-up",
    }),
    lineUp && h("p", { class: "small", id: "line-up" }, lineUp),
    isMixed(session) &&
      button(t("Keep the same pairs"), () =>
        session.send({ type: "reorder", order: match?.seats ?? [] }),
      ),
    eager.length > 0 && h("p", { class: "small eager", role: "status" }, eagerText(session)),
  );
}

/** @param {Session} session */
function eagerText(session) {
  const { eager } = session.state;
  const names = session.names(eager);
  return !session.state.match
    ? t("Ready to start: %(names)s", { names })
    : tn("%(names)s wants to play again.", "%(names)s want to play again.", eager.length, {
        names,
      });
}

/** One press that makes the settings fit the people. @param {Session} session @param {PlanView} plan */
function drawRemedy(session, { obstacle, offers: [best] }) {
  const { players, match } = session.state;
  if (obstacle?.code === "no_calls")
    return button(t("Allow three calls"), () => configure(session, { calls: "few" }));
  // Before the first match, the list of players has that button.
  if (players.length < 2) return match && button(t("Play with a bot"), () => addBot(session));
  return button(t("Switch to %(mode)s", { mode: best.title }), () => chooseOffer(session, best));
}

/** What a rematch is, and with whom. @param {Session} session @param {PlanView} plan */
function lineUpText(session, { mode, teams }) {
  const ids = session.state.players.map(({ id }) => id);
  if (mode.for_one_or_two) return null;
  const sides = teams.map((team) => session.names(team.map((seat) => ids[seat])));
  const who =
    ids.length > 6
      ? t("%(count)s players", { count: ids.length })
      : teams[0].length > 1
        ? sides.join(" · ")
        : session.names(ids);
  return `${mode.title}: ${who}`;
}

/** Whether the last match's players would race in other pairs. @param {Session} session */
function isMixed({ state: { players, match, plan } }) {
  const ids = players.map(({ id }) => id);
  const isSameGroup = match && String(ids.toSorted()) === String(match.seats.toSorted());
  const hasPairs = plan && plan.teams.length > 1 && plan.teams[0].length > 1;
  return isSameGroup && hasPairs && String(ids) !== String(match.seats);
}
