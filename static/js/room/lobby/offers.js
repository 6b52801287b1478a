// The one decision of the lobby: which of the formats that suit the people present.

import { t } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { chooseOffer, chosenOffer } from "./configure.js";

/** @import { OfferView, PlanView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** The host sees them all, and the others the one that is chosen. @param {Session} session @param {PlanView} plan */
export function drawOffers(session, { offers, mode, modes, minutes, obstacle, format }) {
  const chosen = chosenOffer(session, offers);
  /** @param {OfferView} offer */
  const asItStands = (offer) =>
    offer === chosen && format?.minutes ? { ...offer, minutes } : offer;
  const hint = mode.for_one_or_two && modes.find(({ name }) => name === mode.name)?.hint;
  const own = hint
    ? { title: mode.title, hint }
    : { title: mode.title, hint: t("with the host's own settings"), minutes };
  const shown = session.isHost ? (chosen ? null : own) : chosen ? asItStands(chosen) : own;
  return h(
    "div",
    { class: "offers", role: "group", "aria-label": t("Format") },
    session.isHost &&
      offers.map((offer) =>
        button(describe(asItStands(offer)), () => chooseOffer(session, offer), {
          class: "offer",
          "aria-pressed": String(offer === chosen),
          key: offer.name,
        }),
      ),
    shown && !(shown === own && obstacle) && h("p", { class: "offer chosen" }, describe(shown)),
  );
}

/** @param {{title: string, hint: string, minutes?: number | null}} offer */
function describe({ title, hint, minutes }) {
  return [
    h("b", {}, title),
    minutes !== undefined &&
      h("span", {}, minutes ? t("up to %(count)s min", { count: minutes }) : t("no set end")),
    h("small", {}, hint),
  ];
}
