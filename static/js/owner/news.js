// What an owner needs to hear of on any page: claims, and how the tunnel stands.

import { computed, signal } from "@preact/signals";
import { request } from "../net/http.js";
import { onReturn } from "../ui/page.js";

/** @import { OwnerNews } from "../types/http.js" */

const ASK_EVERY_MS = 2000;
const ASK_SOON_MS = 500;
const TRIES = 3;
const FINAL = ["not_owner", "unknown_player", "other_player"];

/** Null for anyone but an owner, and until it has come. */
export const ownerNews = signal(/** @type {OwnerNews | null} */ (null));
const failures = signal(0);
export const isServerDown = computed(() => failures.value >= TRIES);
let timer = 0;
let asked = 0;

export function followNews() {
  refreshNews();
  // A hidden tab's timers can be a minute late.
  onReturn(refreshNews);
}

export async function refreshNews() {
  clearTimeout(timer);
  const number = ++asked;
  const answer = await request("GET /api/owner/news").catch((error) => String(error.code));
  if (number !== asked || (typeof answer === "string" && FINAL.includes(answer))) return;
  failures.value = typeof answer === "string" ? failures.value + 1 : 0;
  if (typeof answer !== "string" && JSON.stringify(answer) !== JSON.stringify(ownerNews.value))
    ownerNews.value = answer;
  const phase = ownerNews.value?.tunnel?.phase;
  const isChanging =
    ["downloading", "connecting", "naming"].includes(phase ?? "") ||
    ownerNews.value?.lasting?.phase === "starting";
  timer = setTimeout(refreshNews, isChanging ? ASK_SOON_MS : ASK_EVERY_MS);
}
