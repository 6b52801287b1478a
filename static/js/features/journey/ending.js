// The end of a stage: its stars, the time against the pars, and the way to the next.

import { BASE } from "../../net/http.js";
import { drawAgain } from "../../room/finale/next-steps.js";
import { t, tn } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { clockText, preciseTime } from "../../ui/words.js";

/** @import { Session } from "../../room/session.js" */
/** @import { MatchView, PlanView, StageView } from "../../types/socket.js" */

/** @param {StageView} stage */
export function stageTitle({ number, title }) {
  return t("Stage %(number)s: %(title)s", { number, title });
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan */
export function stageEnding(session, match, plan) {
  const stage = /** @type {StageView} */ (match.stage);
  const stars = match.stars ?? 0;
  const [again, next] = [0, 1].map((on) => ({ rules: "journey", stage: stage.number + on }));
  const goesOn = stars > 0 && !stage.is_last;
  return {
    title: stageTitle(stage),
    subtitle: verdictOf(match, stage),
    crown: drawStars(stars),
    steps: [
      goesOn
        ? drawAgain(session, plan, t("Next stage"), next)
        : drawAgain(session, plan, t("Try again"), again),
      goesOn &&
        session.isHost &&
        !plan.obstacle &&
        button(t("Try again"), () => session.send({ type: "play", settings: again })),
      h("a", { class: "button", href: `${BASE}/journey` }, t("All stages")),
    ],
    panel: drawPars(stage, stars),
  };
}

/** @param {MatchView} match @param {StageView} stage */
function verdictOf({ stars, turns: [{ passed, last_pass_ms, ending }] }, stage) {
  const time = preciseTime(last_pass_ms);
  if (stars && stage.is_last) return t("Built in %(time)s. You have come all the way!", { time });
  if (stars === 3) return t("Built in %(time)s. Splendid!", { time });
  if (stars)
    return t("Built in %(time)s. Next star: within %(par)s.", {
      time,
      par: clockText(stage.par_ms[stars - 1]),
    });
  if (ending !== "out_of_time") return t("The stage will wait for you, with fresh cards.");
  return passed > 0
    ? t("Time ran out, but %(count)s of %(total)s stand. You're close!", {
        count: passed,
        total: stage.objectives,
      })
    : t("Time ran out. This one takes practice, and fresh cards are waiting.");
}

/** @param {number} count */
function drawStars(count) {
  const label = tn("%(count)s star of 3", "%(count)s stars of 3", count);
  return h(
    "span",
    { class: "stage-stars", role: "img", "aria-label": label },
    [1, 2, 3].map((star) =>
      h("svg", { class: star <= count && "earned" }, h("use", { href: "#emblem-star" })),
    ),
  );
}

/** @param {StageView} stage @param {number} stars */
function drawPars({ par_ms }, stars) {
  const terms = [
    t("Finish the stage"),
    ...par_ms.map((ms) => t("Within %(time)s", { time: clockText(ms) })),
  ];
  return h(
    "ul",
    { class: "star-terms plain-list" },
    terms.map((term, index) =>
      h(
        "li",
        { class: index < stars ? "own" : "muted" },
        h("span", { class: "par", "aria-hidden": "true" }, h("i", {}, "★".repeat(index + 1))),
        h("span", { class: "what" }, term),
        index < stars && h("span", { role: "img", "aria-label": t("earned") }, icon("check")),
      ),
    ),
  );
}
