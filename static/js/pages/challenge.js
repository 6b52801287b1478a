// A challenge: the ways to play it, its results, and the replays for those who have tried.

import "../every-page.js";
import "../../css/history.css";
import "../../css/times.css";
import "../../css/challenge.css";
import "../street/element.js";
import { signal } from "@preact/signals";
import { goPlay } from "../account/play.js";
import { openLink } from "../features/challenge/link.js";
import { drawResults } from "../features/challenge/results.js";
import { SideBySide } from "../features/challenge/side-by-side.js";
import { BASE, request, shownPlayer } from "../net/http.js";
import { confirmFirst } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { oneAtATime, onReturn, pageData } from "../ui/page.js";
import { button, h, icon, mount } from "../ui/view.js";

/** @import { Challenge } from "../types/http.js" */

const challenge = signal(/** @type {Challenge} */ (pageData()));
const path = { key: challenge.value.key };

const refresh = oneAtATime(async () => {
  challenge.value = await request("GET /api/challenges/{key}", { path });
});
onReturn(refresh);
mount(find("#challenge"), () => {
  const { seen_by, results, with_bot, unranked, may_revoke } = challenge.value;
  const tables = drawResults(challenge.value);
  const hasTried = seen_by.length > 0;
  const all = [...results, ...with_bot];
  const sent =
    all.find(({ players, passed }) => passed > 0 && players.includes(shownPlayer)) ??
    all.find(({ is_first_pair }) => is_first_pair);
  const send = () => sent && openLink(`${document.body.dataset.site}/c/${path.key}`, sent);
  return [
    !hasTried && drawWaysIn(t("Only your first try is ranked.")),
    tables
      ? h("section", { class: "panel stack" }, h("h2", {}, t("Results")), tables)
      : hasTried && h("p", { class: "panel" }, t("No other pair has a result yet.")),
    hasTried &&
      (results.length + with_bot.length > 1 || unranked) &&
      h(SideBySide, { challenge: challenge.value }),
    h(
      "div",
      { class: "row wrap" },
      button([icon("share"), t("Send the link")], send, { class: hasTried && "primary" }),
      may_revoke && button(t("Withdraw the challenge"), confirmRevoke, { class: "danger" }),
    ),
    hasTried && drawWaysIn(t("You have seen these cards, so a try would not be ranked.")),
  ];
});

/** @param {string} note */
function drawWaysIn(note) {
  const { room, settings, seen_by } = challenge.value;
  /** @param {"friend" | "bot"} company */
  const play = (company) => () =>
    goPlay(async () => {
      const { code } = await request("POST /api/challenges/{key}/rooms", {
        path,
        body: { company },
      });
      return `${BASE}/r/${code}#${company}`;
    });
  const ways = room
    ? h("a", { class: "button primary", href: `${BASE}/r/${room}` }, t("Carry on"))
    : [
        button(t("Play it with a friend"), play("friend"), {
          class: seen_by.length === 0 && "primary",
        }),
        settings.calls !== "none" && button(t("With the bot"), play("bot")),
      ];
  const about = t(
    "You each see one side of a card. Together, you build the one pile of blocks that matches both.",
  );
  return h(
    "section",
    { class: "panel stack" },
    !shownPlayer &&
      h(
        "p",
        {},
        about,
        " ",
        h("a", { href: `${BASE}/learn`, target: "_blank" }, t("Learn it in a minute.")),
      ),
    h("div", { class: "company" }, ways),
    h("p", { class: "muted small" }, note),
  );
}

function confirmRevoke() {
  const revoke = oneAtATime(async () => {
    await request("DELETE /api/challenges/{key}", { path });
    location.assign(`${BASE}/`);
  });
  confirmFirst(t("Withdraw the challenge"), t("Its link stops working, for everyone."), revoke);
}
