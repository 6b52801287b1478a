// The finale's remarks, in words.

import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { pointsText, preciseTime } from "../../ui/words.js";
import { newRecordTexts } from "../match/records.js";
import { buildingPicture, nearnessText } from "../match/reveal.js";
import { housesText } from "../match-texts.js";
import { remarksOn } from "./remarks.js";

/** @import { MatchView } from "../../types/socket.js" */
/** @import { Child } from "../../ui/view.js" */
/** @import { Session } from "../session.js" */

/** @typedef {{title: string, fact: string, who?: string[], picture?: Child}} Card */

const SHOWN = 3;

/** @param {Session} session @param {MatchView} match */
export function drawHighlights(session, match) {
  /** @type {Card[]} */
  const records = newRecordTexts(session).map((fact) => ({ title: t("A record"), fact }));
  const remarks = remarksOn(match, session.finished.all).map(cardOf);
  const cards = [...records.slice(0, 1), ...remarks, ...records.slice(1)].slice(0, SHOWN);
  return (
    cards.length > 0 &&
    h(
      "ul",
      { class: "highlights plain-list" },
      cards.map(({ title, fact, who, picture }) =>
        h(
          "li",
          {},
          h(
            "div",
            {},
            h("h3", {}, title),
            h("p", { class: fact.length < 12 ? "fact figure" : "fact" }, fact),
            who && h("p", { class: "muted small" }, session.names(who)),
          ),
          picture,
        ),
      ),
    )
  );
}

/** @param {import("./remarks.js").Remark} remark @returns {Card} */
function cardOf(remark) {
  const { who } = remark;
  switch (remark.kind) {
    case "comeback": {
      const fact = t("From %(points)s behind", { points: pointsText(remark.behind) });
      return { title: t("Comeback"), fact, who };
    }
    case "pace":
      return { title: t("The average house"), fact: preciseTime(remark.time_ms) };
    case "total":
      return { title: t("Houses in all"), fact: String(remark.houses) };
    case "quickest": {
      const { faces, time_ms } = remark.objective;
      const picture = h("house-street", { houses: JSON.stringify([{ face: faces.south }]) });
      return { title: t("Quickest house"), fact: preciseTime(time_ms), who, picture };
    }
    case "miss": {
      const { objective } = remark;
      const picture = buildingPicture(objective.board);
      return { title: t("So close"), fact: nearnessText(objective), who, picture };
    }
    case "duo":
      return { title: t("Best duo"), fact: pointsText(remark.points), who };
    case "turn":
      return {
        title: t("Best round"),
        fact: housesText(remark.houses),
        who,
      };
  }
}
