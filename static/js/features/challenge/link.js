// Making a challenge of a turn, and passing its link on.

import { request } from "../../net/http.js";
import { openDialog } from "../../ui/dialog.js";
import { t, tn } from "../../ui/i18n.js";
import { copyField } from "../../ui/page.js";
import { button, h, icon } from "../../ui/view.js";
import { clockText } from "../../ui/words.js";

/** @typedef {{passed: number, last_pass_ms: number}} Figures */

/** Like "4 houses in 3:52". @param {Figures} result */
export function figuresText({ passed, last_pass_ms }) {
  const houses = tn("%(count)s house", "%(count)s houses", passed);
  return passed ? t("%(houses)s in %(time)s", { houses, time: clockText(last_pass_ms) }) : houses;
}

/** @param {string} match @param {Figures & {number: number}} turn */
export async function openChallenge(match, turn) {
  const path = { key: match, number: turn.number };
  const link = await request("POST /api/matches/{key}/turns/{number}/challenges", { path });
  const caution = link.is_local
    ? t(
        "This link works on this computer only. Whoever runs the server can invite friends from the owner's page.",
      )
    : t(
        "This link ends with tonight's address. Whoever runs the server can get one that lasts, on the owner's page.",
      );
  openLink(link.url, turn, link.will_last ? null : caution);
}

/** @param {string} url @param {Figures} result @param {string | null} [caution] */
export function openLink(url, result, caution) {
  const text = t("%(result)s. Can you beat that?", { result: figuresText(result) });
  const share = () => navigator.share({ text, url }).catch(() => {});
  openDialog(
    t("Challenge"),
    () => [
      h("p", { class: "headline" }, text),
      h(
        "p",
        {},
        t("Any pair with this link can play the same cards. It does not let them into your room."),
      ),
      copyField(t("Challenge link"), url),
      caution && h("p", { class: "note" }, caution),
      h(
        "div",
        { class: "row wrap" },
        "share" in navigator && button([icon("share"), t("Share")], share, { class: "primary" }),
        h("a", { class: "button", href: url, target: "_blank" }, t("See the results")),
      ),
    ],
    { shownOnce: true },
  );
}
