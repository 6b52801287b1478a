// The rules page: its pictures are drawn by the code that draws the game.

import "../every-page.js";
import "../../css/cards.css";
import "../../css/rules.css";
import { blockPicture } from "../board/cubes.js";
import { faceGrid } from "../board/face.js";
import { SceneView } from "../board/scene-view.js";
import { COTTAGE, cubes, faceOf, HOUSE } from "../learn/buildings.js";
import { SHAPES } from "../model/blocks.js";
import { drawFirstIn, h } from "../ui/view.js";
import { blockName } from "../ui/words.js";

/** @import { Picture } from "../board/scene.js" */
/** @import { Board, Side } from "../model/types.js" */
/** @import { Block } from "../types/socket.js" */

/** @type {Record<string, Picture>} */
const PICTURES = {
  house: { board: HOUSE },
  cottage: { board: COTTAGE, outlines: [{ kind: "pointer", block: null, cells: cubes("320") }] },
  astray: { board: { ...COTTAGE, white: cubes("201") } },
  swapped: { board: { ...COTTAGE, white: cubes("330"), brown: cubes("320") } },
  gap: {
    board: { purple: cubes("100 101"), orange: cubes("102 202") },
    outlines: [{ kind: "pointer", block: null, cells: cubes("200 201") }],
  },
};

/** @param {Board} board @param {Side} side @param {string} label @param {Board} wanted Squares that differ from it are marked. */
function drawFace(board, side, label, wanted) {
  const [face, card] = [faceOf(board, side), faceOf(wanted, side)];
  return faceGrid(face, label, {
    square: (row, column) => ({ class: face[row][column] === card[row][column] ? "" : "wrong" }),
  });
}

/** @param {HTMLElement} figure */
function drawFigure({ dataset: { scene, face, against, shape, side: given }, textContent }) {
  const [side, label] = [/** @type {Side} */ (given ?? "south"), textContent?.trim() ?? ""];
  const block = /** @type {Block} */ (shape);
  return [
    face && drawFace(PICTURES[face].board, side, label, PICTURES[against ?? face].board),
    scene && h(SceneView, { picture: PICTURES[scene], side, label }),
    shape && [blockPicture(block, SHAPES[block]), h("figcaption", {}, blockName(block))],
  ];
}

for (const figure of document.querySelectorAll("figure")) drawFirstIn(figure, drawFigure(figure));
