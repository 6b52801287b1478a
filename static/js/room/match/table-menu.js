// What else a builder can do at the table.

import { closeDialog, menuItem, openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { choiceLabel, menuChoices, propose } from "./choices.js";
import { skipWarmUp } from "./warm-up.js";

/** @import { Direction } from "../../model/types.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Session } from "../session.js" */

/** @type {[Direction, string, string][]} */
const SLIDES = [
  ["west", "left", t("Slide left")],
  ["north", "up", t("Slide away from you")],
  ["south", "down", t("Slide towards you")],
  ["east", "right", t("Slide right")],
];

/** @type {HTMLDialogElement | undefined} */
let menu;

export function closeTableMenu() {
  if (menu?.open) closeDialog();
}

/** @param {Session} session @param {Table} table */
export function openTableMenu(session, table) {
  /** @param {Direction} direction */
  const slide = (direction) => {
    closeDialog();
    table.slide(direction);
  };
  menu = openDialog(t("More"), () => [
    h("h3", {}, t("Slide the whole building")),
    h(
      "div",
      { class: "choices" },
      SLIDES.map(([direction, arrow, label]) =>
        button(icon(arrow), () => slide(direction), { "aria-label": label }),
      ),
    ),
    session.partner && h("h3", {}, t("Propose to your partner")),
    h(
      "div",
      { class: "menu" },
      menuChoices(session).map((choice) =>
        menuItem(choiceLabel(session, choice), () => propose(session, choice)),
      ),
      session.isHost &&
        session.turn?.kind === "warm_up" &&
        menuItem(t("Skip the warm-up"), () => skipWarmUp(session)),
    ),
  ]);
}
