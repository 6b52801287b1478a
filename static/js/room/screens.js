// The room's screens and its masthead, as they follow from the state.

import { BASE } from "../net/http.js";
import { t } from "../ui/i18n.js";
import { button, h, icon } from "../ui/view.js";
import { Connection } from "./connection.js";
import { Finale } from "./finale/finale.js";
import { Lobby } from "./lobby/lobby.js";
import { ClockFace, Score } from "./match/clock.js";
import { MatchScreen } from "./match/match-screen.js";
import { openRoomMenu } from "./menu.js";
import { VoiceBar } from "./voice/controls.js";

/** @import { Room } from "./room.js" */
/** @import { Session } from "./session.js" */

/** @typedef {"door" | "lobby" | "play" | "finale" | "ended"} ScreenName */

const UNKNOWN_PLAYER = 4401;

/** @param {{room: Room, screen: ScreenName}} props */
export function Screens({ room, screen }) {
  const { session } = room;
  const { match, plan } = session.model.state ?? {};
  const banner = h(Connection, { session });
  return [
    screen !== "play" && banner,
    screen === "lobby" && plan && h(Lobby, { room, plan }),
    // It stays on the page, since the table listens to its elements.
    h(
      "div",
      { "data-screen": "play", hidden: screen !== "play" },
      h(MatchScreen, { room, banner: screen === "play" && banner }),
    ),
    screen === "finale" && match && plan && h(Finale, { room, match, plan, key: match.id }),
    screen === "ended" && drawEnded(session),
  ];
}

/** @param {{room: Room}} props */
export function Bar({ room: { session, voice, play } }) {
  const hasState = session.model.state !== null;
  const openMenu = () => hasState && openRoomMenu(session, voice);
  return [
    h("div", { class: "row voice-bar" }, hasState && h(VoiceBar, { session, voice })),
    session.model.state?.revisit ? h("span", {}) : h(ClockFace, { clock: play.clock }),
    h(
      "div",
      { class: "row" },
      !session.model.state?.revisit && h(Score, { session, clock: play.clock }),
      button(icon("menu"), openMenu, { id: "menu", class: "quiet", "aria-label": t("Menu") }),
    ),
  ];
}

/** @param {Session} session */
function drawEnded({ ending: { value: ending } }) {
  const usual =
    ending?.code === UNKNOWN_PLAYER
      ? t("This browser has been signed out, in another tab or from another device.")
      : t("The host has removed you from this room.");
  return h(
    "div",
    { class: "page narrow", "data-screen": "ended" },
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("You can't be in this room")),
      h("p", { id: "ended-reason", role: "alert" }, ending?.reason ?? usual),
      h(
        "p",
        { class: "row wrap" },
        h("a", { class: "button primary", href: "" }, t("Try again")),
        h("a", { class: "button", href: `${BASE}/` }, t("Go to the home page")),
      ),
    ),
  );
}
