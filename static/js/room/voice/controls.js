// Voice on screen: the microphone in the masthead, and the panel with everything else.

import { isForTable, letterOf } from "../../table/keyboard.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { thenSettle } from "../../ui/page.js";
import { button, h, icon } from "../../ui/view.js";
import { isBetweenTurns } from "../match/standings.js";
import { PartnerVoice } from "./partner.js";

/** @import { Session } from "../session.js" */
/** @import { Voice } from "./voice.js" */

/** @param {Voice} voice */
export function listenToMicrophoneKey(voice) {
  addEventListener("keydown", (event) => {
    if (letterOf(event) !== "m" || event.repeat || !voice.joined || !isForTable(event)) return;
    if (voice.pushToTalk) voice.push(true);
    else voice.toggleMute();
  });
  addEventListener("keyup", (event) => letterOf(event) === "m" && voice.push(false));
  addEventListener("blur", () => voice.push(false));
}

/** @param {{session: Session, voice: Voice}} props */
export function VoiceBar({ session, voice }) {
  const { state, partner, turn } = session;
  const speakers = state.players.filter(({ id }) => id !== partner && voice.isSpeaking(id));
  return [
    drawMicrophone(session, voice),
    // At the table this stands beside the partner.
    h("div", { id: "partner-voice" }, isBetweenTurns(turn) && h(PartnerVoice, { session, voice })),
    h(
      "div",
      { id: "speakers", "aria-hidden": "true" },
      speakers.map(({ id }) => h("span", { key: id, title: state.labels[id] }, session.badge(id))),
    ),
  ];
}

/** @param {Session} session @param {Voice} voice */
function drawMicrophone(session, voice) {
  const { players, match, voices, you } = session.state;
  const { joined, pushToTalk, transmitting } = voice;
  const action = pushToTalk ? t("Hold to talk") : voice.muted.value ? t("Unmute") : t("Mute");
  const isAlone = session.isAlone || (match?.seats.length === 1 && players.length === 1);
  const press = () => {
    if (!joined) openVoice(session, voice);
    else if (!pushToTalk) voice.toggleMute();
  };
  return button(icon(joined && !transmitting ? "mic-off" : "mic"), press, {
    id: "microphone",
    class: "quiet",
    hidden: !players.some(({ id }) => id === you) || (isAlone && !joined),
    title: joined ? action : t("Voice"),
    "aria-label": joined ? action : t("Voice"),
    "data-voice": transmitting ? "live" : joined ? "muted" : voices.length > 0 ? "waiting" : "off",
    onpointerdown: (/** @type {PointerEvent} */ { currentTarget, pointerId }) => {
      if (currentTarget instanceof Element) currentTarget.setPointerCapture(pointerId);
      voice.push(true);
    },
    onlostpointercapture: () => voice.push(false),
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  });
}

/** @param {Session} session @param {Voice} voice */
export function openVoice(session, voice) {
  openDialog(t("Voice"), () => h(VoicePanel, { session, voice }));
}

/** @param {{session: Session, voice: Voice}} props */
export function VoicePanel({ session, voice }) {
  const { voices, players, you } = session.state;
  if (!players.some(({ id }) => id === you))
    return h("p", { class: "muted small" }, t("Voice is for the players. You can chat."));
  /** Join and Leave take each other's place. @param {() => unknown} act */
  const once = (act) => thenSettle("div.voice", act);
  return h(
    "div",
    { class: "stack voice", key: "voice" },
    h(
      "div",
      { class: "row wrap" },
      voice.joined
        ? [
            button(
              t("Leave voice"),
              once(() => voice.leave()),
            ),
            !voice.pushToTalk &&
              button([icon("mic-off"), t("Mute")], () => voice.toggleMute(), {
                "aria-pressed": voice.muted.value,
                key: "mute",
              }),
            button(t("Push to talk"), () => voice.togglePushToTalk(), {
              "aria-pressed": String(voice.pushToTalk),
              key: "push",
            }),
          ]
        : button(
            [icon("mic"), t("Join voice")],
            once(() => voice.join()),
          ),
      voice.joining && h("span", { class: "muted small" }, t("Waiting for the microphone…")),
    ),
    voices.length > 0 &&
      h(
        "ul",
        { class: "row wrap plain-list", "aria-label": t("In voice") },
        voices.map((voicer) =>
          h(
            "li",
            {
              class: `voicer ${voice.isSpeaking(voicer.player) ? "speaking" : ""}`,
              key: voicer.player,
              "data-path": voice.pathTo(voicer),
            },
            icon(voicer.muted ? "mic-off" : voice.isSpeaking(voicer.player) ? "sound" : "mic"),
            session.name(voicer.player),
            voice.pathTo(voicer) === "connecting" && h("small", {}, t("connecting…")),
          ),
        ),
      ),
    voice.joined &&
      voice.pushToTalk &&
      h(
        "p",
        { class: "muted small" },
        t("Hold the microphone at the top, or the M key, while you speak."),
      ),
    h(
      "div",
      { role: "alert", key: "problems", class: "problems" },
      voice.problem.value &&
        h(
          "p",
          { class: "note" },
          `${voice.problem.value} ${t("You can still play, with call-outs or an ordinary call.")}`,
        ),
      voice.warnings.map((warning) => h("p", { class: "note" }, warning)),
    ),
  );
}
