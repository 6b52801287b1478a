// The view from above. Every square can be reached here, whatever stands in front of it.

import { mark } from "../board/face.js";
import { cornerOf, shapeOf } from "../model/blocks.js";
import { INDEXES, SIZE, stacksOf } from "../model/board.js";
import { t } from "../ui/i18n.js";
import { h, memo } from "../ui/view.js";
import { blockName } from "../ui/words.js";

/** @import { Outline } from "../board/scene.js" */
/** @import { Ghost } from "../model/hand.js" */
/** @import { Board, Cell } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */

/** @param {Board} board @param {Outline[]} outlines @param {string} cursor */
export function drawPlan(board, outlines, cursor) {
  const stacks = stacksOf(board);
  const rows = [...INDEXES].reverse().map((y) =>
    h(
      "div",
      { role: "row" },
      INDEXES.map((x) => drawSquare(x, y, stacks[y][x], outlines, cursor)),
    ),
  );
  return h("div", { class: "face", role: "grid", "aria-label": t("From above") }, rows);
}

/** The block in hand from above. It is drawn in the near left corner, and moved. @param {Ghost | null} ghost */
export function drawPlanGhost(ghost) {
  const [x, y] = cornerOf(ghost?.cells ?? [[0, 0, 0]]).map((at) => (100 / SIZE) * at);
  const style = { transform: `translate(${x}%, ${-y}%)`, opacity: ghost?.fits ? 1 : 0.4 };
  return h(
    "div",
    { class: "plan-ghost", "aria-hidden": "true", style },
    ghost && memo(drawShape, ghost.block, shapeOf(ghost.cells)),
  );
}

/** @param {Block} block @param {Cell[]} shape */
function drawShape(block, shape) {
  return [...INDEXES]
    .reverse()
    .flatMap((y) => INDEXES.map((x) => (covers(shape, x, y) ? veil("own", block) : h("span"))));
}

/** @param {Cell[]} cells @param {number} x @param {number} y */
function covers(cells, x, y) {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}

/** @param {string} kind @param {Block | null} block */
function veil(kind, block) {
  return h("span", { class: `over ${kind} paint-${block}` }, block && mark(block));
}

/** @param {number} x @param {number} y @param {(Block | null)[]} stack @param {Outline[]} outlines @param {string} cursor */
function drawSquare(x, y, stack, outlines, cursor) {
  const over = outlines.findLast(({ cells }) => covers(cells, x, y));
  const top = stack.at(-1);
  const place = { column: x + 1, row: y + 1 };
  const blocks = stack.map((block) => (block ? blockName(block) : t("gap"))).join(", ");
  return h(
    "div",
    {
      role: "gridcell",
      class: `square paint-${top ?? "none"}`,
      "data-square": `${x},${y}`,
      "data-block": top,
      tabindex: cursor === `${x},${y}` ? 0 : -1,
      title: blocks || null,
      "aria-label": top
        ? t("column %(column)s, row %(row)s, from the floor up: %(blocks)s", { ...place, blocks })
        : t("column %(column)s, row %(row)s: empty", place),
    },
    top && [mark(top), h("b", { class: "height", "aria-hidden": "true" }, stack.length)],
    over && veil(over.kind, over.block),
  );
}
