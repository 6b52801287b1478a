// Whether the partner is in voice, muted or speaking, in the masthead at the table.

import { t } from "../../ui/i18n.js";
import { h, icon } from "../../ui/view.js";

/** @import { Session } from "../session.js" */
/** @import { Voice } from "./voice.js" */

/** Nothing for a bot, or in a room where nobody uses voice. @param {{session: Session, voice: Voice}} props */
export function PartnerVoice({ session, voice }) {
  const { partner, state } = session;
  if (!partner || session.paceOf(partner) || state.voices.length === 0) return null;
  const [status, picture, text] = describe(session, voice, partner);
  return h(
    "span",
    { class: "partner-voice", "data-status": status, role: "img", "aria-label": text, title: text },
    session.badge(partner),
    icon(picture),
    h("span", { class: "words" }, text),
  );
}

/** @param {Session} session @param {Voice} voice @param {string} partner */
function describe(session, voice, partner) {
  const voicer = session.state.voices.find(({ player }) => player === partner);
  const values = { name: session.name(partner) };
  if (!voicer) return ["out", "muted", t("%(name)s is not in voice", values)];
  if (voicer.muted) return ["muted", "mic-off", t("%(name)s is muted", values)];
  const path = voice.pathTo(voicer);
  if (path === "unreachable") return [path, "muted", t("Voice can't reach %(name)s", values)];
  if (path === "connecting") return [path, "more", t("Connecting to %(name)s…", values)];
  return voice.isSpeaking(partner)
    ? ["speaking", "sound", t("%(name)s is speaking", values)]
    : ["in", "mic", t("%(name)s is in voice", values)];
}
