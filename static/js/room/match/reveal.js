// An objective that is over: what the pair built between its two cards, and how near that was.

import { cornersOf, HOME, viewBoxAround } from "../../board/camera.js";
import { depthOf, drawCube } from "../../board/cubes.js";
import { faceGrid } from "../../board/face.js";
import { entriesOf, fingerprint } from "../../model/board.js";
import { NEAR, nearnessOf } from "../../model/nearness.js";
import { boardFrom, opposite, sideOf } from "../../model/sides.js";
import { t, tn } from "../../ui/i18n.js";
import { h, holding } from "../../ui/view.js";
import { OUTCOME_NAMES, pointsText, preciseTime } from "../../ui/words.js";
import { faultTexts, sideTexts } from "../match-texts.js";

/** @import { Board, Side } from "../../model/types.js" */
/** @import { MatchView, RevealView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** One's own last objective if it is still known, else anyone's. @param {Session} session @param {MatchView} match */
export function latestReveal({ state }, { reveals, settings }) {
  const own = reveals.findLast(({ south, north }) => south === state.you || north === state.you);
  return (settings.together && own) || reveals.at(-1);
}

/** @param {Session} session @param {RevealView} reveal */
export function revealFigure(session, reveal) {
  const near = sideOf(reveal, session.state.you);
  const { isWrong, isBegun } = nearnessOf(reveal);
  /** @param {Side} side */
  const card = (side) => {
    const texts = sideTexts(session, reveal, side);
    /** @param {number} row @param {number} column */
    const square = (row, column) =>
      isBegun && isWrong[side][row][column] ? { class: "missed", "aria-label": t("wrong") } : {};
    const face = faceGrid(reveal.faces[side], texts.side, { square });
    return h("div", {}, face, h("small", {}, texts.name));
  };
  return h(
    "figure",
    { class: `reveal ${reveal.outcome}`, key: reveal.objective },
    h(
      "figcaption",
      {},
      h("b", {}, OUTCOME_NAMES[reveal.outcome]),
      ` ${revealFacts(session, reveal)}`,
    ),
    card(near),
    reveal.outcome === "passed"
      ? h("house-street", { houses: JSON.stringify([{ face: reveal.faces.south }]) })
      : isBegun && buildingPicture(boardFrom(near, reveal.board)),
    card(opposite(near)),
  );
}

/** What there is to say besides the outcome. @param {Session} session @param {RevealView} reveal */
export function revealFacts(session, reveal) {
  const { outcome, time_ms, points } = reveal;
  if (outcome === "passed")
    return [points > 0 && pointsText(points), preciseTime(time_ms)].filter(Boolean).join(" · ");
  // Wrong squares are marked on the cards. Other faults have to be named.
  const { wrong, isBegun } = nearnessOf(reveal);
  const faults =
    outcome === "failed" && !(isBegun && wrong) ? faultTexts(session, reveal, reveal.board) : [];
  return [nearnessText(reveal), ...faults].join(" ");
}

/** @param {RevealView} reveal */
export function nearnessText(reveal) {
  const { wrong, right, isBegun } = nearnessOf(reveal);
  if (!isBegun) return "";
  if (wrong === 0) return t("Every square was right.");
  if (wrong <= NEAR)
    return tn("Only %(count)s square was wrong.", "Only %(count)s squares were wrong.", wrong);
  return t("Right squares: %(right)s of %(total)s.", { right, total: right + wrong });
}

/** A still picture. @param {Board} board As the viewer sees it. */
export function buildingPicture(board) {
  const cubes = entriesOf(board)
    .flatMap(([block, cells]) => cells.map((cell) => ({ block, cells, cell })))
    .sort((a, b) => depthOf(HOME, b.cell) - depthOf(HOME, a.cell));
  const corners = cubes.flatMap(({ cell: [x, y, z] }) =>
    cornersOf([x, y, z], [x + 1, y + 1, z + 1]),
  );
  const viewBox = viewBoxAround(HOME, [...corners, ...cornersOf([1, 1, 0], [3, 3, 2])]);
  const props = { class: "block-picture", viewBox, role: "img", "aria-label": t("What was built") };
  return holding("svg", { ...props, key: fingerprint(board) }, () =>
    cubes.map(({ block, cells, cell }) => drawCube(HOME, block, cells, cell, cell)),
  );
}
