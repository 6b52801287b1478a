// The ways on from a finale.

import { BASE } from "../../net/http.js";
import { button, find, h, icon } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { drawStart } from "../lobby/start.js";
import { tookPart } from "../match/standings.js";
import { isForOneOrTwo } from "../modes.js";
import { beReadyAfter, startMatch } from "../starting.js";
import { wantFinale } from "./late-parts.js";

/** @import { MatchView, PlanView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** The match after which this guest has asked for another. */
let askedAfter = "";

/**
 * The main button. Only the host can start, so a guest says that they are in.
 * @param {Session} session @param {MatchView} match @param {PlanView} plan @param {string} label
 * @param {() => Promise<unknown>} [prepare]
 */
export function drawAgain(session, match, plan, label, prepare) {
  if (session.isHost) return drawStart(session, plan, label, () => playOn(session, match, prepare));
  const hasAsked = askedAfter === match.id;
  const ask = async () => {
    if (askedAfter === match.id) return;
    askedAfter = match.id;
    beReadyAfter(match);
    if (!(await session.send({ type: "chat", text: t("Let's play again!") }))) askedAfter = "";
    session.redraw();
  };
  const content = hasAsked ? [icon("check"), t("You asked for another")] : t("Let's play again!");
  return button(content, ask, { class: "primary big", "aria-disabled": String(hasAsked) });
}

/** @param {Session} session @param {MatchView} match @param {() => Promise<unknown>} [prepare] */
export function playOn(session, match, prepare) {
  beReadyAfter(match);
  return startMatch(session, prepare);
}

/** @param {Session} session @param {MatchView} match */
export function drawToLobby(session, match) {
  return button(t("Back to the lobby"), () => {
    wantFinale(match, false);
    session.redraw();
  });
}

/** @param {Session} session @param {MatchView} match */
export function drawLinks(session, match) {
  /** @param {string} path @param {string} text */
  const link = (path, text) => h("a", { href: BASE + path, target: "_blank" }, text);
  return h(
    "p",
    { class: "row wrap small links" },
    tookPart(match, session.state.you) && link(`/matches/${match.id}`, t("Replay and details")),
    match.mode.ranked &&
      !isForOneOrTwo(match.mode) &&
      link(`/r/${find("#room").dataset.code}/standings`, t("The room's standings")),
  );
}
