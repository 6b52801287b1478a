// One's own page: name, devices, recovery key, and leaving for good.

import "../every-page.js";
import "../../css/history.css";
import "../../css/charts.css";
import { withBackupNote } from "../account/backup-note.js";
import { openLook } from "../account/look.js";
import { hasKey, openKey } from "../account/recovery-key.js";
import { openRename } from "../account/rename.js";
import { openSignInLink } from "../account/sign-in-link.js";
import { fetchDaily } from "../features/daily/requests.js";
import { BASE, request } from "../net/http.js";
import { writeDates } from "../ui/dates.js";
import { confirmFirst, menuItem, openDialog } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { oneAtATime, onPress } from "../ui/page.js";
import { h } from "../ui/view.js";
import { isolated } from "../ui/words.js";

const ownName = () => find("#own-name").textContent ?? "";
const keyMaker = oneAtATime(makeKey);

writeDates();
showStreak();
onPress("#rename", () => openRename(ownName(), (name) => find("#own-name").replaceChildren(name)));
onPress("#look", () => {
  const look = /** @type {import("../account/look.js").Look} */ (find("#look").dataset);
  openLook(look, () => location.reload());
});
onPress("#add-device", oneAtATime(addDevice));
onPress("#make-key", oneAtATime(askToMakeKey));
onPress("#sign-out", oneAtATime(askToSignOut));
onPress("#sign-out-others", oneAtATime(signOutOthers));
onPress("#delete", () =>
  confirmFirst(
    t("Delete my player"),
    withBackupNote(
      t(
        "Delete %(name)s? Your name, records and share links are erased, and you lose your history on every device. The others keep their matches, without your name. This can't be undone.",
        { name: isolated(ownName()) },
      ),
    ),
    oneAtATime(() => request("DELETE /api/players/me").then(goHome)),
  ),
);

/** Whether it still stands depends on the device's date. */
async function showStreak() {
  const place = document.querySelector("#streak");
  const daily = place && (await fetchDaily(null).catch(() => null));
  if (daily) place.textContent = tn("%(count)s day", "%(count)s days", daily.streak);
}

async function addDevice() {
  openSignInLink(
    t("Add a device"),
    t(
      "Scan this with the other device, or open the link there. It works once, for ten minutes. Whoever uses it becomes you.",
    ),
    await request("POST /api/players/me/sign-in-link"),
  );
}

async function askToMakeKey() {
  if (!(await hasKey())) return keyMaker();
  confirmFirst(t("Make a new key"), t("The key that you made before will stop working."), keyMaker);
}

async function makeKey() {
  showKey((await request("POST /api/players/me/recovery-key")).key);
}

/** @param {string} key @param {string} [why] */
function showKey(key, why) {
  find("#key-made").hidden = false;
  find("#key-made time").dataset.date = String(Date.now());
  find("#make-key").classList.remove("primary");
  writeDates();
  openKey(key, why);
}

async function signOutOthers() {
  const { key } = await request("POST /api/players/me/lock-out-others");
  for (const device of document.querySelectorAll("[data-other-device]")) device.remove();
  const done = t("Only this device is signed in now.");
  if (key)
    showKey(
      key,
      `${done} ${t("Your old key would have let the others back in, so here is a new one.")}`,
    );
  else toast(done);
}

async function askToSignOut() {
  const [keyed, devices] = await Promise.all([hasKey(), request("GET /api/players/me/devices")]);
  const signOut = oneAtATime(() => request("DELETE /api/players/me/devices/current").then(goHome));
  const values = { name: isolated(ownName()) };
  if (keyed) {
    const text = t("This browser will forget %(name)s. Your recovery key brings you back.", values);
    return confirmFirst(t("Sign out"), text, signOut);
  }
  const warning =
    devices.length > 1
      ? t(
          "This browser will forget %(name)s. Without a recovery key, you can come back only if another device is still signed in.",
          values,
        )
      : t(
          "%(name)s has no recovery key and no other device. If you sign out now, only whoever runs this server can let you back in.",
          values,
        );
  openDialog(t("Sign out"), () => [
    h("p", { class: "note" }, warning),
    h(
      "div",
      { class: "row wrap end" },
      menuItem(t("Sign out anyway"), signOut, { class: "danger" }),
      menuItem(t("Make a recovery key"), keyMaker, { class: "primary", autofocus: true }),
    ),
  ]);
}

function goHome() {
  location.replace(`${BASE}/`);
}
