// Becoming an owner, by the key in the address.

import "../every-page.js";
import { confirmSignedIn, currentPlayer } from "../account/identity.js";
import { onceNamed } from "../account/name-form.js";
import { BASE, request } from "../net/http.js";
import { element, find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { oneAtATime } from "../ui/page.js";
import { button, h, mount } from "../ui/view.js";
import { isolated } from "../ui/words.js";

/** @type {HTMLFormElement} */
const form = find("main form");
const key = location.hash.slice(1);

find("#no-key").hidden = Boolean(key);
addEventListener("hashchange", () => location.reload());
onceNamed(form, async () => {
  await request("POST /api/owner", { body: { key } });
  goIn();
});
if (key) request("POST /api/owner/preview", { body: { key } }).then(offer, showProblem);

/** @param {import("../types/http.js").KnownOwner[]} owners */
function offer(owners) {
  const { name } = form.dataset;
  form.hidden = false;
  if (owners.length === 0) return name ? form.requestSubmit() : find("#name").focus();
  find("#owners").hidden = false;
  mount(find("#owners"), () => [
    owners.map(({ id, label }) =>
      button(
        t("Go on as %(name)s", { name: isolated(label) }),
        oneAtATime(() => goOnAs(id)),
        { class: "primary big" },
      ),
    ),
    h("h2", {}, t("Someone else?")),
  ]);
  find("#continue").className = "";
  if (name)
    find("#continue").textContent = t("Make %(name)s an owner too", { name: isolated(name) });
}

/** @param {string} player */
async function goOnAs(player) {
  const traded = await request("POST /api/owner/sign-in-key", { body: { key, player } });
  // That page names both players, and offers to join them.
  if (await currentPlayer()) return location.replace(`${BASE}/sign-in?owner#${traded.key}`);
  await request("POST /api/sign-in", { body: { key: traded.key } });
  await confirmSignedIn();
  goIn();
}

function goIn() {
  history.replaceState(null, "", `${BASE}/owner`);
  location.reload();
}

/** @param {Error} error */
function showProblem({ message }) {
  find("#no-key").hidden = false;
  find("#no-key h1").after(element("p", { class: "problem", role: "alert" }, message));
}
