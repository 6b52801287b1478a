// Building and updating elements. Strings always become text, never markup.

/**
 * @typedef {Record<string, unknown>} Props Attributes, and `on…` handlers.
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child
 */

const HANDLERS = ["onclick", "onchange", "onsubmit", "onpointerup", "onkeydown"];
/** These follow from what the reader has done, and not from what is drawn. */
const KEPT_ATTRIBUTES = ["open", "data-settling", "data-pressed"];

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Props} props @param {...Child} children */
export function h(tag, props = {}, ...children) {
  return filled(document.createElement(tag), props, children);
}

/** @template {keyof SVGElementTagNameMap} Tag @param {Tag} tag @param {Props} props @param {...Child} children */
export function svg(tag, props = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** One of the icons in the page's sprite. @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `#icon-${name}` }),
  );
}

/** @param {Child} content @param {() => unknown} onclick @param {Props} props */
export function button(content, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, content);
}

/**
 * An element that the page's template provides.
 * @template {Element} [E=HTMLElement] @param {string} selector @param {ParentNode} root @returns {E}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {E} */ (element);
}

/**
 * Make an element's content equal to freshly built children. What is there is changed in place,
 * so focus, scrolling and a press under way all survive. A different `data-key` means a new element.
 * @param {Element} parent @param {...Child} children
 */
export function patch(parent, ...children) {
  const wanted = nodesOf(children);
  const existing = [...parent.childNodes];
  const sameKind = (/** @type {Node} */ a, /** @type {Node} */ b) =>
    a.nodeName === b.nodeName && keyOf(a) === keyOf(b);
  const nodes = wanted.map((node) => {
    const index = existing.findIndex((old) => sameKind(old, node));
    return index < 0 ? node : updated(existing.splice(index, 1)[0], node);
  });
  arrange(parent, nodes);
}

/** Put exactly these nodes in this order, moving as few as possible. @param {Element} parent @param {Node[]} nodes */
export function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const old of [...parent.childNodes]) if (!wanted.has(old)) old.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @template {Element} E @param {E} element @param {Props} props @param {Child[]} children */
function filled(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("on")) Reflect.set(element, name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/** @param {Child[]} children @returns {Node[]} */
function nodesOf(children) {
  return children
    .flat(3)
    .filter((child) => child !== false && child != null && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? node.getAttribute("data-key") : null;
}

/** @param {Node} old @param {Node} fresh */
function updated(old, fresh) {
  if (old === fresh) return old;
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !KEPT_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : null;
  patch(old, ...fresh.childNodes);
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  if (old instanceof HTMLSelectElement && chosen !== null && old.value !== chosen)
    old.value = chosen;
  return old;
}
