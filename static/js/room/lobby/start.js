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
  const { host, players, eager } = session.state;
  if (!session.isHost) {
    return h(
      "p",
      { class: "note start" },
      t("Waiting for %(name)s to start the match.", { name: session.name(host) }),
    );
  }
  const away = players.filter(({ online }) => !online).map(({ id }) => id);
  const benchAway = () =>
    away.map((player) => session.send({ type: "set_role", player, role: "watcher" }));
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
      "aria-describedby": obstacle && "obstacle",
    }),
    eager.length > 0 && h("p", { class: "small eager", role: "status" }, eagerText(session)),
  );
}

/** @param {Session} session */
function eagerText(session) {
  const { eager } = session.state;
  const names = session.names(eager);
  return tn("%(names)s wants to play again.", "%(names)s want to play again.", eager.length, {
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
