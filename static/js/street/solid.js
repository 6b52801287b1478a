// A house in three dimensions, as flat pieces that the browser can turn by itself. Its element
// must have a font size of one square.

import { element } from "../ui/dom.js";
import { PAINTS } from "./brush.js";
import { MARGIN } from "./design.js";
import { paintHouse } from "./house.js";
import { tinOf } from "./roofs.js";

/** @import { Side } from "../model/types.js" */
/** @import { House } from "./design.js" */

const DEPTH = 1.6;

/** @param {House} house @param {Side} side @param {number} unit @param {"plain" | "day"} look */
export function facadeOf(house, side, unit, look) {
  const canvas = paintHouse(house, unit * Math.min(2, devicePixelRatio), look);
  const depth = (side === "south" ? 1 : -1) * (DEPTH / 2 + (look === "plain" ? 0 : 0.02));
  canvas.className = look === "plain" ? "plain" : "front";
  canvas.style.width = `${house.width + 2 * MARGIN.side}em`;
  canvas.style.transform = `translate3d(${-MARGIN.side}em, -100%, ${depth}em)`;
  return canvas;
}

/** The sides and tops of the walls that are in the open. @param {House} house */
export function wallsOf({ walls, roofs, width }) {
  /** @param {number} x @param {number} y */
  const wallAt = (x, y) => walls.find((wall) => wall.x === x && wall.y === y);
  const sides = Array.from({ length: width + 1 }, (_, x) => {
    const open = [-1, -2, -3, -4].flatMap((y) => {
      const both = [wallAt(x - 1, y), wallAt(x, y)].filter((wall) => wall !== undefined);
      return both.length === 1 ? both : [];
    });
    if (open.length === 0) return [];
    const bands = open.map(
      ({ block }, storey) => `${PAINTS[block][0]} ${storey}em ${storey + 1}em`,
    );
    const foot = open[0].y + 1;
    return slab("side", [x, foot], [x, foot - open.length], `linear-gradient(90deg, ${bands})`);
  });
  const tops = roofs.map(({ x, y, width }) => slab("top", [x, y], [x + width, y], "#d9ccb4"));
  return [...sides.flat(), ...tops];
}

/** @param {House} house */
export function roofsOf(house) {
  return house.roofs.flatMap((roof) => {
    const points = roof.profile.map(([x, y]) => [roof.x + x, roof.y + y]);
    if (points.length === 2) return [];
    return points
      .slice(1)
      .map((end, index) => slab("slope", points[index], end, tinOf(house, roof)));
  });
}

/** A line of the house's outline, drawn out from its front to its back. @param {string} name @param {number[]} from @param {number[]} to @param {string} paint */
function slab(name, [x, y], [endX, endY], paint) {
  const side = element("i", { class: name });
  const angle = Math.atan2(endY - y, endX - x);
  Object.assign(side.style, {
    width: `${Math.hypot(endX - x, endY - y)}em`,
    height: `${DEPTH}em`,
    background: paint,
    transform: `translate3d(${x}em, ${y}em, ${-DEPTH / 2}em) rotate(${angle}rad) rotateX(90deg)`,
  });
  return side;
}
