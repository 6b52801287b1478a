// A past objective up close: what the pair built, and a building that passes.

import { signal } from "@preact/signals";
import { faceGrid } from "../board/face.js";
import { SceneView } from "../board/scene-view.js";
import { entriesOf } from "../model/board.js";
import { boardFrom, SIDES } from "../model/sides.js";
import { request } from "../net/http.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { button, h } from "../ui/view.js";
import { blockName, isolated, placeText } from "../ui/words.js";

/** @import { Board, Side } from "../model/types.js" */
/** @import { Finished } from "../types/http.js" */

/** Someone who built alone had both. @param {Pick<Finished, Side>} builders @param {Side} side @param {Record<string, string>} names */
export function sideName(builders, side, names) {
  if (builders.south === builders.north) return cardName(builders, side, names);
  return t("%(name)s’s side", { name: isolated(names[builders[side]]) });
}

/** Under a card. @param {Pick<Finished, Side>} builders @param {Side} side @param {Record<string, string>} names */
export function cardName(builders, side, names) {
  if (builders.south !== builders.north) return names[builders[side]];
  return side === "south" ? t("The front") : t("The back");
}

/** For those who can't see the table. @param {Board} board As the viewer sees it. */
export function describe(board) {
  const blocks = entriesOf(board).map(
    ([block, cells]) => `${blockName(block)}: ${placeText(cells)}`,
  );
  return blocks.join("; ") || t("The table is empty.");
}

/** @param {{key: string, number: number}} path @param {Finished} objective @param {Record<string, string>} names */
export async function showBuilding(path, objective, names) {
  const missed = objective.outcome !== "passed";
  /** @type {Board} */
  const solution = missed
    ? (await request("GET /api/matches/{key}/objectives/{number}/solution", { path })).board
    : objective.board;
  const shown = signal({ board: solution, side: SIDES[0] });
  /** @param {string} label @param {Partial<typeof shown.value>} wish @param {boolean} pressed */
  const choice = (label, wish, pressed) => {
    const choose = () => {
      shown.value = { ...shown.value, ...wish };
    };
    return button(label, choose, { "aria-pressed": pressed });
  };
  openDialog(missed ? t("Solution") : t("The building"), () => {
    const { board, side } = shown.value;
    return [
      h(
        "div",
        { class: "building" },
        h(SceneView, { picture: { board }, side, label: describe(boardFrom(side, board)) }),
        h("div", {}, faceGrid(objective.faces[side], sideName(objective, side, names))),
      ),
      h(
        "div",
        { class: "stack tight" },
        h(
          "div",
          { class: "choices" },
          SIDES.map((one) => choice(sideName(objective, one, names), { side: one }, one === side)),
        ),
        missed &&
          h(
            "div",
            { class: "choices" },
            choice(t("This passes"), { board: solution }, board === solution),
            choice(t("What was built"), { board: objective.board }, board !== solution),
          ),
      ),
    ];
  });
}
