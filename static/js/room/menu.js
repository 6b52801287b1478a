// The room's menu.

import { BASE } from "../net/http.js";
import { openHelp } from "../table/help.js";
import { menuItem, openDialog } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { isMuted, toggleMute } from "../ui/sound.js";
import { button, h, holding, icon } from "../ui/view.js";
import { drawInvitation } from "./lobby/invitation.js";
import { confirmEnd, confirmFinish, drawHeldUpTables } from "./match/host-options.js";
import { latestReveal, revealFigure } from "./match/reveal.js";
import { scoreSheet } from "./match/score-sheet.js";
import { confirmLeave, drawPeople } from "./people.js";
import { ROOM } from "./session.js";
import { openVoice } from "./voice/controls.js";
import { getPlayerBack } from "./way-back.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session @param {import("./voice/voice.js").Voice} voice */
export function openRoomMenu(session, voice) {
  openDialog(t("Menu"), () => {
    const match = session.state.match?.status === "playing" ? session.state.match : null;
    return [
      h(
        "div",
        { class: "menu" },
        button(
          [
            icon(isMuted() ? "muted" : "sound"),
            isMuted() ? t("Turn sound on") : t("Turn sound off"),
          ],
          toggleMute,
          { class: "menu-item" },
        ),
        !session.isAlone && menuItem([icon("mic"), t("Voice")], () => openVoice(session, voice)),
        menuItem([icon("help"), t("Controls")], () => openHelp(session)),
        match && [
          !session.isAlone && menuItem(t("Score sheet"), () => openScores(session)),
          menuItem(t("People"), () => openDialog(t("People"), () => drawPeople(session))),
          menuItem(t("Invite"), () => openDialog(t("Invite"), () => drawInvitation())),
        ],
        h("a", { class: "menu-item", href: `${BASE}/rules`, target: "_blank" }, t("Rules")),
        "owner" in document.body.dataset &&
          h("a", { class: "menu-item", href: `${BASE}/owner`, target: "_blank" }, t("Your server")),
        match?.mode.contest &&
          session.isHost &&
          !match.is_ending &&
          menuItem(t("End after this round"), () => confirmEnd(session)),
        h(
          "a",
          { class: "menu-item", href: `${BASE}/r/${ROOM.code}/screen`, target: "_blank" },
          t("Big screen"),
        ),
        match && session.isHost && menuItem(match.mode.finish, () => confirmFinish(session, match)),
        menuItem(t("I've played here before"), () => getPlayerBack(session)),
        menuItem(t("Leave the room"), () => confirmLeave(session)),
      ),
      holding("div", {}, () => [find("footer .languages").cloneNode(true)]),
    ];
  });
}

/** @param {Session} session */
function openScores(session) {
  openDialog(t("Score sheet"), () => {
    const { match } = session.state;
    if (!match) return null;
    const reveal = latestReveal(session, match);
    return [
      scoreSheet(session, match),
      reveal && revealFigure(session, reveal),
      session.isHost && drawHeldUpTables(session),
    ];
  });
}
