// A room's door: come in as someone new, or ask the owner for the player that one was.

import { request } from "../net/http.js";
import { find } from "../ui/dom.js";
import { recallInTab } from "../ui/preferences.js";
import { claim, offerClaim, openClaim } from "./claim.js";
import { onceNamed } from "./name-form.js";
import { inPlaceOf } from "./steps.js";

/** The browsers within Android apps, and within the apps that name themselves on an iPhone. */
const IN_AN_APP = /; wv\)|FBAN|FBAV|Instagram|Snapchat|MicroMessenger|\bLine\//;

/** @param {HTMLFormElement} form @param {() => void} enter */
export function attendDoor(form, enter) {
  const room = find("#room").dataset.code ?? "";
  /** @type {HTMLButtonElement | null} */
  const claimButton = form.querySelector("[value=claim]");
  onceNamed(form, enter, async (name, choice) => {
    if (!claimButton) return false;
    const asked = choice === "claim";
    const body = { room, name };
    if (!asked && !(await request("POST /api/claims/advice", { body })).offer) return false;
    return inPlaceOf(form, find("#claim"), "h2", async (show) => {
      if (!(asked || (await offerClaim(show, name)))) return false;
      // With nothing to say, the form just comes back.
      if ((await claim(show, room, name)) === "cancelled") throw new Error();
      return true;
    });
  });
  if (IN_AN_APP.test(navigator.userAgent)) find("#in-an-app").hidden = false;
  /** @type {HTMLInputElement} */ (find("#name")).value ||= recallInTab("typed-name") ?? "";
  const waiting = openClaim();
  if (!(waiting && claimButton)) return;
  /** @type {HTMLInputElement} */ (find("#name")).value = waiting.name;
  form.requestSubmit(claimButton);
}
