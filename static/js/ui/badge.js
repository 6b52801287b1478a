// A person's emblem, on a house of their colour.

import { h } from "./view.js";

/** It always stands beside a name, so it is not read out. @param {{colour: string, emblem: string}} look */
export function badge({ colour, emblem }) {
  return h(
    "svg",
    { class: `badge look-${colour}`, "aria-hidden": "true" },
    h("use", { href: `#emblem-${emblem}` }),
  );
}
