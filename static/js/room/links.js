// A press on another page arrives as the end of the room's address. The server does the rest.

import { signal } from "@preact/signals";
import { BASE } from "../net/http.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { onReturn } from "../ui/page.js";
import { recallInTab, rememberInTab } from "../ui/preferences.js";
import { wantFinale } from "./finale/next-steps.js";

/** @import { Session } from "./session.js" */

const COMPANIES = /** @type {const} */ (["alone", "friend", "bot"]);

/** @param {Session} session @returns {import("@preact/signals").Signal<boolean>} True until that press is answered. */
export function followLink(session) {
  const pressed = location.hash.slice(1);
  const company = COMPANIES.find((one) => one === pressed);
  const isFollowing = signal(company !== undefined);
  if (company || pressed === "again")
    history.replaceState(history.state, "", location.pathname + location.search);

  session.on("change", async ({ before }) => {
    const { match } = session.state;
    if (before) return;
    // "Play again" on the home page leads to the lobby, which has the link to send.
    if (pressed === "again" && match && !match.turn) wantFinale(match, false);
    if (!company) return;
    // It may start a ranked clock, which someone must be there to see.
    if (document.hidden) await new Promise((resume) => onReturn(() => resume(null)));
    await session.send({ type: "play", company });
    isFollowing.value = false;
  });

  if (recallInTab("led-back")) toast(t("Your first try at this card is still open. Here it is."));
  rememberInTab("led-back", "");
  session.on("open_try", ({ room }) => {
    rememberInTab("led-back", "yes");
    location.replace(`${BASE}/r/${room}#alone`);
  });
  session.on("invited", ({ room }) => location.assign(`${BASE}/r/${room}`));
  return isFollowing;
}
