// A past match: its streets, its cards, its buildings and its share links.

import "../every-page.js";
import "../../css/history.css";
import "../../css/charts.css";
import "../../css/sheet.css";
import "../street/element.js";
import { render } from "preact";
import { faceGrid } from "../board/face.js";
import { openChallenge } from "../features/challenge/link.js";
import { offerPractice } from "../features/practice/offer.js";
import { cardName, showBuilding, sideName } from "../history/building.js";
import { SIDES } from "../model/sides.js";
import { BASE, request } from "../net/http.js";
import { addressesFor } from "../street/addresses.js";
import { writeDates } from "../ui/dates.js";
import { openDialog } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { copyField, oneAtATime, onPress, pageData } from "../ui/page.js";
import { h } from "../ui/view.js";

/** @import { Finished } from "../types/http.js" */

/** @type {{key: string, names: Record<string, string>, objectives: Finished[]}} */
const { key, names, objectives } = pageData();
let link = "";

// Someone who was in the match may have come by a share link, which can be revoked under them.
history.replaceState(null, "", `${BASE}/matches/${key}${location.search}${location.hash}`);
writeDates();
objectives.forEach(fillCard);
document.querySelectorAll("house-street").forEach(fillStreet);
for (const element of document.querySelectorAll("[data-challenge]")) {
  const number = Number(element.getAttribute("data-challenge"));
  const passes = objectives.filter(({ turn, outcome }) => turn === number && outcome === "passed");
  const turn = { number, passed: passes.length, last_pass_ms: passes.at(-1)?.ended_ms ?? 0 };
  element.addEventListener(
    "click",
    oneAtATime(() => openChallenge(key, turn)),
  );
}
onPress("#share", oneAtATime(share));
onPress("#unshare", oneAtATime(stopSharing));

/** @param {Finished} objective */
function fillCard(objective) {
  // One whose turn is still running has no card yet.
  const card = `[data-objective="${objective.number}"]`;
  const faces = document.querySelector(`${card} .faces`);
  const figures = SIDES.map((side) => {
    const face = faceGrid(objective.faces[side], sideName(objective, side, names));
    return h(
      "figure",
      {},
      face,
      h("figcaption", { dir: "auto" }, cardName(objective, side, names)),
    );
  });
  if (faces) render(figures, faces);
  const address = { key, number: objective.number };
  onPress(
    `${card} [data-act=building]`,
    oneAtATime(() => showBuilding(address, objective, names)),
  );
  onPress(`${card} [data-act=practise]`, () => offerPractice(address, objective, names));
}

/** @param {HTMLElement} street */
function fillStreet(street) {
  const turns = new Set(JSON.parse(street.dataset.turns ?? "[]"));
  const warmUps = JSON.parse(street.dataset.warmUps ?? "[]");
  const passes = objectives.filter(({ turn, outcome }) => outcome === "passed" && turns.has(turn));
  street.setAttribute("houses", JSON.stringify(addressesFor(passes, warmUps)));
  street.setAttribute("label", tn("%(count)s house", "%(count)s houses", passes.length));
}

async function share() {
  if (!(await isLive(link)))
    link = (await request("POST /api/matches/{key}/shares", { path: { key } })).url;
  find("#shared").hidden = false;
  openDialog(
    t("Share this match"),
    () => [
      h(
        "p",
        {},
        t(
          "Anyone with this link sees the names, the scores and the replays. It does not let them into the room.",
        ),
      ),
      copyField(t("Share link"), link),
    ],
    { shownOnce: true },
  );
}

/** Anyone who was in the match can revoke its links, at any time. @param {string} url */
async function isLive(url) {
  if (!url) return false;
  const path = { key: url.slice(url.lastIndexOf("/") + 1) };
  return request("GET /api/matches/{key}", { path }).then(Boolean, () => false);
}

async function stopSharing() {
  await request("DELETE /api/matches/{key}/shares", { path: { key } });
  find("#shared").hidden = true;
  find("#share").focus();
  toast(t("The links to this match no longer work."));
}
