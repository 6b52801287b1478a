// What the page does about the server itself: when it can't save, can't be reached, or has been upgraded.

import { BASE } from "../net/http.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";

/** @import { Session } from "./session.js" */

const OWN_VERSION = new URL("../..", import.meta.url).pathname.split("/").at(-2);
/** A connection that is back by then was a blip, and the moves made meanwhile are sent again. */
const BLIP_MS = 1000;
const LOOK_EVERY_MS = 1000;
const PROBE_EVERY_MS = 30_000;
const PROBES = 8;
const RELOADED_FOR = "reloaded-for-version";

/** @param {Session} session */
export function showStalls(session) {
  const banner = find("#connection");
  const text = t("The server can't save just now. The clock has stopped, and play will go on.");
  let stalled = false;
  const show = () => {
    if (stalled !== (banner.textContent === text)) banner.textContent = stalled ? text : "";
  };
  session.on("state", (state) => {
    stalled = state.stalled;
    show();
  });
  session.on("open", show);
  stopWhileCutOff(session, banner);
}

/** @param {Session} session @param {HTMLElement} banner */
function stopWhileCutOff(session, banner) {
  let timer = 0;
  const reassure = () => {
    if (session.model.isCutOff && session.model.state && session.isBuilder)
      banner.append(
        " ",
        session.state.settings.day
          ? t("The clock runs on, unless the server is down.")
          : t("Your turn pauses. If the server is down, no time is lost."),
      );
  };
  session.on("lost", () => {
    reassure();
    timer ||= setTimeout(() => {
      session.model.cutOff(performance.now());
      session.redraw();
      reassure();
    }, BLIP_MS);
  });
  session.on("open", () => {
    clearTimeout(timer);
    timer = 0;
  });
}

/** @param {Session} session @param {() => boolean} isInCall */
export function followUpgrades(session, isInCall) {
  let wanted = OWN_VERSION;
  let nextProbeAt = 0;
  /** @type {Set<string | undefined>} */
  const known = new Set([OWN_VERSION]);
  const isHarmless = () => !session.turn && !isInCall() && !isOccupied();

  session.on("state", ({ version }) => {
    wanted = version;
    if (known.has(version)) return;
    known.add(version);
    toast(t("La Boca has been updated. This page will reload when it won't disturb you."));
  });

  setInterval(async () => {
    const version = wanted;
    if (!version || version === OWN_VERSION || performance.now() < nextProbeAt) return;
    if (!isHarmless()) return;
    nextProbeAt = performance.now() + PROBE_EVERY_MS;
    if ((await isEverywhere(version)) && isHarmless() && isFirstTry(version)) location.reload();
  }, LOOK_EVERY_MS);
}

function isOccupied() {
  const fields = document.querySelectorAll("input:not([type]), input[type=text], textarea");
  const hasDraft = [...fields].some((field) => field.matches(":read-write") && hasText(field));
  return hasDraft || document.querySelector("dialog[open]") !== null;
}

/** @param {Element} field */
function hasText(field) {
  return "value" in field && field.value !== "";
}

/**
 * While two versions run side by side, a reload could get its page from one and its scripts from
 * the other, which does not have them.
 * @param {string} version
 */
async function isEverywhere(version) {
  for (let probe = 0; probe < PROBES; probe++) {
    // Not a file, but a route that every version keeps for this.
    const url = `${BASE}/static/${version}/js/room/upkeep.js`;
    const response = await fetch(url, { cache: "no-store" }).catch(() => null);
    if (!response?.ok) return false;
  }
  return true;
}

/** A tab reloads once for each version, so that it can never loop. @param {string} version */
function isFirstTry(version) {
  try {
    const tried = sessionStorage.getItem(RELOADED_FOR) ?? "";
    sessionStorage.setItem(RELOADED_FOR, tried.includes(version) ? tried : `${tried} ${version}`);
    return !tried.includes(version);
  } catch {
    return false;
  }
}
