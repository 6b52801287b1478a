// On every page at an address that will last: set up the offline page, and offer to install.

/** @typedef {Event & {prompt(): Promise<unknown>}} InstallPrompt */

const { base, origin } = document.body.dataset;
const offer = document.getElementById("install");

export function offerToInstall() {
  // The host may have come by localhost, past the address that the server takes for its own.
  if (location.origin !== origin || !isSecureContext) return;
  const worker = `${base}/service-worker.js?lang=${document.documentElement.lang}`;
  // A private window may refuse, and the game needs no worker.
  addEventListener("load", () => navigator.serviceWorker?.register(worker).catch(() => {}));

  if (matchMedia("(display-mode: standalone)").matches) {
    document.getElementById("bring-player")?.removeAttribute("hidden");
  } else if ("onbeforeinstallprompt" in window) {
    addEventListener("beforeinstallprompt", offerPrompt);
    addEventListener("appinstalled", () => offer?.remove());
  } else if (navigator.maxTouchPoints > 0) {
    offerSteps();
  }
}

/** @param {Event} event */
function offerPrompt(event) {
  // The browser's own banner would cover a newcomer's first page, or a table.
  event.preventDefault();
  showOffer(() => {
    // A prompt works once. The browser sends another when it is willing to ask again.
    offer?.setAttribute("hidden", "");
    /** @type {InstallPrompt} */ (event).prompt();
  });
}

/** Safari and Firefox let no page install itself. */
function offerSteps() {
  showOffer(() => {
    offer?.querySelector("button")?.remove();
    const steps = document.getElementById("install-steps");
    steps?.removeAttribute("hidden");
    steps?.focus();
  });
}

/** @param {() => void} onPress */
function showOffer(onPress) {
  const button = offer?.querySelector("button");
  if (button) button.onclick = onPress;
  offer?.removeAttribute("hidden");
}
