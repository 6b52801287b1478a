// Modal sheets and menus.

import { render } from "preact";
import { element } from "./dom.js";
import { t } from "./i18n.js";
import { placeToasts } from "./notices.js";
import { button, h, icon, mount } from "./view.js";

/** @import { Child } from "./view.js" */

let sheet = element("dialog");
let isShownOnce = false;
let changedSinceClick = false;

// If the first click of a double-click opens or closes a dialog, the second lands on something else.
addEventListener(
  "click",
  (event) => {
    if (event.detail <= 1) changedSinceClick = false;
    if (!changedSinceClick) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

/**
 * Opens in place of any other. `content` is a component, so it follows the signals that it reads.
 * What is `shownOnce` gives way neither to a press outside it nor to an ordinary dialog.
 * @param {string} title @param {() => Child} content @returns {HTMLDialogElement} The open one.
 */
export function openDialog(title, content, { shownOnce = false } = {}) {
  if (sheet.open && isShownOnce && !shownOnce) return sheet;
  closeDialog();
  isShownOnce = shownOnce;
  const opened = element("dialog", { class: "dialog", "aria-labelledby": "dialog-title" });
  const close = button(icon("close"), closeDialog, { class: "quiet", "aria-label": t("Close") });
  mount(opened, () => [
    h("header", {}, h("h2", { id: "dialog-title" }, title), close),
    h("div", { class: "dialog-body" }, h(content, {})),
  ]);
  if (!shownOnce) closeOnPressOutside(opened);
  opened.addEventListener("close", () => dispose(opened));
  sheet = opened;
  document.body.append(opened);
  opened.showModal();
  changedSinceClick = true;
  return opened;
}

export function isDialogOpen() {
  return sheet.open;
}

export function closeDialog() {
  changedSinceClick ||= sheet.open;
  sheet.close();
  dispose(sheet);
}

/** For when the game moves on, which is nobody's wish to close what is shown only once. */
export function closeOrdinaryDialog() {
  if (!isShownOnce) closeDialog();
}

/** A line of a menu, which closes it. @param {Child} label @param {() => unknown} act */
export function menuItem(label, act, props = {}) {
  const choose = () => {
    closeDialog();
    act();
  };
  return button(label, choose, { class: "menu-item", ...props });
}

/** Ask before something that can't be undone. @param {string} action @param {string} consequence @param {() => unknown} act */
export function confirmFirst(action, consequence, act) {
  openDialog(action, () => [
    h("p", {}, consequence),
    h(
      "div",
      { class: "row end" },
      button(t("Cancel"), closeDialog, { autofocus: true }),
      menuItem(action, act, { class: "danger" }),
    ),
  ]);
}

/** Not on a drag that only ends outside, as when text is selected. @param {HTMLDialogElement} dialog */
function closeOnPressOutside(dialog) {
  let beganOutside = false;
  dialog.onpointerdown = ({ target }) => {
    beganOutside = target === dialog;
  };
  dialog.onclick = () => {
    if (beganOutside) closeDialog();
    beganOutside = false;
  };
}

/** @param {HTMLDialogElement} dialog */
function dispose(dialog) {
  if (dialog.querySelector("#toasts")) placeToasts();
  render(null, dialog);
  dialog.remove();
}
