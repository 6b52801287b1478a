// Reloading the page after an upgrade, at a moment when that disturbs nobody.
// Tabs from 0.1.0 and 0.2.0 reload only once they can fetch this file, so keep its name.

import { STATIC } from "../net/http.js";
import { isDialogOpen } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { recallInTab, rememberInTab } from "../ui/preferences.js";

/** @import { Session } from "./session.js" */

const OWN_VERSION = STATIC.split("/").at(-1);
const LOOK_EVERY_MS = 1000;

/** @param {Session} session @param {() => boolean} isInCall */
export function followUpgrades(session, isInCall) {
  const known = new Set([OWN_VERSION]);
  session.on("state", ({ version }) => {
    if (!known.has(version))
      toast(t("La Boca has been updated. This page will reload when it won't disturb you."));
    known.add(version);
  });
  setInterval(() => {
    const version = session.model.state?.version ?? OWN_VERSION;
    const isDisturbing = session.turn || isInCall() || isDialogOpen() || hasDraft();
    // Once for each version, so that it can never loop.
    const tried = `reloaded-for.${version}`;
    if (version === OWN_VERSION || session.failures.value || isDisturbing || recallInTab(tried))
      return;
    rememberInTab(tried, "yes");
    location.reload();
  }, LOOK_EVERY_MS);
}

function hasDraft() {
  const fields = [...document.querySelectorAll("input")];
  return fields.some(({ type, readOnly, value }) => type === "text" && !readOnly && value);
}
