// The list of one's matches. A filter replaces only the list, so the keyboard stays on the filter.

import "../every-page.js";
import "../../css/history.css";
import "../../css/sheet.css";
import "../street/element.js";
import { writeDates } from "../ui/dates.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";

const filters = document.querySelector("form");
let wanted = "";

completeList();
filters?.addEventListener("change", applyFilters);
// On a slow line, one can choose before this script has arrived.
if (
  filters?.querySelector("option:checked:not([selected], :first-child), [selected]:not(:checked)")
)
  applyFilters();

async function applyFilters() {
  if (!filters) return;
  const chosen = [...new FormData(filters)].filter(([, value]) => value);
  const address = `${filters.action}?${new URLSearchParams(chosen.map((pair) => pair.map(String)))}`;
  wanted = address;
  const text = await fetch(address).then(
    (response) => response.text(),
    () => "",
  );
  if (address !== wanted) return;
  const list = new DOMParser().parseFromString(text, "text/html").querySelector("#matches");
  if (!list) return location.assign(address);
  find("#matches").replaceWith(list);
  history.replaceState(null, "", address);
  completeList();
  announce(t("The list has been updated."));
}

/** With what only the browser knows: the reader's time zone and region. */
function completeList() {
  writeDates();
  const link = document.querySelector("#spreadsheet");
  if (!(link instanceof HTMLAnchorElement)) return;
  // Excel wants semicolons where a comma marks decimals, and in Switzerland.
  const region = navigator.language;
  const semicolons = (1.5).toLocaleString(region).includes(",") || /-(CH|LI)$/i.test(region);
  link.search += `&separator=${semicolons ? "semicolon" : "comma"}`;
}
