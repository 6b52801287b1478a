// After someone's first match, the one suggestion to make a recovery key.

import { useSignal } from "@preact/signals";
import { hasKey, openKey } from "../../account/recovery-key.js";
import { request } from "../../net/http.js";
import { t } from "../../ui/i18n.js";
import { oneAtATime } from "../../ui/page.js";
import { recall, remember } from "../../ui/preferences.js";
import { button, h, useFetched } from "../../ui/view.js";

/** @import { MatchView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {{session: Session, match: MatchView}} props */
export function KeySuggestion({ session, match }) {
  const { you } = session.state;
  const isDue = useFetched(match.id, async () => match.seats.includes(you) && isFirstMatch(you));
  const isDismissed = useSignal(false);
  if (!isDue || isDismissed.value) return null;
  const dismiss = () => {
    isDismissed.value = true;
  };
  const make = oneAtATime(async () => {
    dismiss();
    if (!(await hasKey())) openKey((await request("POST /api/players/me/recovery-key")).key);
  });
  return h(
    "div",
    { class: "note stack", key: "key" },
    h(
      "p",
      {},
      t(
        "Your first match is saved. A recovery key brings your history back on another device, or at another address.",
      ),
    ),
    h(
      "div",
      { class: "row wrap" },
      button(t("Make a recovery key"), make),
      button(t("Not now"), dismiss, { class: "quiet" }),
    ),
  );
}

/** True once at most. @param {string} player */
async function isFirstMatch(player) {
  const slot = `key-suggested.${player}`;
  if (recall(slot) || (await hasKey())) return false;
  // This browser's memory does not reach to another address, but the history does.
  const { items } = await request("GET /api/matches");
  remember(slot, "yes");
  return items.filter(({ turns }) => turns.length > 0).length <= 1;
}
