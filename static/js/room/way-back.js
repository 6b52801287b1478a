// "I've played here before", for an old friend who has come in as a newcomer. They keep their place.

import { claimInDialog } from "../account/claim.js";
import { BASE, shownPlayer } from "../net/http.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { ROOM } from "./session.js";

/** @param {import("./session.js").Session} session */
export async function getPlayerBack(session) {
  const { code = "", canClaim } = ROOM;
  if (canClaim === undefined) return location.assign(`${BASE}/sign-in?room=${code}`);
  const { players, watchers, you } = session.state;
  const name = [...players, ...watchers].find(({ id }) => id === you)?.name ?? "";
  const outcome = await claimInDialog(code, name);
  if (outcome === "joined") toast(t("Welcome back! Your histories are one now."));
  if (outcome !== "signed in" || shownPlayer === you) return;
  // The socket is still the other player's, who must not keep a seat.
  session.afterLeaving = location.pathname;
  session.send({ type: "leave" });
}
