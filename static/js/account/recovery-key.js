// The key that brings a player back.

import { request } from "../net/http.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { copyField } from "../ui/page.js";
import { h } from "../ui/view.js";

/** Asked each time, since another tab or device may have made one. */
export async function hasKey() {
  return (await request("GET /api/players/me/recovery-key")).made_at !== null;
}

/** @param {string} key @param {string} [why] */
export function openKey(key, why) {
  const advice = t(
    "Keep it somewhere safe, such as a password manager. It is shown only now, and whoever has it can become you.",
  );
  openDialog(
    t("Your recovery key"),
    () => [
      why && h("p", { class: "note" }, why),
      h("p", {}, advice),
      h("div", { class: "key" }, copyField(t("Recovery key"), key)),
    ],
    { shownOnce: true },
  );
}
