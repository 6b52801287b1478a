// Plain elements, for the painters and effects that work outside Preact.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | Node[]} Content */

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {...Content} content */
export function element(tag, attributes = {}, ...content) {
  return filled(document.createElement(tag), attributes, content);
}

/** @template {keyof SVGElementTagNameMap} Tag @param {Tag} tag @param {Attributes} attributes @param {...Content} content */
export function svg(tag, attributes = {}, ...content) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);
}

/**
 * An element that must be there.
 * @template {Element} [E=HTMLElement] @param {string} selector @param {ParentNode} root @returns {E}
 */
export function find(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {E} */ (found);
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @template {Element} E @param {E} made @param {Attributes} attributes @param {Content[]} content */
function filled(made, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...content.flat());
  return made;
}
