// While one's first try at a half of the daily card is open, every other room for it leads there.

import { BASE, request } from "../net/http.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { recallInTab, rememberInTab } from "../ui/preferences.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function followOpenTries(session) {
  if (recallInTab("led-back")) toast(t("Your first try at this card is still open. Here it is."));
  rememberInTab("led-back", "");
  let lookedAt = "";
  session.on("state", ({ match, players }) => {
    const moment = `${match?.id} ${players.length}`;
    // Someone alone in the lobby may be waiting for a friend, and so for the other half.
    const isAboutToPlay = match?.turn ? match.turn.objective === 0 : players.length === 2 && !match;
    if (isAboutToPlay && moment !== lookedAt) leadBack(session);
    lookedAt = moment;
  });
  session.on("error", ({ code }) => code === "try_open" && leadBack(session));
}

/** @param {Session} session */
async function leadBack({ state: { settings, players, you } }) {
  if (!settings.day || !players.some(({ id }) => id === you)) return;
  const daily = await request("GET /api/daily", { query: { day: settings.day } }).catch(() => null);
  const isAlone = players.length === 1;
  const room = daily?.own[isAlone ? "alone" : "pair"]?.room;
  if (!room || room === find("#room").dataset.code) return;
  rememberInTab("led-back", "yes");
  location.replace(`${BASE}/r/${room}${isAlone ? "#alone" : ""}`);
}
