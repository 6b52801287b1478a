// Drawing with Preact. Whatever is mounted is drawn again when a signal that it read changes.

import { useSignal } from "@preact/signals";
import { Component, createElement, render } from "preact";
import { useEffect } from "preact/hooks";

/**
 * @typedef {Record<string, unknown>} Props Attributes, and `on…` handlers.
 * @typedef {import("preact").ComponentChildren} Child Strings always become text, never markup.
 */

const RETRY_MS = 5000;

/**
 * @type {{
 *   (tag: string, props?: Props, ...children: Child[]): import("preact").VNode;
 *   <P>(component: (props: P) => Child, props: P & {key?: unknown}): import("preact").VNode;
 * }}
 */
export const h = /** @type {any} */ (createElement);

/** @param {Element} place @param {() => Child} draw */
export function mount(place, draw) {
  render(h(draw, {}), place);
}

/** For what never changes, ahead of what the server has put there. @param {Element} place @param {Child} content */
export function drawFirstIn(place, content) {
  const given = [...place.childNodes];
  place.replaceChildren();
  render(content, place);
  place.append(...given);
}

/** One of the icons in the page's sprite. @param {string} name */
export function icon(name) {
  return h("svg", { class: "icon", "aria-hidden": "true" }, h("use", { href: `#icon-${name}` }));
}

/** @param {Child} content @param {(event: MouseEvent) => unknown} onclick @param {Props} props */
export function button(content, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, content);
}

/**
 * An element whose content is made outside Preact. It is made again when `props.key` changes.
 * @param {string} tag @param {Props} props @param {() => Node[]} make
 */
export function holding(tag, props, make) {
  const ref = (/** @type {Element | null} */ element) => {
    if (element && !element.firstChild) element.append(...make());
  };
  return h(tag, { ...props, ref });
}

class Memo extends /** @type {typeof Component<{from: string, draw: () => Child}>} */ (Component) {
  /** @param {{from: string}} next */
  shouldComponentUpdate({ from }) {
    return from !== this.props.from;
  }

  render() {
    return this.props.draw();
  }
}

/**
 * `draw(...inputs)`, left alone for as long as the inputs are equal as JSON.
 * @template {unknown[]} Inputs @param {(...inputs: Inputs) => Child} draw @param {Inputs} inputs
 */
export function memo(draw, ...inputs) {
  return createElement(Memo, { from: JSON.stringify(inputs), draw: () => draw(...inputs) });
}

/**
 * The latest answer, or null until one has come. It is fetched again when `key` changes.
 * @template T @param {unknown} key @param {() => Promise<T>} fetchIt
 */
export function useFetched(key, fetchIt) {
  const answer = useSignal(/** @type {T | null} */ (null));
  useEffect(() => {
    let [isWanted, timer] = [true, 0];
    const ask = () =>
      fetchIt().then(
        (value) => {
          if (isWanted) answer.value = value;
        },
        () => {
          if (isWanted) timer = setTimeout(ask, RETRY_MS);
        },
      );
    ask();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return answer.value;
}
