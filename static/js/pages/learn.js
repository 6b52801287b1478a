// The tutorial's page.

import "../every-page.js";
import "../../css/cards.css";
import "../../css/table.css";
import "../../css/table-layout.css";
import "../../css/learn.css";
import { playInNewRoom } from "../account/play.js";
import { Tutorial } from "../learn/tutorial.js";
import { openHelp } from "../table/help.js";
import { isForTable, letterOf } from "../table/keyboard.js";
import { TableView } from "../table/view.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { ignorePressesBriefly, onPress } from "../ui/page.js";
import { button, h, mount } from "../ui/view.js";

const tutorial = new Tutorial();

function drawTable() {
  const { table, phase } = tutorial;
  const { active, side } = table.setting;
  const advance = () => {
    for (const place of [".actions", ".tools"]) ignorePressesBriefly(find(place));
    tutorial.advance();
  };
  const keys = t("By keyboard: 1 to 4 take a block, arrows move, R turns, Enter drops.");
  return h(TableView, {
    table,
    props: { "data-phase": phase },
    titles: side === "south" ? {} : { card: t("Their card"), own: t("They see") },
    slots: {
      talk: [
        h("p", { class: "coach" }, tutorial.advice),
        h("p", { class: "keys muted small" }, keys),
      ],
      tools: button(t("Skip this step"), advance, { disabled: !active }),
      actions: button(tutorial.isLast ? t("Done") : t("Next"), advance, {
        class: "done primary",
        disabled: active,
      }),
      onward: phase === "finished" && drawOnward(),
    },
  });
}

function drawOnward() {
  const firstStage = () => playInNewRoom({ rules: "journey", stage: 1 }, "alone");
  return h(
    "div",
    { class: "onward" },
    button(t("Build stage %(number)s", { number: 1 }), firstStage, { class: "primary" }),
    button(t("With the bot"), () => playInNewRoom(undefined, "bot")),
    button(t("With a friend"), () => playInNewRoom(undefined)),
  );
}

document.body.dataset.screen = "play";
mount(find("#tutorial"), drawTable);
mount(find("#progress"), () => [h("b", {}, tutorial.title), h("span", {}, tutorial.stepText)]);
onPress("#help", () => openHelp());
addEventListener("keydown", (event) => {
  if (!isForTable(event)) return;
  if (event.key === "?") openHelp();
  else if (letterOf(event) === "d") tutorial.sayDone();
});
