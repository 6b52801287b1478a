// Changing one's name.

import { signal } from "@preact/signals";
import { request } from "../net/http.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { typedIn } from "../ui/page.js";
import { h } from "../ui/view.js";

/** @param {string} current @param {(name: string) => void} [onSaved] */
export function openRename(current, onSaved) {
  const field = h("input", {
    id: "name",
    name: "name",
    defaultValue: current,
    required: true,
    autofocus: true,
    dir: "auto",
    "aria-describedby": "rename-problem",
  });
  const problem = signal("");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      const { name } = await request("PATCH /api/players/me", {
        body: { name: typedIn(event, "name") },
      });
      onSaved?.(name);
      if (dialog.open) closeDialog();
    } catch (error) {
      problem.value = /** @type {Error} */ (error).message;
    }
  };
  const form = h(
    "form",
    { class: "field", onsubmit },
    h("label", { for: "name" }, t("Your name")),
    h("div", { class: "row" }, field, h("button", { class: "primary" }, t("Save"))),
  );
  const dialog = openDialog(t("Change name"), () => [
    form,
    h("p", { id: "rename-problem", class: "problem", role: "alert" }, problem.value),
  ]);
  dialog.querySelector("input")?.select();
}
