// A burst of paper in the blocks' colours.

import { BLOCKS } from "../model/blocks.js";
import { element, prefersStillness } from "./dom.js";

const PIECES = 42;
const COLOURS = BLOCKS.slice(4);

export function celebrate() {
  if (prefersStillness()) return;
  const burst = element("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(burst);
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = burst.appendChild(
      element("i", { class: `paint-${COLOURS[index % COLOURS.length]}` }),
    );
    const [x, y, spin] = [Math.random() * 90 - 45, -12 - Math.random() * 34, Math.random() * 900];
    const frames = [
      { transform: "none", easing: "ease-out" },
      {
        transform: `translate(${x * 0.7}vmin, ${y}vmin) rotate(${spin / 2}deg)`,
        easing: "ease-in",
        opacity: 1,
      },
      { transform: `translate(${x}vmin, 14vmin) rotate(${spin}deg)`, opacity: 0 },
    ];
    return piece.animate(frames, { duration: 900 + Math.random() * 500, fill: "both" }).finished;
  });
  Promise.allSettled(flights).then(() => burst.remove());
}
