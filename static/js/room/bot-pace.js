// Seating a bot, and how it plays.

import { t } from "../ui/i18n.js";
import { button, h } from "../ui/view.js";

/** @import { BotPace, Manner } from "../types/socket.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<BotPace, string>} */
export const PACES = { patient: t("patient"), steady: t("steady"), quick: t("quick") };

/** @type {Record<Manner, string>} */
const MANNERS = { share: t("builds its half"), all: t("builds it all") };

/** @param {Session} session @param {string} [replaces] */
export function addBot(session, replaces) {
  return session.send({ type: "add_bot", replaces });
}

/** @param {Session} session @param {string} player */
export function drawPaces(session, player) {
  const bot = session.state.players.find(({ id }) => id === player);
  if (!bot?.bot) return null;
  const now = { pace: bot.bot, builds: bot.builds };
  /** @param {"pace" | "builds"} name @param {Record<string, string>} labels */
  const choices = (name, labels) =>
    h(
      "div",
      { class: "choices" },
      Object.entries(labels).map(([value, label]) =>
        button(label, () => session.send({ type: "set_pace", player, ...now, [name]: value }), {
          "aria-pressed": String(value === now[name]),
        }),
      ),
    );
  return h(
    "fieldset",
    { class: "field paces" },
    h("legend", {}, t("How the bot plays")),
    choices("pace", PACES),
    choices("builds", MANNERS),
  );
}
