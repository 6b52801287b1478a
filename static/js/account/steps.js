// Showing the steps of getting one's player back in a panel, in place of a form.

import { render } from "preact";
import { find } from "../ui/dom.js";
import { ignorePressesBriefly } from "../ui/page.js";
import { h } from "../ui/view.js";

/**
 * @template T
 * @param {HTMLElement} form @param {HTMLElement} panel @param {"h1" | "h2"} heading
 * @param {(show: import("./signing-in.js").Show) => Promise<T>} steps
 */
export async function inPlaceOf(form, panel, heading, steps) {
  let shownTitle = "";
  try {
    return await steps((title, content) => {
      if (title !== shownTitle) render(null, panel);
      render([h(heading, { class: "headline", tabindex: -1 }, title), content], panel);
      if (title === shownTitle) return;
      shownTitle = title;
      [form.hidden, panel.hidden] = [true, false];
      find(heading, panel).focus();
      ignorePressesBriefly(panel);
    });
  } finally {
    [form.hidden, panel.hidden] = [false, true];
    if (shownTitle) ignorePressesBriefly(form);
  }
}
