// The button that invites over the internet, and how far it has got.

import { request } from "../net/http.js";
import { closeDialog, confirmFirst, menuItem, openDialog } from "../ui/dialog.js";
import { t, tn } from "../ui/i18n.js";
import { oneAtATime } from "../ui/page.js";
import { button, h, icon } from "../ui/view.js";
import { isServerDown, refreshNews } from "./news.js";

/** @import { Installation, OwnerNews, TunnelState } from "../types/http.js" */
/** @import { Child } from "../ui/view.js" */

const NAMING_MS = 20_000;

const start = oneAtATime(async () => {
  const { phase } = await request("PUT /api/owner/tunnel", { body: { download: false } });
  await refreshNews();
  if (phase === "missing") askToDownload();
});
const download = oneAtATime(() =>
  request("PUT /api/owner/tunnel", { body: { download: true } }).then(refreshNews),
);
const stop = oneAtATime(() => request("DELETE /api/owner/tunnel").then(refreshNews));

/** @param {OwnerNews} news */
export function drawTunnel({ tunnel, lasting }) {
  if (!tunnel) return null;
  const isAtLastingAddress =
    lasting?.address && ["off", "missing", "failed"].includes(tunnel.phase);
  return h(
    "div",
    { class: "stack tunnel", key: "tunnel", "data-phase": tunnel.phase },
    isServerDown.value
      ? h("p", { class: "note", role: "alert" }, t("La Boca is not running, so nobody can get in."))
      : isAtLastingAddress
        ? [lasting.phase === "own" ? drawOwn(lasting.address) : drawOpen(), drawPowerAdvice()]
        : contentOf(tunnel),
  );
}

/** @param {TunnelState} tunnel @returns {Child} */
function contentOf({ phase, wait_ms, problem, downloaded, installation }) {
  const again = button(t("Try again"), start, { class: "primary" });
  switch (phase) {
    case "off":
      return [
        button([icon("globe"), t("Invite over the internet")], start, { class: "primary big" }),
        h(
          "p",
          { class: "muted small" },
          t(
            "This gets a free address from Cloudflare, through which the game then passes. It lasts until you stop it, or close La Boca.",
          ),
        ),
      ];
    case "missing":
      return [
        problem && h("p", { class: "problem", role: "alert" }, t("The download did not work.")),
        installation && drawInstallation(installation),
        drawDetails(problem),
        again,
      ];
    case "downloading":
      return progress(t("Downloading cloudflared…"), downloaded);
    case "failed":
      return [
        h(
          "p",
          { class: "note", role: "alert" },
          t("No connection to Cloudflare could be made. Check your internet connection."),
        ),
        drawDetails(problem),
        again,
      ];
    case "connecting":
      return progress(t("Connecting to Cloudflare…"), null);
    case "naming": {
      const left = wait_ms ?? 0;
      const seconds = Math.ceil(left / 1000);
      const text = tn(
        "Connected. Your address works in %(count)s second.",
        "Connected. Your address works in %(count)s seconds.",
        seconds,
      );
      return progress(text, 1 - left / NAMING_MS);
    }
    case "reconnecting":
      return progress(t("The connection is down, so friends can't get in. Trying again…"), null);
    case "open":
      return [
        h(
          "div",
          { class: "row apart wrap" },
          drawOpen(),
          button(t("Stop"), () =>
            confirmFirst(
              t("Stop inviting"),
              t(
                "Friends who came over the internet lose the connection, and their link stops working.",
              ),
              stop,
            ),
          ),
        ),
        drawPowerAdvice(),
      ];
  }
}

function drawOpen() {
  return h("p", { class: "open", role: "status" }, icon("check"), t("Open to friends anywhere"));
}

/** The server can't tell whether it works. @param {string | null | undefined} href */
function drawOwn(href) {
  const check = h("a", { href, target: "_blank" }, t("Check that it leads here."));
  return h("p", {}, t("Links use your own address."), " ", check);
}

function drawPowerAdvice() {
  return h(
    "p",
    { class: "muted small" },
    t("The game is there only while this computer is on. Plug it in, and leave its lid open."),
  );
}

/** What a program said. @param {string | null} problem */
export function drawDetails(problem) {
  return problem && h("details", {}, h("summary", {}, t("Details")), h("code", {}, problem));
}

function askToDownload() {
  openDialog(t("One download first"), () => [
    h(
      "p",
      {},
      t(
        "Friends come in through cloudflared, a free program from Cloudflare. La Boca can download it into its own folder: about 50 MB, once.",
      ),
    ),
    h(
      "div",
      { class: "row end" },
      button(t("Cancel"), closeDialog),
      menuItem(t("Download and go on"), download, { class: "primary", autofocus: true }),
    ),
  ]);
}

/** @param {string} text @param {number | null} done From 0 to 1, if that is known. */
function progress(text, done) {
  return [
    h("p", {}, text),
    h("progress", { value: done ?? undefined, "aria-label": t("Invite over the internet") }),
    h("div", { class: "row end" }, button(t("Cancel"), stop, { class: "quiet" })),
  ];
}

/** @param {Installation} installation */
function drawInstallation({ download: href, command }) {
  return h(
    "div",
    { class: "note stack", role: "alert" },
    h(
      "p",
      {},
      t("This needs cloudflared, a free program from Cloudflare. Install it, then try again."),
    ),
    h("p", {}, h("a", { href, target: "_blank", rel: "noreferrer" }, t("Download cloudflared"))),
    command && h("p", {}, t("Or run:"), " ", h("code", {}, command)),
  );
}
