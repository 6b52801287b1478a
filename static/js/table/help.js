// The list of controls.

import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { h } from "../ui/view.js";

const BY_POINTER = [
  [
    t("Place"),
    t("Drag a block to the table, or tap it and then a square. The view from above works too."),
  ],
  [
    t("Turn"),
    t(
      "Tap or drag one of the small pictures of the block in your hand. Or scroll, or right-click.",
    ),
  ],
  [t("Move"), t("Drag or tap a block on the table. If it is hidden, tap its tile.")],
  [t("Put back"), t("Drag the block off the table.")],
  [
    t("Tuck under"),
    t("Where something overhangs, a button appears that sends your block beneath it."),
  ],
  [t("Look"), t("Drag the empty background. The eye shows the building as your card does.")],
];

const BY_KEY = [
  ["1 … 0, -", t("Pick up a block, in the tray's order")],
  ["← ↑ → ↓", t("Move over the table, or over your card")],
  ["R, T", t("Turn, tip. With Shift, the other way")],
  [t("Shift + 1 … 0"), t("Choose an orientation: 1 to 6 tip, 7 to 0 turn")],
  ["U", t("Tuck under")],
  [t("Delete"), t("Put back")],
  ["Esc", t("Let go")],
  [t("Shift + arrow"), t("Slide the whole building")],
  ["Z", t("Take back your last move")],
  ["D", t("Done")],
  ["V", t("Eye level")],
  ["C", t("Read out the clock")],
  ["?", t("Controls")],
];

const IN_A_PAIR = {
  byPointer: [t("Call out"), t("Tap a square of your card to tell your partner what it shows.")],
  byKey: [
    [t("Enter"), t("Drop, pick up, or call out")],
    ["Y, N", t("Answer a proposal")],
    ["P", t("Point")],
    ["S", t("Say something")],
    ["M", t("Mute, or hold to talk")],
  ],
};

const ALONE = {
  byPointer: [t("Walk round"), t("Press the button, or tap the other card.")],
  byKey: [
    [t("Enter"), t("Drop or pick up")],
    ["W", t("Walk round")],
  ],
};

export function openHelp({ isAlone = false } = {}) {
  const { byPointer, byKey } = isAlone ? ALONE : IN_A_PAIR;
  /** @param {string[][]} entries @param {"kbd" | "b"} tag */
  const list = (entries, tag) =>
    h(
      "dl",
      { class: "controls-list" },
      entries.map(([term, meaning]) => [h("dt", {}, h(tag, {}, term)), h("dd", {}, meaning)]),
    );
  openDialog(t("Controls"), () => [
    list([...BY_POINTER, byPointer], "b"),
    h("h3", {}, t("Keyboard")),
    list([...BY_KEY, ...byKey], "kbd"),
    h(
      "p",
      { class: "muted small" },
      t("Columns count from your left, rows from your edge, and storeys from the floor."),
    ),
  ]);
}
