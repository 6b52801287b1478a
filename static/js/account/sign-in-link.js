// Showing a link that signs a device in.

import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { copyField } from "../ui/page.js";
import { h, holding } from "../ui/view.js";

/** @param {string} title @param {string} advice @param {import("../types/http.js").SignInLink} link */
export function openSignInLink(title, advice, { url, qr }) {
  const picture = new DOMParser().parseFromString(qr, "text/html").body;
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
  openDialog(
    title,
    () => [
      h("p", {}, advice),
      holding(
        "div",
        { class: "qr", role: "img", "aria-label": t("The sign-in link as a QR code") },
        () => [...picture.children],
      ),
      copyField(t("Sign-in link"), url),
      isLocal &&
        h(
          "p",
          { class: "note" },
          t(
            "This address works only on this computer. Open the game by the address that your friends use, then try again.",
          ),
        ),
    ],
    { shownOnce: true },
  );
}
