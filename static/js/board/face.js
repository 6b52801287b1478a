// A face as a grid of squares, which a screen reader can walk like any table.

import { SIZE } from "../model/board.js";
import { t } from "../ui/i18n.js";
import { h } from "../ui/view.js";
import { blockName } from "../ui/words.js";

/** @import { Face } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */
/** @import { Props } from "../ui/view.js" */

/** @param {Block | null} block */
export function mark(block) {
  const use = h("use", { href: `#mark-${block ?? "none"}` });
  return h("svg", { class: "mark", viewBox: "0 0 1 1", "aria-hidden": "true" }, use);
}

/** A block's mark on its colour, to stand in a line of text. @param {Block | null} block */
export function swatch(block) {
  return h("span", { class: `swatch paint-${block ?? "none"}` }, mark(block));
}

/** @param {number} row @param {number} column */
export function squareText(row, column) {
  return t("storey %(storey)s, column %(column)s", { storey: SIZE - row, column: column + 1 });
}

/**
 * @param {Face} face
 * @param {string} label
 * @param {object} [options]
 * @param {(row: number, column: number) => Props} [options.square] More for each square.
 * @param {boolean} [options.interactive]
 */
export function faceGrid(face, label, { square = () => ({}), interactive = false } = {}) {
  const rows = face.map((squares, row) =>
    h(
      "div",
      { role: "row" },
      squares.map((block, column) => {
        const { class: extra = "", "aria-label": note, ...props } = square(row, column);
        const name = block ? blockName(block) : t("empty");
        return h(
          "div",
          {
            role: interactive ? "gridcell" : "cell",
            class: `square paint-${block ?? "none"} ${extra}`,
            "aria-label": [name, squareText(row, column), note].filter(Boolean).join(", "),
            title: block && name,
            "data-block": block,
            ...props,
          },
          block && [mark(block), h("span", { class: "name", "aria-hidden": "true" }, name)],
        );
      }),
    ),
  );
  return h(
    "div",
    { class: "face", role: interactive ? "grid" : "table", "aria-label": label },
    rows,
  );
}
