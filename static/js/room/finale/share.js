// "Share the street": a picture that is made in the browser, and has no room code in it.

import { signal } from "@preact/signals";
import { paintPostcard } from "../../street/postcard.js";
import { openDialog } from "../../ui/dialog.js";
import { element } from "../../ui/dom.js";
import { language, t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { button, h, holding, icon } from "../../ui/view.js";

/** @typedef {{name: string, title: string, subtitle: string, addresses: import("../../street/street.js").Address[]}} Subject */

const FILE_NAME = "la-boca.png";

/** @param {Subject[]} subjects The streets to choose from. */
export function openShare(subjects) {
  const chosen = signal(postcardOf(subjects[0]));
  /** @param {Subject} subject */
  const choose = (subject) => {
    chosen.value = postcardOf(subject);
  };
  const canShare = navigator.canShare?.({ files: [fileOf(new Blob())] });
  const canCopy = "ClipboardItem" in window && navigator.clipboard;
  openDialog(t("Share the street"), () => [
    holding("div", { key: chosen.value.subject.name }, () => [chosen.value.canvas]),
    subjects.length > 1 &&
      h(
        "div",
        { class: "choices" },
        subjects.map((subject) =>
          button(subject.name, () => choose(subject), {
            "aria-pressed": String(subject === chosen.value.subject),
          }),
        ),
      ),
    h(
      "div",
      { class: "row wrap postcard-actions" },
      canShare &&
        button([icon("share"), t("Share")], () => share(chosen.value.png), { class: "primary" }),
      canCopy &&
        button([icon("copy"), t("Copy")], () => copy(chosen.value.png), {
          class: !canShare && "primary",
        }),
      button([icon("tray"), t("Save the picture")], () => save(chosen.value.png)),
    ),
  ]);
}

/** @param {Subject} subject */
function postcardOf(subject) {
  const { title, subtitle, addresses } = subject;
  const footnote = `La Boca · ${new Date().toLocaleDateString(language, { dateStyle: "long" })}`;
  const canvas = paintPostcard(addresses, { title, subtitle, footnote });
  Object.assign(canvas, { className: "postcard", role: "img", ariaLabel: `${title} ${subtitle}` });
  /** @type {Promise<Blob>} */
  const png = new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob())));
  return { subject, canvas, png };
}

/** @param {Blob} png */
function fileOf(png) {
  return new File([png], FILE_NAME, { type: "image/png" });
}

/** @param {Promise<Blob>} png */
async function share(png) {
  await navigator.share({ files: [fileOf(await png)] }).catch(({ name }) => {
    // They closed the system's sheet, or pressed twice.
    if (name !== "AbortError" && name !== "InvalidStateError") sayRefused();
  });
}

/** @param {Promise<Blob>} png */
function copy(png) {
  const item = new ClipboardItem({ "image/png": png });
  navigator.clipboard.write([item]).then(() => toast(t("Copied")), sayRefused);
}

/** @param {Promise<Blob>} png */
async function save(png) {
  const href = URL.createObjectURL(await png);
  element("a", { href, download: FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function sayRefused() {
  toast(t("This browser did not allow that. Save the picture instead."));
}
