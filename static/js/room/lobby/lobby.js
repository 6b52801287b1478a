// The room between matches.

import { useSignal } from "@preact/signals";
import { BASE } from "../../net/http.js";
import { t } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { matchSummary } from "../match-texts.js";
import { drawPeople } from "../people.js";
import { ROOM } from "../session.js";
import { Chat } from "../talk/chat.js";
import { VoicePanel } from "../voice/controls.js";
import { getPlayerBack } from "../way-back.js";
import { useGreetings } from "./arrivals.js";
import { drawInvitation } from "./invitation.js";
import { drawOffers } from "./offers.js";
import { drawResult } from "./result.js";
import { drawSettings } from "./settings.js";
import { drawStart } from "./start.js";

/** @import { PlanView } from "../../types/socket.js" */
/** @import { Child } from "../../ui/view.js" */
/** @import { Room } from "../room.js" */
/** @import { Session } from "../session.js" */

// Playing through it would take the sound from a call in another app.
const HAS_SILENT_SWITCH = navigator.userAgent.includes("iPhone");

/** @param {{room: Room, plan: PlanView}} props */
export function Lobby({ room, plan }) {
  const { session } = room;
  const { match, players, awaits_friend } = session.state;
  const showsAll = useSignal(false);
  useGreetings(session);
  const isOnlyInviting = awaits_friend && session.isHost && players.length < 2 && !showsAll.value;
  const showAll = () => {
    showsAll.value = true;
  };
  return h(
    "div",
    { class: "page lobby", "data-screen": "lobby" },
    isOnlyInviting
      ? drawOnlyInvitation(session, plan, showAll)
      : [
          session.features.map((feature) => feature.drawInLobby?.(session, plan)),
          match && drawResult(session, match),
          drawCompany(session),
          drawNextMatch(room, plan),
        ],
  );
}

/** @param {string} key @param {string} title @param {...Child} content */
function panel(key, title, ...content) {
  return h("section", { class: `panel stack ${key}`, key }, h("h2", {}, title), content);
}

/** @param {Session} session */
function drawCompany(session) {
  const { match, players } = session.state;
  const alone = players.length < 2;
  const invitesFirst = alone || (match && players.filter(({ online }) => online).length < 2);
  const title = alone ? t("Invite a friend") : t("Invite more friends");
  const panels = [
    panel("who", t("Players"), drawPeople(session)),
    panel("invite", title, drawInvitation(), drawBigScreen(session)),
  ];
  return h("div", { class: "stack" }, invitesFirst ? panels.reverse() : panels);
}

/** @param {Room} room @param {PlanView} plan */
function drawNextMatch({ session, talk, voice }, plan) {
  const { match, settings, players } = session.state;
  const own = session.feature(plan.mode.name).drawPlan?.(session, plan);
  const learn = { href: `${BASE}/learn`, target: "_blank" };
  const isRematch = match && !plan.mode.for_one_or_two;
  return h(
    "div",
    { class: "stack" },
    panel(
      "next",
      own ? plan.mode.title : match ? t("The next match") : t("The match"),
      own ?? [drawOffers(session, plan), h("p", { class: "summary" }, planText(session, plan))],
      drawStart(session, plan, isRematch ? t("Play again") : t("Start the match")),
      !session.isHost && players.some(({ id }) => id === session.state.you) && drawNudge(session),
      session.isHost && !own && drawSettings(session, plan),
      h("p", { class: "small" }, h("a", learn, t("New to La Boca? Learn it in a minute."))),
      button(t("I've played here before"), () => getPlayerBack(session), { class: "quiet" }),
    ),
    players.length > 1 &&
      panel(
        "talking",
        t("Talk"),
        settings.together &&
          h(
            "p",
            { class: "note" },
            t("With the voice here, each pair hears only itself while it builds."),
          ),
        h(VoicePanel, { session, voice }),
        HAS_SILENT_SWITCH &&
          h(
            "p",
            { class: "muted small" },
            t("An iPhone on silent makes no sound when it is your turn."),
          ),
        h(Chat, { session, talk }),
      ),
  );
}

/** @param {Session} session @param {PlanView} plan @param {() => void} showAll */
function drawOnlyInvitation(session, plan, showAll) {
  return h(
    "div",
    { class: "only" },
    panel(
      "invite",
      t("Invite a friend"),
      h("p", {}, h("b", {}, plan.mode.title), " · ", planText(session, plan)),
      h("p", { class: "note" }, t("It starts as soon as your friend opens this link.")),
      drawInvitation(),
      button(t("More settings"), showAll, { class: "quiet" }),
    ),
  );
}

/** @param {Session} session @param {PlanView} plan */
function planText(session, plan) {
  const own = session.feature(plan.mode.name).planText?.(session, plan);
  return own ?? matchSummary(plan.mode, session.state.settings);
}

/** A host who leaves this unanswered for a minute hands over. @param {Session} session */
function drawNudge(session) {
  const hasAsked = session.state.eager.includes(session.state.you);
  const content = [hasAsked && icon("check"), t("Let's start!")];
  return button(content, () => session.send({ type: "play" }), { "aria-disabled": hasAsked });
}

/** @param {Session} session */
function drawBigScreen(session) {
  const { hides_code } = session.state;
  const link = { class: "button", href: `${BASE}/r/${ROOM.code}/screen`, target: "_blank" };
  const toggle = () => session.send({ type: "hide_code", hidden: !hides_code });
  return h(
    "div",
    { class: "row wrap" },
    h("a", link, t("Big screen")),
    session.isHost &&
      button(t("Hide its code"), toggle, { class: "quiet", "aria-pressed": hides_code }),
  );
}
