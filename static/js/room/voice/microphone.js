// Asking for the microphone, and saying plainly why there is none.

import { t } from "../../ui/i18n.js";

// A chat app's own browser can't always be told from a real one.
const APP_HINT = t("If this page opened inside a chat app, open it in your browser.");

/** @returns {Promise<MediaStream>} Rejects with an error whose message is fit to show. */
export async function openMicrophone() {
  if (!isSecureContext) {
    throw new Error(
      t("Browsers allow a microphone only on HTTPS pages, and this address is not one."),
    );
  }
  if (!(navigator.mediaDevices && ("RTCPeerConnection" in window || "AudioEncoder" in window))) {
    throw new Error(`${t("This browser can't make voice calls.")} ${APP_HINT}`);
  }
  try {
    return await navigator.mediaDevices.getUserMedia({
      audio: { echoCancellation: true, noiseSuppression: true },
    });
  } catch (error) {
    throw new Error(explanation(/** @type {Error} */ (error).name));
  }
}

/** @param {string} name */
function explanation(name) {
  if (name === "NotAllowedError") {
    return `${t("The microphone was not allowed. Allow it in this site's settings, then join again.")} ${APP_HINT}`;
  }
  if (name === "NotFoundError") return t("No microphone was found. Plug one in, then join again.");
  return t("The microphone could not be started. Another program may be using it.");
}
