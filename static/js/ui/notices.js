// Passing messages: shown for a moment, or only spoken by a screen reader.

import { element, find } from "./dom.js";

const TOAST_MS = 4500;
const ANNOUNCEMENTS_KEPT = 8;

/** @param {string} text */
export function toast(text) {
  const note = element("p", { class: "toast" }, text);
  placeToasts().replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** An open dialog covers, and silences, everything outside it. The table keeps a place free. */
export function placeToasts() {
  const place =
    document.querySelector("dialog[open]") ??
    document.querySelector("body[data-screen=play] .notices");
  return (place ?? document.body).appendChild(find("#toasts"));
}

/** @param {string} text */
export function announce(text) {
  const log = find("#announcements");
  log.append(element("p", {}, text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** Take an announcement out of the log, where a screen reader could still find it. @param {string} text */
export function retract(text) {
  for (const line of [...find("#announcements").children]) {
    if (line.textContent === text) line.remove();
  }
}
