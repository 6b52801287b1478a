// The link, the code and the QR code that bring friends in.

import { BASE } from "../../net/http.js";
import { ownerNews } from "../../owner/news.js";
import { drawTunnel } from "../../owner/tunnel.js";
import { copyFrom } from "../../ui/clipboard.js";
import { t } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { ROOM } from "../session.js";

export function drawInvitation() {
  const news = ownerNews.value;
  if (!news?.tunnel) {
    const advice = t(
      "This link works on this computer only. Whoever runs the server can invite friends from the owner's page.",
    );
    const ownerPage = h("a", { href: `${BASE}/owner` }, t("Open it"));
    return [
      drawLink(ROOM.url ?? ""),
      "local" in ROOM && h("p", { class: "note" }, `${advice} `, ownerPage),
    ];
  }
  return [!news.is_local && drawLink(`${news.site}/r/${ROOM.code}`), drawTunnel(news)];
}

/** @param {string} url */
function drawLink(url) {
  const share = () =>
    navigator.share({ title: "La Boca", text: t("Come and build with me!"), url }).catch(() => {});
  return h(
    "div",
    { class: "invitation", key: url },
    h(
      "div",
      { class: "stack" },
      h("input", {
        class: "link",
        value: url,
        readonly: true,
        "aria-label": t("Invitation link"),
        onclick: () => linkField().select(),
      }),
      h(
        "div",
        { class: "row" },
        button([icon("copy"), t("Copy link")], copyLink, { class: "primary" }),
        "share" in navigator && button([icon("share"), t("Share")], share),
      ),
      h(
        "p",
        { class: "muted small" },
        t("Or read out the code:"),
        h("b", { class: "code", translate: false }, ROOM.spoken),
      ),
    ),
    h("img", {
      class: "qr",
      src: `${ROOM.qr}?${new URL(url).host}`,
      alt: t("QR code of the invitation"),
    }),
  );
}

/** The one in a dialog, if the lobby has one too. */
function linkField() {
  return /** @type {HTMLInputElement} */ ([...document.querySelectorAll("input.link")].at(-1));
}

function copyLink() {
  copyFrom(linkField(), t("Link copied. Send it to your friends."));
}
