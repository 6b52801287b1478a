// The home page of someone who returns: today's card, the next stage, rush, and friends.

import { companyButtons, playInNewRoom } from "../account/play.js";
import { followDaily, today } from "../daily/follow.js";
import { houseOfTheDay, playDaily, standingOf, streakTag } from "../daily/halves.js";
import { dayText } from "../daily/today.js";
import { followJourney } from "../journey/follow.js";
import { stageName, starsText } from "../journey/stage.js";
import { BASE } from "../net/http.js";
import "../street/element.js";
import { writeDates } from "../ui/dates.js";
import { button, find, h, patch } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { onPress } from "../ui/page.js";
import { clockText } from "../ui/words.js";

/** @import { DailyOverview } from "../types/http.js" */

/** @param {DailyOverview | null} daily Null until it has arrived. */
function showDaily(daily) {
  const { alone, pair } = daily?.own ?? {};
  const running = alone?.room ? "alone" : pair?.room ? "friend" : null;
  const house = alone?.house ?? pair?.house;
  const play = (/** @type {"alone" | "friend"} */ company, /** @type {string} */ label) =>
    button(label, () => playDaily(null, company), { class: (running || !house) && "primary" });
  patch(
    find("#daily"),
    houseOfTheDay(house),
    h(
      "div",
      { class: "about" },
      h("h2", {}, t("Today's card")),
      h("p", { class: "tags" }, dayText(daily?.day ?? today()), streakTag(daily?.streak ?? 0)),
      h("p", { class: "muted small" }, daily && standingToday(daily)),
    ),
    h(
      "div",
      { class: "company" },
      running
        ? play(running, t("Carry on"))
        : !alone || !house
          ? play("alone", t("Build it alone"))
          : !pair && play("friend", t("Invite a friend")),
      h("a", { class: "button", href: `${BASE}/daily` }, t("Times and calendar")),
    ),
  );
}

/** @param {DailyOverview} daily */
function standingToday({ own }) {
  const tries = [own.alone, own.pair].filter((attempt) => attempt !== null);
  const attempt = tries.find(({ room }) => room) ?? tries.find(({ house }) => house) ?? tries[0];
  if (!attempt)
    return `${t("Your first look is your ranked try.")} ${t("The clock runs on if you leave the page.")}`;
  if (attempt.time_ms === null) return standingOf(attempt);
  const built = t("Built in %(time)s.", { time: clockText(attempt.time_ms) });
  return own.pair ? built : `${built} ${t("The other half takes two.")}`;
}

/** @param {import("../types/http.js").Journey} journey */
function showJourney({ stages, next }) {
  const stage = stages[next - 1];
  const latest = stages.slice(Math.max(0, next - 2), next).map(({ house }) => ({ face: house }));
  const earned = stages.reduce((sum, { stars }) => sum + stars, 0);
  const build = () => playInNewRoom({ rules: "journey", stage: next }, "alone");
  patch(
    find("#journey"),
    h("house-street", { scene: "day", houses: JSON.stringify(next > 1 ? latest : []) }),
    h(
      "div",
      { class: "about" },
      h("h2", {}, t("Journey")),
      h("p", {}, stageName(stage)),
      earned > 0 && h("p", { class: "muted small" }, `★ ${starsText(earned)}`),
    ),
    h(
      "div",
      { class: "company" },
      button(t("Build stage %(number)s", { number: next }), build, { class: "primary" }),
      h("a", { class: "button", href: `${BASE}/journey` }, t("All stages")),
    ),
  );
}

showDaily(null);
followDaily(null, showDaily, toast);
followJourney(showJourney);
find("#rush").append(companyButtons({ rules: "rush" }, t("Start a rush"), { isPrimary: false }));
onPress("#friends", () => playInNewRoom(undefined));
onPress("#bot", () => playInNewRoom(undefined, "bot"));
writeDates();
