// On every page of an owner: friends who ask for their player back, and a tunnel or disk in trouble.

import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { BASE, request } from "../net/http.js";
import { find } from "../ui/dom.js";
import { language, listOf, t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { copyField, ignorePressesBriefly } from "../ui/page.js";
import { recall, recallInTab, remember, rememberInTab } from "../ui/preferences.js";
import { play } from "../ui/sound.js";
import { button, h, icon, mount, useFetched } from "../ui/view.js";
import { isolated } from "../ui/words.js";
import { followNews, ownerNews, refreshNews } from "./news.js";

/** @import { Acquaintance, TunnelState, WaitingClaim } from "../types/http.js" */

const SHOWN_AT_ONCE = 3;
const PUT_OFF_MS = 60_000;
const SMALL_SCREEN = matchMedia("(max-width: 56rem), (max-height: 34rem)");

export function showOwnerNotices() {
  const shelf = find("#owner-notices");
  // On a phone, a notice would hide the card while the clock runs.
  const isCramped = signal(false);
  const look = () => {
    isCramped.value = SMALL_SCREEN.matches && "building" in document.body.dataset;
    // An open dialog makes everything outside it deaf to presses.
    const parent = document.querySelector("dialog[open]") ?? document.body;
    if (shelf.parentNode !== parent) parent.append(shelf);
  };
  const changes = { childList: true, attributeFilter: ["data-building"] };
  new MutationObserver(look).observe(document.body, changes);
  SMALL_SCREEN.onchange = look;
  ownerNews.subscribe((news) => {
    if (!news) return;
    if (news.tunnel?.phase !== "reconnecting") rememberInTab("trouble-seen", "");
    if (!news.disk) rememberInTab("disk-seen", "");
  });
  mount(shelf, () => h(Notices, { shelf, isCramped: isCramped.value }));
  followNews();
}

/** @param {{shelf: Element, isCramped: boolean}} props */
function Notices({ shelf, isCramped }) {
  const news = ownerNews.value;
  const putOff = useSignal(/** @type {string[]} */ ([]));
  const isUnfolded = useSignal(false);
  const showLater = (/** @type {string} */ id) => {
    putOff.value = [...putOff.value, id];
    setTimeout(() => {
      putOff.value = putOff.value.filter((other) => other !== id);
    }, PUT_OFF_MS);
  };
  const claims = (news?.claims ?? []).filter(({ id }) => !putOff.value.includes(id));
  const notices = [
    news?.tunnel && drawTunnelNotice(news.tunnel),
    news?.disk && drawDiskNotice(news.disk),
    ...claims
      .slice(0, SHOWN_AT_ONCE)
      .map((claim) => h(Claim, { claim, shelf, showLater, key: claim.id })),
  ].flatMap((one) => one || []);
  const unfold = () => {
    isUnfolded.value = true;
  };
  const folds = isCramped && !isUnfolded.value && notices.length > 0;
  const shown = folds ? [drawFolded(notices.length, unfold)] : notices;
  useLayoutEffect(() => {
    // A stray tap must not hand over a history.
    if (shown.length > 0) ignorePressesBriefly(shelf);
    else isUnfolded.value = false;
  }, [shown.map(({ key }) => key).join()]);
  const newest = news?.claims.at(-1)?.id;
  useLayoutEffect(() => {
    if (newest) play("turn");
  }, [newest]);
  return shown;
}

/** @param {number} count @param {() => void} unfold */
function drawFolded(count, unfold) {
  return button([icon("globe"), count], unfold, {
    class: "folded",
    key: "folded",
    "aria-label": t("Show what is waiting for you"),
  });
}

/** @param {{claim: WaitingClaim, shelf: Element, showLater: (id: string) => void}} props */
function Claim({ claim: { id, name, number }, shelf, showLater }) {
  const path = { claim: id };
  const found = useFetched(id, () => request("GET /api/claims/{claim}/candidates", { path }));
  useLayoutEffect(() => ignorePressesBriefly(shelf), [found]);
  if (!found) return null;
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
  const understood = (/** @type {() => void} */ dismiss) => button(t("Got it"), dismiss);
  if (phase === "reconnecting" && !recallInTab("trouble-seen")) {
    const text = t("The connection is down, so friends can't get in. Trying again…");
    return notice(
      "down",
      h("p", {}, text),
      understood(() => rememberInTab("trouble-seen", "yes")),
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
  const dismiss = () => rememberInTab("disk-seen", shortage);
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

/** @param {string} key @param {...import("../ui/view.js").Child} content */
function notice(key, ...content) {
  return h("section", { class: "panel owner-notice", key: key }, ...content);
}
