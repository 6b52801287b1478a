// `<street-plots>`: a street of plots, painted behind its content, and wrapping as that does.
//
// Each `<i>` inside it is the space for one house. What is left of its parent, below, is quay and river.
//
//   data-state    `gap`, `planned` or `next`, for a plot with no house. Otherwise it is bare
//   data-face     JSON: the face of the house that stands there
//   data-festive  That house has flags

import { element } from "../ui/dom.js";
import { Brush, FESTIVE, repeated } from "./brush.js";
import { chanceFrom } from "./chance.js";
import { designHouse, MARGIN } from "./design.js";
import { paintHouse, UNDER_WRAPS } from "./house.js";
import { paintBackdrop, paintWaterfront, streetLamp, tree } from "./scenery.js";

/** @import { Light } from "./scenery.js" */

const DARK = matchMedia("(prefers-color-scheme: dark)");
/** The widest house, and a little air. */
const SQUARES_IN_A_PLOT = 4.4;

class PlotsElement extends HTMLElement {
  #canvas = element("canvas", { "aria-hidden": "true" });
  #frame = 0;
  #redraw = () => {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#paint());
  };

  constructor() {
    super();
    this.#canvas.style.cssText =
      "position: absolute; inset: 0; z-index: -1; width: 100%; height: 100%";
    this.attachShadow({ mode: "open" }).append(this.#canvas, element("slot"));
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(this.#redraw).observe(this, changes);
    new ResizeObserver(this.#redraw).observe(this);
    DARK.addEventListener("change", this.#redraw);
  }

  /** One long street is painted, and then cut into the layout's rows. */
  #paint() {
    const [frame, density] = [this.getBoundingClientRect(), Math.min(3, devicePixelRatio)];
    /** @param {Element} element */
    const measure = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x - frame.x, y - frame.y, width, height].map((length) =>
        Math.round(length * density),
      );
    };
    const sites = [...this.querySelectorAll("i")];
    if (sites.length === 0 || frame.width === 0) return;
    const [, , siteWidth, ground] = measure(sites[0]);
    const [, , , height] = measure(sites[0].parentElement ?? this);
    const tops = [...new Set(sites.map((site) => measure(site)[1]))];
    const { canvas, context } = new Brush(
      frame.width * density,
      frame.height * density,
      this.#canvas,
    );
    const street = new Brush(canvas.width * tops.length, height);
    const [light, unit] = /** @type {const} */ ([
      DARK.matches ? "dusk" : "day",
      siteWidth / SQUARES_IN_A_PLOT,
    ]);
    paintBackdrop(street, light, ground);
    for (const [index, site] of sites.entries()) {
      const [left, top] = measure(site);
      const x = tops.indexOf(top) * canvas.width + left + siteWidth / 2;
      street.at(x, ground, () => paintPlot(street, light, site.dataset, index, unit), unit);
    }
    paintWaterfront(street, light, ground, (height - ground) * 0.35);
    for (const [row, top] of tops.entries())
      context.drawImage(street.canvas, -row * canvas.width, top);
  }
}

/** In squares, from the middle of its foot. @param {Brush} brush @param {Light} light @param {DOMStringMap} plot @param {number} index @param {number} unit */
function paintPlot(brush, light, { state, face, festive }, index, unit) {
  if (face || state === "next") {
    const house = face ? designHouse(JSON.parse(face)) : UNDER_WRAPS;
    const picture = paintHouse(house, unit, light);
    const [width, height] = [picture.width / unit, picture.height / unit];
    brush.context.drawImage(picture, -house.width / 2 - MARGIN.side, -height, width, height);
  } else if (state === "planned") outline(brush, light, index);
  else if (state === "gap") fence(brush, index);
  if (face && index % 2) brush.at(SQUARES_IN_A_PLOT / 2, 0, () => streetLamp(brush, light));
  if (festive !== undefined) flags(brush);
}

/** A house as it is drawn on a plan. @param {Brush} brush @param {Light} light @param {number} index */
function outline(brush, light, index) {
  const { pick } = chanceFrom(`plan ${index}`);
  const roofs = repeated(-1.5, 0.5, 1, () => `V${-pick([1.4, 2.2, 3])}l.5-.5 .5 .5`);
  const path = `M-1.5 0${roofs}V0`;
  brush.shape(light === "day" ? "#ffffff8c" : "#ffffff1f", path);
  brush.context.setLineDash([0.2, 0.2]);
  brush.line(light === "day" ? "#17549f99" : "#ffe9c499", 0.06, path);
}

/** @param {Brush} brush @param {number} index */
function fence(brush, index) {
  const { upTo } = chanceFrom(`gap ${index}`);
  if (upTo() < 0.4) brush.at(upTo(2) - 1, 0, () => tree(brush), 1.1);
  const pales = repeated(-1.9, 1.7, 0.45, (x) => `M${x} 0v-.8l.14-.18 .14 .18V0z`);
  brush.box("#8a7355", -2, -0.6, 4, 0.12);
  brush.shape("#a58c68", pales);
}

/** A string of them, above the roofs. @param {Brush} brush */
function flags(brush) {
  /** @param {number} x */
  const sag = (x) => -4.75 - 0.12 * x * x;
  brush.line("#8a7355", 0.04, `M-2.2 ${sag(2.2)}Q0 ${2 * sag(0) - sag(2.2)} 2.2 ${sag(2.2)}`);
  for (const [index, paint] of FESTIVE.entries()) {
    const x = (index - 2.5) * 0.7;
    brush.shape(
      paint,
      `M${x - 0.27} ${sag(x - 0.27)}L${x + 0.27} ${sag(x + 0.27)}L${x} ${sag(x) + 0.6}z`,
    );
  }
}

customElements.define("street-plots", PlotsElement);
