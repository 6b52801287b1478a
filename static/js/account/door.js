// A room's door: come in as someone new, or ask the owner for the player that one was.

import { request } from "../net/http.js";
import { find } from "../ui/dom.js";
import { recallInTab } from "../ui/preferences.js";
import { claim, offerClaim } from "./claim.js";
import { onceNamed } from "./name-form.js";
import { inPlaceOf } from "./steps.js";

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
  /** @type {HTMLInputElement} */ (find("#name")).value ||= recallInTab("typed-name") ?? "";
  const waiting = recallInTab(`claim.${room}`);
  if (!(waiting && claimButton)) return;
  /** @type {HTMLInputElement} */ (find("#name")).value = JSON.parse(waiting).name;
  form.requestSubmit(claimButton);
}
