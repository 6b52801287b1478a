// On every page of an owner: friends who ask for their player back, and a tunnel or disk in trouble.

import { BASE, request } from "../net/http.js";
import { button, find, h, icon, patch } from "../ui/dom.js";
import { language, listOf, t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { copyField, ignorePressesBriefly } from "../ui/page.js";
import { recall, recallInTab, remember, rememberInTab } from "../ui/preferences.js";
import { play } from "../ui/sound.js";
import { isolated } from "../ui/words.js";
import { news, onNews, refreshNews } from "./news.js";

/** @import { Acquaintance, TunnelState, WaitingClaim } from "../types/http.js" */

const SHOWN_AT_ONCE = 3;
const PUT_OFF_MS = 60_000;
const SMALL_SCREEN = matchMedia("(max-width: 56rem), (max-height: 34rem)");

const shelf = find("#owner-notices");
/** By claim. Null while they are being fetched. @type {Map<string, Acquaintance[] | null>} */
const candidates = new Map();
/** @type {Set<string>} */
const putOff = new Set();
let shownKeys = "";
let isUnfolded = false;
let troubleDismissed = false;

onNews(() => {
  for (const { id } of news?.claims ?? []) if (!candidates.has(id)) fetchCandidates(id);
  if (news?.tunnel?.phase !== "reconnecting") troubleDismissed = false;
  if (!news?.disk) rememberInTab("disk-seen", "");
  draw();
});
// An open dialog makes everything outside it deaf to presses.
new MutationObserver(() => {
  const parent = document.querySelector("dialog[open]") ?? document.body;
  if (shelf.parentNode !== parent) parent.append(shelf);
}).observe(document.body, { childList: true });
new MutationObserver(draw).observe(document.body, { attributeFilter: ["data-building"] });
SMALL_SCREEN.onchange = draw;

function draw() {
  const claims = (news?.claims ?? []).filter(({ id }) => candidates.get(id) && !putOff.has(id));
  const notices = [
    news?.tunnel && drawTunnelNotice(news.tunnel),
    news?.disk && drawDiskNotice(news.disk),
    ...claims.slice(0, SHOWN_AT_ONCE).map(drawClaim),
  ].filter((one) => one instanceof Element);
  isUnfolded &&= notices.length > 0;
  // On a phone, a notice would hide the card while the clock runs.
  const folds = SMALL_SCREEN.matches && "building" in document.body.dataset && !isUnfolded;
  const shown = folds && notices.length > 0 ? [drawFolded(notices.length)] : notices;
  const keys = shown.map((one) => one.getAttribute("data-key")).join();
  // A stray tap must not hand over a history.
  if (keys !== shownKeys) ignorePressesBriefly(shelf);
  shownKeys = keys;
  patch(shelf, shown);
}

/** @param {number} count */
function drawFolded(count) {
  const unfold = () => {
    isUnfolded = true;
    draw();
  };
  return button([icon("globe"), count], unfold, {
    class: "folded",
    "data-key": "folded",
    "aria-label": t("Show what is waiting for you"),
  });
}

/** @param {string} claim */
function showLater(claim) {
  putOff.add(claim);
  draw();
  setTimeout(() => {
    putOff.delete(claim);
    draw();
  }, PUT_OFF_MS);
}

/** @param {string} claim */
async function fetchCandidates(claim) {
  candidates.set(claim, null);
  try {
    candidates.set(claim, await request("GET /api/claims/{claim}/candidates", { path: { claim } }));
    play("turn");
    draw();
  } catch {
    if (news?.claims.some(({ id }) => id === claim)) setTimeout(() => fetchCandidates(claim), 2000);
  }
}

/** @param {WaitingClaim} claim */
function drawClaim({ id, name, number }) {
  const path = { claim: id };
  const found = candidates.get(id) ?? [];
  /** @param {Acquaintance} player */
  const isLikely = (player) =>
    !player.is_owner && player.name.localeCompare(name, "en", { sensitivity: "base" }) === 0;
  /** @param {Promise<unknown>} answering */
  const answer = (answering) => {
    ignorePressesBriefly(shelf);
    answering.catch((error) => toast(error.message)).then(refreshNews);
  };
  return notice(
    id,
    h(
      "p",
      { class: "row apart" },
      h("b", {}, t("“%(name)s” has played here before", { name: isolated(name) })),
      h("b", { class: "number" }, number),
    ),
    h(
      "p",
      { class: "small" },
      found.length > 0
        ? t("If your friend sees this number, let them in as:")
        : t("No player has a name like that. Ask them which name they used."),
    ),
    found.map((player, index) =>
      button(
        [h("bdi", {}, player.label), h("small", {}, describe(player))],
        () =>
          answer(
            request("POST /api/claims/{claim}/approve", { path, body: { player: player.id } }),
          ),
        { class: `candidate ${index === 0 && isLikely(player) ? "primary" : ""}` },
      ),
    ),
    h(
      "div",
      { class: "row apart wrap" },
      button(t("In a minute"), () => showLater(id), { class: "quiet" }),
      button(t("Turn down"), () => answer(request("DELETE /api/claims/{claim}", { path })), {
        class: "quiet",
      }),
    ),
  );
}

/** @param {Acquaintance} player */
function describe({ is_owner, matches, last_seen_at, companions }) {
  return [
    is_owner && t("owns this server"),
    tn("%(count)s match", "%(count)s matches", matches),
    new Date(last_seen_at).toLocaleDateString(language, { dateStyle: "medium" }),
    companions.length > 0 && t("with %(names)s", { names: listOf(companions.map(isolated)) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {TunnelState} tunnel */
function drawTunnelNotice({ phase, address, replaces }) {
  /** @param {() => void} dismiss */
  const understood = (dismiss) =>
    button(t("Got it"), () => {
      dismiss();
      draw();
    });
  if (phase === "reconnecting" && !troubleDismissed) {
    const text = t("The connection is down, so friends can't get in. Trying again…");
    return notice(
      "down",
      h("p", {}, text),
      understood(() => (troubleDismissed = true)),
    );
  }
  if (!address || !replaces || recall("address-seen") === address) return null;
  const code = document.getElementById("room")?.dataset.code;
  return notice(
    address,
    h(
      "p",
      {},
      h("b", {}, t("Your address has changed.")),
      " ",
      t("Send your friends the new link."),
    ),
    copyField(t("The new link"), code ? `${address}/r/${code}` : address, { autofocus: false }),
    understood(() => remember("address-seen", address)),
  );
}

/** @param {"low" | "full"} shortage */
function drawDiskNotice(shortage) {
  // The owner's page may say so itself.
  if (recallInTab("disk-seen") === shortage || document.getElementById("shortage")) return null;
  const dismiss = () => {
    rememberInTab("disk-seen", shortage);
    draw();
  };
  const trouble =
    shortage === "full"
      ? t("The disk is full, so play has stopped.")
      : t("The disk is nearly full.");
  return notice(
    shortage,
    h("p", {}, h("b", {}, trouble), " ", t("Free some space on it, or clear out your server.")),
    h(
      "div",
      { class: "row apart wrap" },
      h("a", { class: "button", href: `${BASE}/owner#data`, target: "_blank" }, t("Your server")),
      button(t("Got it"), dismiss),
    ),
  );
}

/** @param {string} key @param {...import("../ui/dom.js").Child} content */
function notice(key, ...content) {
  return h("section", { class: "panel owner-notice", "data-key": key }, ...content);
}
