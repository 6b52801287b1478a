// The journey in a room: choosing a stage, and what there is to aim for in it.

import { request } from "../../net/http.js";
import { configure, currentChoice } from "../../room/lobby/configure.js";
import { t } from "../../ui/i18n.js";
import { h, useFetched } from "../../ui/view.js";
import { clockText } from "../../ui/words.js";
import { Coach } from "./coach.js";
import { stageEnding, stageTitle } from "./ending.js";

/** @import { Feature } from "../../room/feature.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { PlanView, StageView } from "../../types/socket.js" */

/** @type {Feature} */
export const journey = {
  planText: (_, { stage }) => (stage ? stageTitle(stage) : ""),
  Options: StageChoice,
  turnTitle: ({ stage }) => stage && t("Stage %(number)s", { number: stage.number }),
  drawWelcome: (_, { stage }) =>
    stage && [
      h("h2", {}, stage.title),
      stage.advice && h("p", {}, stage.advice),
      h("p", { class: "goal" }, drawPars(stage)),
    ],
  drawGoal: (_, { stage }) =>
    stage && h("p", { class: "goal" }, h("b", {}, stage.title), drawPars(stage)),
  Coach,
  costOfEnding: () => t("The stage will wait for you, with fresh cards."),
  isWon: ({ stars }) => stars > 0,
  useEnding: stageEnding,
};

/** The times that earn the second and the third star. @param {StageView} stage */
function drawPars({ par_ms }) {
  return par_ms.map((ms, index) => {
    const [count, time] = [index + 2, clockText(ms)];
    const label = t("%(count)s stars within %(time)s", { count, time });
    const stars = h("i", {}, "★".repeat(count));
    return h("span", { class: "par", role: "img", "aria-label": label, title: label }, stars, time);
  });
}

/** Among those that are open to the host. @param {{session: Session, plan: PlanView}} props */
function StageChoice({ session, plan: { stage } }) {
  const own = useFetched(session.state.match?.id, () => request("GET /api/journey"));
  if (!stage) return null;
  const open = own?.stages.filter(({ number, stars }) => stars || number <= own.next) ?? [];
  const isListed = open.some(({ number }) => number === stage.number);
  const value = currentChoice(session).settings.stage ?? stage.number;
  /** @param {Event} event */
  const onchange = ({ target }) =>
    configure(session, { stage: Number(/** @type {HTMLSelectElement} */ (target).value) });
  return h(
    "div",
    { class: "field" },
    h("label", { for: "stage" }, t("Stage")),
    h(
      "select",
      { id: "stage", value, onchange },
      (isListed ? open : [...open, { ...stage, stars: 0 }]).map(({ number, title, stars }) =>
        h("option", { key: number, value: number }, `${number}. ${title} ${"★".repeat(stars)}`),
      ),
    ),
  );
}
