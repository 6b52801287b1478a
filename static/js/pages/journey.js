// The journey's page: a street with a plot for each stage, and the way into the next.

import "../every-page.js";
import "../../css/ways.css";
import "../../css/plots.css";
import "../../css/journey.css";
import "../street/element.js";
import "../street/plots.js";
import { companyButtons } from "../account/play.js";
import { followJourney } from "../features/journey/follow.js";
import {
  buildStage,
  drawBests,
  drawTerms,
  stageName,
  stars,
  starsText,
} from "../features/journey/stage.js";
import { openDialog } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { button, h, mount } from "../ui/view.js";

/** @import { Journey, OwnStage } from "../types/http.js" */

/** @param {Journey} journey */
function draw({ stages, next }) {
  const earned = stages.reduce((sum, stage) => sum + stage.stars, 0);
  const isBuilt = stages.every((stage) => stage.stars > 0);
  // Once the street is built, there are stars to win.
  const suggested = (isBuilt && stages.find((stage) => stage.stars < 3)) || stages[next - 1];
  const total = t("%(count)s of %(total)s stars", { count: earned, total: 3 * stages.length });
  return [
    h(
      "header",
      { class: "heading" },
      h("h1", {}, t("Journey")),
      h("p", { id: "stars", class: "streak" }, `★ ${total}`),
    ),
    h(
      "section",
      { id: "next", class: "panel", "aria-label": t("Next stage") },
      h(
        "div",
        { class: "about" },
        isBuilt && h("p", { class: "good" }, t("You have built the whole street!")),
        h("h2", {}, stageName(suggested)),
        drawTerms(suggested),
      ),
      waysInto(suggested),
    ),
    h(
      "street-plots",
      {},
      h(
        "ol",
        { class: "plots plain-list", "aria-label": t("Stages") },
        stages.map((stage) => h("li", {}, plot(stage, next))),
      ),
    ),
    h(
      "p",
      { class: "muted small" },
      t(
        "Finishing a stage earns a star and a house. Two par times earn the other stars. Every try has fresh cards.",
      ),
    ),
  ];
}

/** @param {OwnStage} stage @param {number} next */
function plot(stage, next) {
  const isNext = stage.number === next && stage.stars === 0;
  // A partner may have taken one further along.
  const isOpen = stage.number <= next || stage.stars > 0;
  const standing = isNext ? t("up next") : isOpen ? starsText(stage.stars) : t("not open yet");
  return button(
    [
      h("i", {
        "data-state": isNext ? "next" : "planned",
        "data-face": stage.house && JSON.stringify(stage.house),
        "data-festive": stage.stars === 3 || null,
      }),
      h("b", { class: "plate" }, stage.number),
      stage.stars > 0 && stars(stage.stars),
    ],
    () => openStage(stage, isOpen),
    {
      class: `plot ${isNext ? "next" : ""} ${stage.stars ? "earned" : ""}`,
      "aria-label": `${stageName(stage)}: ${standing}`,
      "aria-current": isNext ? "step" : null,
    },
  );
}

/** @param {OwnStage} stage @param {boolean} isOpen */
function openStage(stage, isOpen) {
  openDialog(stageName(stage), () => [
    stage.house &&
      h("house-street", {
        scene: stage.stars === 3 ? "festive" : "day",
        houses: JSON.stringify([{ face: stage.house }]),
      }),
    drawTerms(stage),
    stage.stars > 0 && drawBests(stage),
    isOpen
      ? waysInto(stage)
      : h("p", { class: "note" }, t("It opens once the stages before it are built.")),
  ]);
}

/** @param {OwnStage} stage */
function waysInto(stage) {
  const carryOn = button(t("Carry on"), () => buildStage(stage), { class: "primary" });
  if (stage.room) return h("div", { class: "company" }, carryOn);
  return companyButtons({ rules: "journey", stage: stage.number }, t("Build it alone"));
}

const journey = followJourney();
mount(find(".journey"), () => draw(journey.value));
