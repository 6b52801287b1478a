// Choosing one's colour and emblem.

import { signal } from "@preact/signals";
import { request } from "../net/http.js";
import { badge } from "../ui/badge.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { oneAtATime } from "../ui/page.js";
import { button, h } from "../ui/view.js";

/** @import { Colour, Emblem } from "../types/socket.js" */

/** @typedef {{colour: Colour, emblem: Emblem}} Look */

/** @type {Record<Colour, string>} */
const COLOUR_NAMES = {
  tomato: t("Tomato"),
  amber: t("Amber"),
  olive: t("Olive"),
  emerald: t("Emerald"),
  teal: t("Teal"),
  cobalt: t("Cobalt"),
  violet: t("Violet"),
  rose: t("Rose"),
};

/** @type {Record<Emblem, string>} */
const EMBLEM_NAMES = {
  sun: t("Sun"),
  moon: t("Moon"),
  star: t("Star"),
  heart: t("Heart"),
  anchor: t("Anchor"),
  boat: t("Boat"),
  fish: t("Fish"),
  cat: t("Cat"),
  flower: t("Flower"),
  note: t("Musical note"),
  bolt: t("Lightning"),
  crown: t("Crown"),
};

export const COLOURS = /** @type {Colour[]} */ (Object.keys(COLOUR_NAMES));
export const EMBLEMS = /** @type {Emblem[]} */ (Object.keys(EMBLEM_NAMES));

/** @param {Look} look */
export function chooseLook({ colour, emblem }) {
  return request("PUT /api/players/me/look", { body: { colour, emblem } });
}

/** @param {Look} current @param {() => void} [onSaved] */
export function openLook(current, onSaved) {
  const look = signal({ colour: current.colour, emblem: current.emblem });
  /** @param {keyof Look} part @param {string} legend @param {Record<string, string>} names */
  const choices = (part, legend, names) =>
    h(
      "div",
      { class: "looks", role: "group", "aria-label": legend },
      Object.entries(names).map(([value, name]) => {
        const pick = () => {
          look.value = { ...look.value, [part]: value };
        };
        return button(badge({ ...look.value, [part]: value }), pick, {
          "aria-label": name,
          "aria-pressed": String(look.value[part] === value),
        });
      }),
    );
  const save = oneAtATime(async () => {
    await chooseLook(look.value);
    if (dialog.open) closeDialog();
    onSaved?.();
  });
  const dialog = openDialog(t("Colour and emblem"), () => [
    choices("colour", t("Colour"), COLOUR_NAMES),
    choices("emblem", t("Emblem"), EMBLEM_NAMES),
    button(t("Save"), save, { class: "primary" }),
  ]);
}
