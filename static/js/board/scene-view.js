// The table in 3D, as a picture in a page.

import { useLayoutEffect, useRef } from "preact/hooks";
import { boardFrom } from "../model/sides.js";
import { h } from "../ui/view.js";
import { Scene } from "./scene.js";

/** @import { Side } from "../model/types.js" */
/** @import { Picture } from "./scene.js" */

/** It swings round when `side` changes. @param {{picture: Picture, side?: Side, label: string, animate?: boolean, id?: string}} props */
export function SceneView({ picture, side = "south", label, animate = true, id }) {
  const root = useRef(/** @type {SVGSVGElement | null} */ (null));
  const shown = useRef(/** @type {{scene: Scene, side: Side} | null} */ (null));
  useLayoutEffect(() => {
    if (!root.current) return;
    const before = shown.current;
    const scene = before?.scene ?? new Scene(root.current);
    const board = boardFrom(side, picture.board);
    scene.show({ ...picture, board }, { animate: animate && before?.side === side });
    if (before && before.side !== side) scene.swingRound();
    shown.current = { scene, side };
  }, [JSON.stringify(picture), side]);
  return h("svg", { ref: root, id, role: "img", "aria-label": label });
}
