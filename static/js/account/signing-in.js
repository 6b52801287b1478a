// Becoming the player of a key. If the browser already is a player, the two can be joined.

import { request, showAs } from "../net/http.js";
import { t, tn } from "../ui/i18n.js";
import { button, h } from "../ui/view.js";
import { isolated } from "../ui/words.js";
import { confirmSignedIn } from "./identity.js";

/** @import { PlayerSummary, SignInPreview } from "../types/http.js" */
/** @import { Child } from "../ui/view.js" */

/** @typedef {(title: string, content: Child) => void} Show Puts one step on screen, in place of the last. */

/**
 * Nothing is used up before they confirm.
 * @param {string} key @param {Show} show @param {boolean} asksAlways Even if the browser is nobody yet.
 * @param {string} retry A secret with which the key works again, should an answer be lost.
 * @returns {Promise<"signed in" | "joined" | "cancelled">}
 */
export async function signIn(key, show, asksAlways, retry = "") {
  const look = () => request("POST /api/sign-in/preview", { body: { key, retry } });
  const found = await look();
  const merge = (asksAlways || otherIn(found) !== null) && (await confirm(found, show));
  if (merge === null) return "cancelled";
  // Another tab may have changed the browser's player, who must be named before anything happens.
  const { caller } = await look();
  if (caller?.id !== found.caller?.id) return signIn(key, show, asksAlways, retry);
  showAs(caller?.id ?? "");
  // Signing in again would leave the old cookie listed as another device.
  if (caller?.id !== found.id) await request("POST /api/sign-in", { body: { key, merge, retry } });
  showAs("");
  await confirmSignedIn();
  return merge ? "joined" : "signed in";
}

/** @param {SignInPreview} found */
function otherIn({ id, caller }) {
  return caller && caller.id !== id ? caller : null;
}

/** @param {SignInPreview} found @param {Show} show @returns {Promise<boolean | null>} Whether to join the two. Null if they back out. */
function confirm(found, show) {
  const other = otherIn(found);
  let joins = other !== null && found.same_name;
  return new Promise((resolve) => {
    const toggle = () => {
      joins = !joins;
      draw();
    };
    const draw = () =>
      show(t("Sign in as %(name)s?", { name: isolated(found.name) }), [
        h("p", { class: "muted" }, t("Go on only if that is you.")),
        other && drawJoining(found, other, joins, toggle),
        button(t("Sign in"), () => resolve(joins), { class: "primary big", id: "continue" }),
        button(t("That is not me"), () => resolve(null), { class: "quiet" }),
      ]);
    draw();
  });
}

/** @param {PlayerSummary} player @param {PlayerSummary} other @param {boolean} joins @param {() => void} onchange */
function drawJoining(player, other, joins, onchange) {
  /** @param {string} role @param {PlayerSummary} one */
  const row = (role, { name, matches }) =>
    h(
      "li",
      { class: "row apart" },
      h("span", {}, h("b", {}, isolated(name)), h("small", { class: "muted" }, ` · ${role}`)),
      tn("%(count)s match", "%(count)s matches", matches),
    );
  const values = { name: isolated(player.name), other: isolated(other.name) };
  return [
    h(
      "ul",
      { id: "both-players", class: "stack tight plain-list" },
      row(t("signing in"), player),
      row(t("in this browser"), other),
    ),
    h(
      "label",
      { class: "switch" },
      h("input", { type: "checkbox", checked: joins, onchange }),
      h("span", {}, t("Join the two players")),
    ),
    h(
      "p",
      { class: "note", "aria-live": "polite" },
      joins
        ? t(
            "All the matches, seats and stars of both will belong to %(name)s, on every device of either. This can't be undone.",
            values,
          )
        : t(
            "The histories stay apart, and this browser forgets %(other)s. That player can come back with a recovery key, or by asking whoever runs this server.",
            values,
          ),
    ),
  ];
}
