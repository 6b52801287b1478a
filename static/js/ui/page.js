// What the pages that the server draws have in common.

import { copyFrom } from "./clipboard.js";
import { find } from "./dom.js";
import { t } from "./i18n.js";
import { toast } from "./notices.js";
import { h, icon } from "./view.js";

/** What the server put in the page for its script. */
export function pageData() {
  return JSON.parse(find("#data").textContent ?? "");
}

/** A handler that ignores presses while it is busy, and shows why it failed. @param {() => Promise<unknown>} act */
export function oneAtATime(act) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    await act().catch((error) => toast(error.message));
    busy = false;
  };
}

/** After a change on screen, a tap may be meant for what was there before. @param {Element} area */
export function ignorePressesBriefly(area) {
  clearTimeout(Number(area.getAttribute("data-settling")));
  const timer = setTimeout(() => area.removeAttribute("data-settling"), 700);
  area.setAttribute("data-settling", String(timer));
}

/** A handler that acts, and then ignores presses in the `area` around its button. @param {string} area @param {() => unknown} act */
export function thenSettle(area, act) {
  return (/** @type {Event} */ { currentTarget }) => {
    const around = currentTarget instanceof Element && currentTarget.closest(area);
    if (around) ignorePressesBriefly(around);
    act();
  };
}

/** Some pages have the button and some don't. @param {string} selector @param {() => unknown} act */
export function onPress(selector, act) {
  document.querySelector(selector)?.addEventListener("click", act);
}

/** Text with a button that copies it. @param {string} label @param {string} text */
export function copyField(label, text, { autofocus = true } = {}) {
  // With the focus on a dialog's Close, a second press of Enter would lose it.
  const field = h("input", { readonly: true, autofocus, value: text, "aria-label": label });
  const onclick = (/** @type {Event} */ { currentTarget }) => {
    const row = /** @type {Element} */ (currentTarget).parentNode ?? document;
    copyFrom(find("input", row), t("Copied"));
  };
  return h(
    "div",
    { class: "row" },
    field,
    h("button", { type: "button", onclick }, icon("copy"), t("Copy")),
  );
}

/** When the player comes back from another app or tab, or by the Back button. @param {() => unknown} act */
export function onReturn(act) {
  document.addEventListener("visibilitychange", () => document.hidden || act());
  addEventListener("online", act);
}

/** What a form that was submitted holds in one field. @param {Event} event @param {string} name */
export function typedIn({ target }, name) {
  return String(new FormData(/** @type {HTMLFormElement} */ (target)).get(name));
}
