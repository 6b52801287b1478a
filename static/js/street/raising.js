// A building becomes a house, turns to show both sides, and moves to its plot. Only transforms and
// opacities change, so the table stays smooth meanwhile.

import { opposite } from "../model/sides.js";
import { element } from "../ui/dom.js";
import { designHouse, MARGIN } from "./design.js";
import { facadeOf, roofsOf, wallsOf } from "./solid.js";

/** @import { Side } from "../model/types.js" */
/** @import { Faces } from "../types/socket.js" */

/** @typedef {{x: number, y: number, unit: number}} Spot The middle of a house's foot in the viewport, and the size of a square. */

const DURATION_MS = 2900;
/** Parts of the duration at which it is dressed, has turned, leaves, and has all but arrived. */
const [DRESSED, TURNED, LEAVES, ARRIVED] = [0.22, 0.58, 0.78, 0.97];
const [PLAIN_MS, FADE_MS] = [200, 400];
const LARGEST_UNIT = 80;

/**
 * @param {Faces} faces
 * @param {Side} side Shown first.
 * @param {DOMRect} box Where in the viewport it turns.
 * @param {Spot | undefined} to Without a plot, it fades where it is.
 */
export function raiseHouse(faces, side, box, to) {
  const mirrored = faces.north.map((row) => [...row].reverse());
  const [south, north] = [faces.south, mirrored].map((face) => designHouse(faces.south, face));
  const height = south.height + MARGIN.top;
  const unit = Math.min(box.width / (south.width + 2), (box.height * 0.85) / height, LARGEST_UNIT);
  const from = {
    x: box.x + box.width / 2,
    y: box.y + box.height * 0.53 + (height * unit) / 2.2,
    unit,
  };
  const [designs, far] = [{ south, north }, opposite(side)];
  const model = element(
    "div",
    { class: "model" },
    wallsOf(south),
    facadeOf(designs[side], side, unit, "plain"),
  );
  model.style.width = `${south.width}em`;
  const halo = element("div", { class: "halo" });
  const mover = element("div", { class: "raised-house", "aria-hidden": "true" }, halo, model);
  halo.style.fontSize = `${Math.min(box.width, box.height * 1.15, 9 * unit)}px`;
  halo.style.top = `${box.y + box.height / 2 - from.y}px`;
  mover.style.fontSize = `${unit}px`;
  document.body.append(mover);

  const start = side === "south" ? 0 : 180;
  /** @param {number} swing @param {number} tilt */
  const seen = (swing, tilt) => `translateX(-50%) rotateX(${-tilt}deg) rotateY(${-swing}deg)`;
  /** @param {Spot} spot */
  const at = ({ x, y, unit: size }) => `translate(${x}px, ${y}px) scale(${size / unit})`;
  /** @param {Element} element @param {Keyframe[]} frames */
  const play = (element, frames) =>
    element.animate(frames, { duration: DURATION_MS, fill: "both" });
  const easing = "ease-in-out";
  const animations = [
    play(mover, [
      { transform: at({ ...from, unit: unit * 0.8 }), easing: "cubic-bezier(0.2, 1.8, 0.5, 1)" },
      { transform: at(from), offset: DRESSED },
      { transform: at(from), opacity: 1, offset: LEAVES, easing },
      { transform: at(to ?? from), opacity: to ? 1 : 0, offset: ARRIVED },
      { transform: at(to ?? from), opacity: to ? 1 : 0 },
    ]),
    play(model, [
      { transform: seen(start + 17, 30), easing: "ease-out" },
      { transform: seen(start + 10, 7), offset: DRESSED },
      { transform: seen(start + 14, 7), offset: DRESSED + 0.1, easing },
      { transform: seen(start + 186, 7), offset: TURNED },
      { transform: seen(start + 192, 7), offset: LEAVES, easing },
      { transform: seen(360, 0), offset: ARRIVED },
      { transform: seen(360, 0) },
    ]),
    play(halo, [
      { opacity: 0, transform: "scale(0.4)" },
      { opacity: 1, transform: "scale(1) rotate(8deg)", offset: DRESSED },
      { opacity: 1, transform: "scale(1) rotate(34deg)", offset: LEAVES - 0.1 },
      { opacity: 0, transform: "scale(0.8) rotate(40deg)", offset: LEAVES + 0.05 },
      { opacity: 0, transform: "scale(0.8) rotate(40deg)" },
    ]),
  ];
  // Each side is painted just before it shows, and so not in the frame that brings the next card.
  setTimeout(() => {
    for (const part of [facadeOf(designs[side], side, unit, "day"), ...roofsOf(south)])
      model.appendChild(part).animate([{ opacity: 0 }, {}], FADE_MS);
    setTimeout(() => model.append(facadeOf(designs[far], far, unit, "day")), FADE_MS / 2);
  }, PLAIN_MS);
  return {
    arrived: Promise.allSettled([animations[0].finished]).then(() => mover.remove()),
    /** @param {number} rate */
    hurry(rate) {
      // It is what would cost a drag the most.
      halo.remove();
      for (const animation of animations) animation.updatePlaybackRate(rate);
    },
  };
}
