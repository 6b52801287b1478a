// A day's result as a few lines for a chat. They hold no colour, no shape and no room code.

import { copyFrom } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { find } from "../../ui/dom.js";
import { t, tn } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { button, h, icon } from "../../ui/view.js";
import { clockText } from "../../ui/words.js";
import { dayText } from "./today.js";

/** @import { DailyOverview, Try } from "../../types/http.js" */

/** By the device's own sheet, or else the clipboard, or else to copy by hand. @param {DailyOverview} daily */
export async function shareDay(daily) {
  const text = linesOf(daily);
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    toast(t("Copied. Paste it into your chat."));
  } catch (error) {
    // They closed the sheet, or pressed twice.
    if (!["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name))
      showToCopy(text);
  }
}

/** @param {DailyOverview} daily */
function linesOf({ day, streak, own }) {
  return [
    `La Boca · ${t("Daily card")} · ${dayText(day)}`,
    own.alone && `🏠 ${t("Alone")}: ${resultOf(own.alone)}`,
    own.pair && `🏘️ ${t("As a pair")}: ${resultOf(own.pair)}`,
    streak > 1 && `🔥 ${tn("%(count)s day in a row", "%(count)s days in a row", streak)}`,
    `${document.body.dataset.site}/daily`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** @param {Try} attempt */
function resultOf({ ranked, time_ms, moves, checks, house }) {
  if (time_ms === null) return house ? t("built on a later try") : t("not built");
  return [
    clockText(time_ms),
    tn("%(count)s move", "%(count)s moves", moves ?? 0),
    checks === 1 && t("right first time"),
    !ranked && t("unranked"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} text */
function showToCopy(text) {
  const copy = () => copyFrom(find("dialog textarea"), t("Copied. Paste it into your chat."));
  openDialog(t("Share"), () => [
    h("textarea", { readonly: true, rows: 7, value: text, "aria-label": t("Your result") }),
    button([icon("copy"), t("Copy")], copy, { class: "primary", autofocus: true }),
  ]);
}
