// `<house-street>`: a street that paints itself at whatever size it is given, once it is in sight.
//
//   houses   JSON: a list of `Address`
//   scene    `day`, `dusk` or `festive`. Without it, a bare strip of houses
//   label    What a screen reader says. Without it, the picture is decoration
//   rising   The houses go up one by one when it is first shown
//
// Its child, if it has one, stands in the sky.

import { element, prefersStillness } from "../ui/dom.js";
import { Brush } from "./brush.js";
import { paintBunting } from "./scenery.js";
import { Street } from "./street.js";

const RISING_MS = 1800;
const DARK = matchMedia("(prefers-color-scheme: dark)");

export class StreetElement extends HTMLElement {
  static observedAttributes = ["houses", "scene", "label"];
  #canvas = element("canvas");
  #isInSight = false;
  #frame = 0;
  #hasRisen = false;
  #awaitsLastHouse = false;
  #redraw = () => {
    cancelAnimationFrame(this.#frame);
    if (this.#isInSight) this.#frame = requestAnimationFrame(() => this.#paint());
  };
  #sizes = new ResizeObserver(this.#redraw);
  #sight = new IntersectionObserver(
    (entries) => {
      this.#isInSight ||= entries.some(({ isIntersecting }) => isIntersecting);
      if (this.#isInSight) this.#sight.disconnect();
      this.#redraw();
    },
    { rootMargin: "300px" },
  );

  connectedCallback() {
    if (!this.shadowRoot) {
      this.#canvas.style.cssText =
        "position: absolute; inset: 0; z-index: -1; width: 100%; height: 100%";
      this.attachShadow({ mode: "open" }).append(this.#canvas, element("slot"));
    }
    this.#sizes.observe(this);
    if (this.firstElementChild) this.#sizes.observe(this.firstElementChild);
    this.#sight.observe(this);
    DARK.addEventListener("change", this.#redraw);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    this.#sight.disconnect();
    DARK.removeEventListener("change", this.#redraw);
  }

  attributeChangedCallback() {
    const label = this.getAttribute("label");
    this.#canvas.setAttribute("role", "img");
    this.#canvas.setAttribute("aria-label", label ?? "");
    this.#canvas.setAttribute("aria-hidden", String(!label));
    this.#redraw();
  }

  /**
   * Leave the last plot empty until a house has `arrived` there.
   * @param {Promise<unknown>} arrived
   */
  async awaitLastHouse(arrived) {
    this.#awaitsLastHouse = true;
    await Promise.allSettled([arrived]);
    this.#awaitsLastHouse = false;
    if (this.#isInSight) this.#paint();
  }

  /** Where the last house stands in the viewport, and the size of its squares. */
  get lastPlot() {
    const [plot, box] = [this.#layOut().street.lastPlot, this.getBoundingClientRect()];
    const scale = box.width / this.#canvas.width;
    this.#redraw();
    return (
      plot && { x: box.x + plot.x * scale, y: box.y + plot.y * scale, unit: plot.unit * scale }
    );
  }

  #layOut() {
    const [scene, density] = [this.getAttribute("scene"), Math.min(3, devicePixelRatio)];
    const light = scene === null ? null : scene === "day" && !DARK.matches ? "day" : "dusk";
    const brush = new Brush(this.clientWidth * density, this.clientHeight * density, this.#canvas);
    const headroom =
      (this.firstElementChild?.clientHeight ?? (light ? this.clientHeight * 0.07 : 0)) * density;
    const houses = JSON.parse(this.getAttribute("houses") ?? "[]");
    const street = new Street(brush, houses, light, headroom);
    /** @param {(index: number) => number} grown */
    const paint = (grown) => {
      street.paint(grown);
      if (scene === "festive")
        paintBunting(brush, Math.min(18, 6 + this.clientHeight / 50) * density);
    };
    return { street, paint, count: houses.length };
  }

  #paint() {
    if (this.clientWidth === 0) return;
    const { paint, count } = this.#layOut();
    const rises = this.hasAttribute("rising") && !this.#hasRisen && !prefersStillness();
    const began = performance.now();
    const step = () => {
      const progress = rises ? Math.min(1, (performance.now() - began) / RISING_MS) : 1;
      paint((index) =>
        this.#awaitsLastHouse && index === count - 1
          ? 0
          : bounce(progress * 4 - (3 * index) / count),
      );
      this.#hasRisen ||= progress > 0.3;
      if (progress < 1) this.#frame = requestAnimationFrame(step);
    };
    step();
  }
}

/** From 0 to 1, by way of a little more. @param {number} progress */
function bounce(progress) {
  const left = 1 - Math.max(0, Math.min(1, progress));
  return 1 - left * left * (2.5 * left - 1.5);
}

customElements.define("house-street", StreetElement);
