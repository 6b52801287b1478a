// The steps to an address that lasts: Tailscale, or one that the owner has already.

import { useSignal } from "@preact/signals";
import { request } from "../net/http.js";
import { confirmFirst } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { oneAtATime, typedIn } from "../ui/page.js";
import { button, h } from "../ui/view.js";
import { ownerNews, refreshNews } from "./news.js";
import { drawDetails } from "./tunnel.js";

/** @import { LastingState } from "../types/http.js" */
/** @import { Child } from "../ui/view.js" */

const start = oneAtATime(() => request("PUT /api/owner/lasting", { body: {} }).then(refreshNews));
const stop = oneAtATime(() => request("DELETE /api/owner/lasting").then(refreshNews));

/** @param {LastingState} lasting */
export function drawLasting(lasting) {
  return h("div", { class: "stack tunnel", "data-lasting": lasting.phase }, contentOf(lasting));
}

/** @param {LastingState} lasting @returns {Child} */
function contentOf({ phase, address, port, link, problem }) {
  /** @param {string} text @param {...Child} more */
  const step = (text, ...more) => [
    h("p", { class: "note", role: "status" }, text),
    more,
    h(
      "div",
      { class: "row apart" },
      h("span", { class: "muted small" }, t("This goes on by itself.")),
      button(t("Turn off"), stop, { class: "quiet" }),
    ),
  ];
  /** @param {string} href @param {string} label */
  const outside = (href, label) =>
    h("a", { class: "button primary", href, target: "_blank", rel: "noreferrer" }, label);
  switch (phase) {
    case "off":
      return [
        button(t("Get one with Tailscale"), start),
        h("p", { class: "muted small" }, t("It is free, and only you need an account.")),
        h("details", {}, h("summary", {}, t("I have an address of my own")), h(OwnAddress, {})),
      ];
    case "starting":
      return step(t("Asking Tailscale…"), h("progress", { "aria-label": t("Asking Tailscale…") }));
    case "missing":
      return step(
        t("Install Tailscale on this computer, and sign in to it."),
        outside("https://tailscale.com/download", t("Get Tailscale")),
      );
    case "signed_out":
      return step(t("Open Tailscale on this computer, sign in, and connect."));
    case "allowing":
      return step(
        t("Tailscale asks you to allow Funnel, which lets friends in from the internet."),
        link && outside(link, t("Allow Funnel")),
      );
    case "denied":
      return step(
        t("Tailscale lets only an administrator do this. Run this once:"),
        h("code", {}, "sudo tailscale set --operator=$USER"),
      );
    case "taken":
      return step(
        t(
          "Tailscale serves something else of yours on the port that La Boca needs. Stop that first.",
        ),
      );
    case "failed":
      return step(t("Tailscale could not open the address."), drawDetails(problem ?? null));
    case "open":
    case "own": {
      const note =
        phase === "own"
          ? t("It must lead to port %(port)s on this computer.", { port: port ?? "" })
          : t("It opens whenever La Boca starts. The first time, it can take ten minutes to work.");
      const askToStop = () =>
        confirmFirst(
          t("Turn off"),
          phase === "own"
            ? t(
                "La Boca stops using this address. It still leads here until you turn it off where you set it up.",
              )
            : t("Links to this address stop working until you turn it on again."),
          stop,
        );
      return [
        h(
          "div",
          { class: "row apart wrap" },
          h("a", { href: address, target: "_blank" }, address),
          button(t("Turn off"), askToStop),
        ),
        h("p", { class: "muted small" }, note),
        ownerNews.value?.tunnel?.address &&
          h(
            "p",
            { class: "note" },
            t("Links keep tonight's address from Cloudflare until you stop that."),
          ),
      ];
    }
  }
}

function OwnAddress() {
  const problem = useSignal("");
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    request("PUT /api/owner/lasting", { body: { address: typedIn(event, "address") } }).then(
      refreshNews,
      (error) => {
        problem.value = error.message;
      },
    );
  };
  const field = {
    id: "own-address",
    name: "address",
    required: true,
    placeholder: "boca.example.org",
    inputmode: "url",
    autocapitalize: "none",
  };
  return h(
    "form",
    { class: "field", onsubmit },
    h("label", { for: field.id }, t("An address that leads to this computer")),
    h("div", { class: "row" }, h("input", field), h("button", {}, t("Use it"))),
    h("p", { class: "problem", role: "alert" }, problem.value),
  );
}
