// Who sees a finale, and the ways on from it.

import { BASE } from "../../net/http.js";
import { t } from "../../ui/i18n.js";
import { recallInTab, rememberInTab } from "../../ui/preferences.js";
import { button, h, icon } from "../../ui/view.js";
import { drawStart } from "../lobby/start.js";
import { tookPart } from "../match/standings.js";

/** @import { MatchView, PlanView, Settings, State } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** It is for those who played or saw the match end, until they go on to the lobby. @param {State} state */
export function isFinaleDue({ match, you }) {
  if (!match?.turns.length || match.status === "playing") return false;
  const wish = recallInTab(`finale.${match.id}`);
  return wish ? wish === "yes" : tookPart(match, you);
}

/** @param {MatchView} match @param {boolean} isWanted */
export function wantFinale({ id }, isWanted) {
  rememberInTab(`finale.${id}`, isWanted ? "yes" : "no");
}

/**
 * The main button. Only the host can start, so a guest says that they are in.
 * @param {Session} session @param {PlanView} plan @param {string} label @param {Settings} [settings]
 */
export function drawAgain(session, plan, label, settings) {
  if (session.isHost) return drawStart(session, plan, label, settings);
  const { eager, you, players } = session.state;
  if (!players.some(({ id }) => id === you)) {
    const sit = () => session.send({ type: "set_role", player: you, role: "player" });
    return (
      players.length < plan.mode.seats &&
      button(t("Play in the next match"), sit, { class: "primary big" })
    );
  }
  const hasAsked = eager.includes(you);
  const content = hasAsked ? [icon("check"), t("You asked for another")] : t("Let's play again!");
  const ask = () => session.send({ type: "play" });
  return button(content, ask, { class: "primary big", "aria-disabled": hasAsked });
}

/** @param {MatchView} match */
export function drawToLobby(match) {
  return button(t("Back to the lobby"), () => wantFinale(match, false));
}

/** @param {Session} session @param {MatchView} match */
export function drawLinks(session, match) {
  /** @param {string} path @param {string} text */
  const link = (path, text) => h("a", { href: BASE + path, target: "_blank" }, text);
  return h(
    "p",
    { class: "row wrap small links" },
    tookPart(match, session.state.you) && link(`/matches/${match.id}`, t("Replay and details")),
  );
}
