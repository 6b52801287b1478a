// Going straight to a table from any page, by way of a newcomer's name.

import { BASE, shownPlayer } from "../net/http.js";
import { makeRoom } from "../net/new-room.js";
import { openDialog } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { button, h } from "../ui/view.js";
import { onceNamed } from "./name-form.js";

/** @typedef {"alone" | "friend" | "bot"} Company It ends the room's address. */

/** Until the page is left, so that a second tap makes no second room. */
let isLeaving = false;
addEventListener("pageshow", () => {
  isLeaving = false;
});

/** @param {() => Promise<string>} findRoom Gives its address. It is called once there is a player. */
export async function goPlay(findRoom) {
  if (isLeaving) return;
  const go = async () => location.assign(await findRoom());
  if (!shownPlayer) return askName(go);
  isLeaving = true;
  await go().catch((error) => {
    isLeaving = false;
    toast(error.message);
  });
}

/** @param {Parameters<typeof makeRoom>[0]} settings @param {Company} [company] */
export function playInNewRoom(settings, company) {
  return goPlay(async () => (await makeRoom(settings)) + (company ? `#${company}` : ""));
}

/** @param {Parameters<typeof makeRoom>[0]} settings @param {string} alone The first one's label. */
export function companyButtons(settings, alone, { isPrimary = true } = {}) {
  return h(
    "div",
    { class: "company" },
    button(alone, () => playInNewRoom(settings, "alone"), { class: isPrimary && "primary" }),
    button(t("With a friend"), () => playInNewRoom(settings, "friend")),
    button(t("With the bot"), () => playInNewRoom(settings, "bot")),
  );
}

/** @param {() => Promise<void>} next */
function askName(next) {
  const field = { id: "name", name: "name", autocomplete: "nickname", dir: "auto" };
  const form = h(
    "form",
    { class: "stack" },
    h(
      "div",
      { class: "field" },
      h("label", { for: "name" }, t("Your name")),
      h("input", { ...field, required: true, autofocus: true, "aria-describedby": "problem" }),
    ),
    h("p", { id: "problem", class: "problem", role: "alert" }),
    h("button", { class: "primary" }, t("Start building")),
    h("p", { class: "muted small" }, t("Other players see it. No account is needed.")),
    h("a", { class: "small", href: `${BASE}/sign-in` }, t("I've played here before")),
  );
  const dialog = openDialog(t("Who is building?"), () => form);
  onceNamed(find("form", dialog), next);
}
