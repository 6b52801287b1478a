// The room between matches.

import { dayText } from "../../daily/today.js";
import { BASE } from "../../net/http.js";
import { PAGE_SETTINGS } from "../../net/new-room.js";
import { button, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { matchSummary, stageTitle } from "../match-texts.js";
import { isForOneOrTwo } from "../modes.js";
import { drawPeople } from "../people.js";
import { forgetHash } from "../starting.js";
import { getPlayerBack } from "../way-back.js";
import { greetArrivals } from "./arrivals.js";
import { configure } from "./configure.js";
import { drawInvitation } from "./invitation.js";
import { drawOffers } from "./offers.js";
import { catchUp } from "./one-or-two.js";
import { drawResult } from "./result.js";
import { drawSettings } from "./settings.js";
import { drawStart } from "./start.js";

/** @import { PlanView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {PlanView} plan @param {Element[]} talking Voice and chat. */
export function drawLobby(session, plan, talking) {
  const { match, settings, players, practice } = session.state;
  greetArrivals(session);
  if (location.hash === "#again") {
    forgetHash();
    queueMicrotask(() => catchUp(session, plan));
  }
  const alone = players.length < 2;
  const invitesFirst = alone || (match && players.filter(({ online }) => online).length < 2);
  /** @param {string} key @param {string} title @param {...import("../../ui/dom.js").Child} content */
  const panel = (key, title, ...content) =>
    h("section", { class: `panel stack ${key}`, "data-key": key }, h("h2", {}, title), ...content);
  const invite = panel(
    "invite",
    alone ? t("Invite a friend") : t("Invite more friends"),
    drawInvitation(session),
  );
  if (location.hash === "#friend" && session.isHost && alone && !match)
    return h(
      "div",
      { class: "only" },
      panel("invite", t("Invite a friend"), ...drawOnlyInvitation(session, plan)),
    );
  return [
    match && drawResult(session, match),
    h(
      "div",
      { class: "stack", "data-key": "people" },
      invitesFirst && invite,
      panel("who", t("Players"), ...drawPeople(session)),
      !invitesFirst && invite,
    ),
    h(
      "div",
      { class: "stack", "data-key": "match" },
      panel(
        "next",
        practice ? plan.mode.title : match ? t("The next match") : t("The match"),
        ...(practice
          ? drawPractice(session, plan)
          : [drawOffers(session, plan), h("p", { class: "summary" }, planText(session, plan))]),
        drawStart(
          session,
          plan,
          match && !isForOneOrTwo(plan.mode) ? t("Play again") : t("Start the match"),
        ),
        session.isHost && !practice && drawSettings(session, plan),
        h(
          "p",
          { class: "small" },
          h(
            "a",
            { href: `${BASE}/learn`, target: "_blank" },
            t("New to La Boca? Learn it in a minute."),
          ),
        ),
        drawWayBack(session),
      ),
      !alone &&
        panel(
          "talking",
          t("Talk"),
          settings.together &&
            h(
              "p",
              { class: "note" },
              t("With the voice here, each pair hears only itself while it builds."),
            ),
          talking,
        ),
    ),
  ];
}

/** @param {Session} session @param {PlanView} plan */
function drawOnlyInvitation(session, plan) {
  const showRest = () => {
    forgetHash();
    session.redraw();
  };
  return [
    isForOneOrTwo(plan.mode) && [
      h("p", {}, h("b", {}, plan.mode.title), " · ", planText(session, plan)),
      h("p", { class: "note" }, t("It starts as soon as your friend opens this link.")),
    ],
    drawInvitation(session),
    button(t("More settings"), showRest, { class: "quiet" }),
  ];
}

/** @param {Session} session @param {PlanView} plan */
function planText({ state: { settings } }, { mode, stage }) {
  if (stage) return stageTitle(stage);
  return settings.day ? dayText(settings.day) : matchSummary(mode, settings);
}

/** @param {Session} session */
function drawWayBack(session) {
  const props = { class: "quiet", "data-key": "claim" };
  return button(t("I've played here before"), () => getPlayerBack(session), props);
}

/** @param {Session} session @param {PlanView} plan */
function drawPractice(session, plan) {
  const order = session.state.players.map(({ id }) => id).reverse();
  return [
    h("p", {}, plan.mode.briefing),
    session.isHost &&
      h(
        "div",
        { class: "row wrap" },
        order.length === 2 &&
          button(t("Swap sides"), () => session.send({ type: "reorder", order })),
        button(t("Play new cards instead"), () =>
          configure(session, PAGE_SETTINGS, { offer: plan.offers[0].name }),
        ),
      ),
  ];
}
