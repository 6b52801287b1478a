// Putting a backup in the place of the server's data. The server starts again for it.

import { BASE, request } from "../net/http.js";
import { closeDialog, confirmFirst, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { pageData } from "../ui/page.js";
import { button, h } from "../ui/view.js";

/** @import { Restoring } from "../types/http.js" */

const ASK_EVERY_MS = 1000;
const REFUSALS = 3;

/** @param {string} name Of a backup that the server keeps. @param {string} label */
export function askToRestoreKept(name, label) {
  askToRestore(label, () => request("POST /api/owner/backups/{name}/restore", { path: { name } }));
}

/** @param {File} file */
export function askToRestoreFile(file) {
  askToRestore(file.name, () => request("POST /api/owner/restore", { file }));
}

/** @param {string} backup What the owner knows it by. @param {() => Promise<Restoring>} send */
function askToRestore(backup, send) {
  const restore = async () => {
    const busy = h("progress", { "aria-label": t("Restoring…") });
    openDialog(t("Restoring…"), () => busy, { shownOnce: true });
    try {
      const { key } = await send();
      await untilItWorks(key);
      // The restored data may not know this browser.
      history.replaceState(null, "", `${BASE}/owner#${key}`);
      const onward = button(t("Continue"), closeDialog, { class: "primary", autofocus: true });
      const done = openDialog(t("The backup is in place"), () => onward, { shownOnce: true });
      done.addEventListener("close", () => location.reload());
    } catch (error) {
      const problem = h("p", { role: "alert" }, /** @type {Error} */ (error).message);
      openDialog(t("Nothing was restored"), () => problem, { shownOnce: true });
    }
  };
  confirmFirst(
    t("Restore"),
    t(
      "All players, rooms and matches become those of the backup “%(backup)s”. What is here now is kept for %(days)s days. La Boca starts again, which ends an invitation over the internet.",
      { backup, days: pageData().backupDays },
    ),
    restore,
  );
}

/** The key is only in the restored data. @param {string} key */
async function untilItWorks(key) {
  for (let refusals = 0; refusals < REFUSALS; ) {
    await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
    const code = await request("POST /api/owner/preview", { body: { key } }).then(
      () => "works",
      (error) => error.code,
    );
    if (code === "works") return;
    if (code === "bad_key") refusals += 1;
  }
  throw new Error(t("La Boca could not put the backup in place. Its window says why."));
}
