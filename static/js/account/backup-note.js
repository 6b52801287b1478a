// What a deletion leaves in the server's own backups.

import { t } from "../ui/i18n.js";
import { pageData } from "../ui/page.js";

/** @param {string} consequence Of deleting a player. */
export function withBackupNote(consequence) {
  const days = pageData().backupDays;
  const note = t("The server's automatic backups keep a copy for up to %(days)s days.", { days });
  return days ? `${consequence} ${note}` : consequence;
}
