// On every page of an owner: friends who ask for their player back, and a tunnel or disk in trouble.

import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { BASE } from "../net/http.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { copyField, ignorePressesBriefly } from "../ui/page.js";
import { recall, recallInTab, remember, rememberInTab } from "../ui/preferences.js";
import { play } from "../ui/sound.js";
import { button, h, icon, mount } from "../ui/view.js";
import { Claims } from "./claims.js";
import { followNews, ownerNews } from "./news.js";

/** @import { TunnelState } from "../types/http.js" */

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
  const claims = (news?.claims ?? []).filter(({ id }) => !putOff.value.includes(id));
  const showLater = () => {
    putOff.value = news?.claims.map(({ id }) => id) ?? [];
    setTimeout(() => {
      putOff.value = [];
    }, PUT_OFF_MS);
  };
  const notices = [
    news?.tunnel && drawTunnelNotice(news.tunnel),
    news?.disk && drawDiskNotice(news.disk),
    claims.length > 0 && h(Claims, { claims, putOff: showLater, key: "claims" }),
  ].flatMap((one) => one || []);
  const unfold = () => {
    isUnfolded.value = true;
  };
  const folds = isCramped && !isUnfolded.value && notices.length > 0;
  const shown = folds ? [drawFolded(Math.max(notices.length, claims.length), unfold)] : notices;
  useLayoutEffect(() => {
    // A tap may be meant for what was there before.
    if (shown.length > 0) ignorePressesBriefly(shelf);
    else isUnfolded.value = false;
  }, [shown.map(({ key }) => key).join(), claims.length]);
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
      h(
        "a",
        { class: "button", href: `${BASE}/owner#storage`, target: "_blank" },
        t("Your server"),
      ),
      button(t("Got it"), dismiss),
    ),
  );
}

/** @param {string} key @param {...import("../ui/view.js").Child} content */
function notice(key, ...content) {
  return h("section", { class: "panel owner-notice", key: key }, ...content);
}
