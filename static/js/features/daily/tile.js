// Today's card on the home page.

import { BASE } from "../../net/http.js";
import { t } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { clockText } from "../../ui/words.js";
import { houseOfTheDay, playDaily, standingOf, streakTag } from "./halves.js";
import { dayText } from "./today.js";

/** @import { DailyOverview } from "../../types/http.js" */

/** @param {DailyOverview | null} daily Null until it has arrived. @param {string} today */
export function drawDailyTile(daily, today) {
  const { alone, pair } = daily?.own ?? {};
  const house = alone?.house ?? pair?.house;
  const play = (/** @type {"alone" | "friend"} */ company, /** @type {string} */ label) =>
    button(label, () => playDaily(null, company));
  // A try that is still running is at the top of the page.
  const isRunning = alone?.room || pair?.room;
  return [
    houseOfTheDay(house),
    h(
      "div",
      { class: "about" },
      h("h2", {}, t("Today's card")),
      h("p", { class: "tags" }, dayText(daily?.day ?? today), streakTag(daily?.streak ?? 0)),
      h("p", { class: "muted small" }, daily && standingToday(daily)),
    ),
    h(
      "div",
      { class: "company" },
      !isRunning &&
        (!alone || !house
          ? play("alone", t("Build it alone"))
          : !pair && play("friend", t("Invite a friend"))),
      h("a", { class: "button", href: `${BASE}/daily` }, t("Times and calendar")),
    ),
  ];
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
