// Becoming an existing player: by a link, by a recovery key, or by asking the owner.

import "../every-page.js";
import "../../css/history.css";
import { claimInDialog, openClaim } from "../account/claim.js";
import { signIn } from "../account/signing-in.js";
import { inPlaceOf } from "../account/steps.js";
import { BASE } from "../net/http.js";
import { find } from "../ui/dom.js";
import { onPress } from "../ui/page.js";

const { onward, room, name = "" } = find("#sign-in").dataset;
/** At any other address, this page stands in for one that needs a player. */
const isAtOwnAddress = location.pathname.endsWith("/sign-in");

find("form").onsubmit = (event) => {
  event.preventDefault();
  useKey(/** @type {HTMLInputElement} */ (find("#key")).value);
};
onPress("#way-back", askOwner);
addEventListener("hashchange", readAddress);
readAddress();
if (openClaim() && !location.hash) askOwner();

function readAddress() {
  if (location.hash && isAtOwnAddress) useKey(location.hash.slice(1));
}

/** @param {string} key */
async function useKey(key) {
  find("#problem").textContent = "";
  try {
    const outcome = await inPlaceOf(find("#ask"), find("#confirm"), "h1", (show) =>
      signIn(key, show, true),
    );
    if (outcome === "cancelled") location.replace(BASE + (onward || "/"));
    else goOn();
  } catch (error) {
    find("#problem").textContent = /** @type {Error} */ (error).message;
  }
}

async function askOwner() {
  if ((await claimInDialog(room || null, name)) !== "cancelled") goOn();
}

function goOn() {
  find("#ask").hidden = true;
  if (isAtOwnAddress) location.replace(BASE + (onward || "/history"));
  else location.reload();
}
