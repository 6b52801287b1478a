// The page of the server's owner.

import "../every-page.js";
import "../../css/history.css";
import { withBackupNote } from "../account/backup-note.js";
import { openSignInLink } from "../account/sign-in-link.js";
import { request } from "../net/http.js";
import { makeRoom } from "../net/new-room.js";
import { drawLasting } from "../owner/lasting.js";
import { isServerDown, ownerNews } from "../owner/news.js";
import { askToRestoreFile, askToRestoreKept } from "../owner/restoring.js";
import { drawTunnel } from "../owner/tunnel.js";
import { writeDates } from "../ui/dates.js";
import { confirmFirst } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { listOf, t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { copyField, oneAtATime, onPress } from "../ui/page.js";
import { h, mount } from "../ui/view.js";
import { isolated } from "../ui/words.js";

writeDates();
useUpKey();
mount(find("#tunnel"), () => {
  const news = ownerNews.value;
  const address = !isServerDown.value && (news?.tunnel?.address ?? news?.lasting?.address);
  return [
    news && drawTunnel(news),
    address &&
      h("div", { key: address }, copyField(t("The address"), address, { autofocus: false })),
  ];
});
mount(find("#lasting"), () => ownerNews.value?.lasting && drawLasting(ownerNews.value.lasting));
ownerNews.subscribe((news) => {
  find("#lasting-step").hidden = !news?.lasting;
});
for (const place of document.querySelectorAll("[data-room]")) {
  const [code, label] = ["data-room", "data-label"].map((name) => place.getAttribute(name) ?? "");
  mount(place, () => {
    const news = ownerNews.value;
    const link = news && !news.is_local && `${news.site}/r/${code}`;
    return link && h("div", { key: link }, copyField(label, link, { autofocus: false }));
  });
}
onPress("#restore-file", () => find("#backup-file").click());
document.querySelector("#backup-file")?.addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.files?.[0]) askToRestoreFile(field.files[0]);
  field.value = "";
});
onPress("#make-room", oneAtATime(enterNewRoom));
onPress("#clear-out", oneAtATime(askToClearOut));
for (const makers of /** @type {const} */ (["anyone", "friends"])) {
  onPress(
    `[data-makers=${makers}]`,
    oneAtATime(() => chooseMakers(makers)),
  );
}
for (const control of document.querySelectorAll("button")) {
  const { linkFor, removePlayer, removeRoom, restore, name = "", matches } = control.dataset;
  if (restore)
    control.onclick = () =>
      askToRestoreKept(restore, find("b", control.parentElement ?? control).textContent);
  if (linkFor) control.onclick = oneAtATime(() => makeLink(linkFor, name));
  if (removePlayer) control.onclick = () => askToRemovePlayer(removePlayer, name);
  if (removeRoom) control.onclick = () => askToRemoveRoom(removeRoom, name, Number(matches));
}

/** Someone who is an owner already has no need of it, and it must not lie about. */
function useUpKey() {
  const key = location.hash.slice(1);
  if (!key || document.getElementById(key)) return;
  history.replaceState(null, "", location.pathname + location.search);
  request("POST /api/owner", { body: { key } }).catch(() => {});
}

async function enterNewRoom() {
  location.assign(await makeRoom());
}

/** @param {"anyone" | "friends"} makers */
async function chooseMakers(makers) {
  await request("PUT /api/owner/room-makers", { body: { makers } });
  for (const choice of document.querySelectorAll("[data-makers]")) {
    choice.setAttribute("aria-pressed", String(choice.getAttribute("data-makers") === makers));
  }
}

async function askToClearOut() {
  const { rooms, players } = await whileBusy(request("GET /api/owner/unused"));
  const spared = t("Whatever was made or used in the last day stays.");
  if (rooms + players === 0) {
    toast(`${t("There is nothing to clear out.")} ${spared}`);
    return;
  }
  const counts = [
    rooms > 0 && tn("%(count)s room", "%(count)s rooms", rooms),
    players > 0 && tn("%(count)s player", "%(count)s players", players),
  ].filter((one) => one !== false);
  confirmFirst(
    t("Clear out"),
    `${t("Never played, and to be removed for good: %(counts)s.", { counts: listOf(counts) })} ${spared}`,
    thenReload(() => whileBusy(request("DELETE /api/owner/unused"))),
  );
}

/** On a large database it takes a while. @template T @param {Promise<T>} work */
function whileBusy(work) {
  const control = find("#clear-out");
  control.setAttribute("aria-disabled", "true");
  return work.finally(() => control.removeAttribute("aria-disabled"));
}

/** @param {string} player @param {string} name */
async function makeLink(player, name) {
  const values = { name: isolated(name) };
  openSignInLink(
    t("Sign-in link for %(name)s", values),
    t(
      "Send it to nobody else: whoever uses it becomes %(name)s. It works once, for an hour.",
      values,
    ),
    await request("POST /api/owner/players/{player}/sign-in-link", { path: { player } }),
  );
}

/** @param {string} player @param {string} name */
function askToRemovePlayer(player, name) {
  confirmFirst(
    t("Remove the player"),
    withBackupNote(
      t(
        "%(name)s is signed out, and loses their name, records and history for good. The others keep their matches.",
        { name: isolated(name) },
      ),
    ),
    thenReload(() => request("DELETE /api/owner/players/{player}", { path: { player } })),
  );
}

/** @param {string} typed @param {string} name @param {number} matches */
function askToRemoveRoom(typed, name, matches) {
  const closed = t("The room %(name)s is closed for good, and everyone in it is sent out.", {
    name,
  });
  const erased = tn(
    "%(count)s match is erased from everyone's history, with the records set in it.",
    "%(count)s matches are erased from everyone's history, with the records set in them.",
    matches,
  );
  confirmFirst(
    t("Remove the room"),
    matches ? `${closed} ${erased} ${t("Stars and streaks stay.")}` : closed,
    thenReload(() => request("DELETE /api/owner/rooms/{typed}", { path: { typed } })),
  );
}

/** @param {() => Promise<unknown>} remove */
function thenReload(remove) {
  return oneAtATime(() => remove().then(() => location.reload()));
}
