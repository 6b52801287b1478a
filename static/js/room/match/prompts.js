// What the table asks of a builder: to answer a proposal, take in a verdict, or choose a deck.

import { t } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";
import { LEVEL_NAMES, pointsText } from "../../ui/words.js";
import { faultTexts } from "../match-texts.js";
import { choiceName, menuChoices, propose } from "./choices.js";

/** @import { Choice, Level, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {string} by @param {Choice} choice */
export function proposalText(session, by, choice) {
  return t("%(name)s proposes: %(choice)s", {
    name: session.name(by),
    choice: choiceName(session, choice) + (choice === "show_block" ? ` (${t("costs 20 s")})` : ""),
  });
}

/** @param {Session} session @param {TurnView} turn */
export function drawProposal(session, turn) {
  const { partner } = session;
  const isLive = turn.phase === "building" || turn.phase === "choosing";
  const decline = () => session.act({ type: "decline" });
  /** @param {string} who */
  const proposed = (who) => (turn.proposals[who] in LEVEL_NAMES ? undefined : turn.proposals[who]);
  const [theirs, mine] = partner && isLive ? [proposed(partner), proposed(session.state.you)] : [];
  if (partner && theirs) {
    return prompt("ask", proposalText(session, partner, theirs), [
      button(t("No"), decline),
      button(t("Yes"), () => session.act({ type: "agree", choice: theirs }), { class: "primary" }),
    ]);
  }
  if (partner && mine) {
    const values = { name: session.name(partner), choice: choiceName(session, mine) };
    return prompt(
      "wait",
      t("%(choice)s? Waiting for %(name)s…", values),
      button(t("Cancel"), decline),
    );
  }
  return null;
}

/** Why the last check failed. @param {Session} session @param {TurnView} turn */
export function drawVerdict(session, turn) {
  if (turn.phase !== "building" || !turn.faults.length) return null;
  // Once the pair builds on or proposes something, the reasons stay and the offer makes room.
  const isFresh = turn.last?.action === "check" && Object.keys(turn.proposals).length === 0;
  const offersSkip = isFresh && session.isBuilder && menuChoices(session).includes("discard");
  const label = session.feature().skipCost ? choiceName(session, "discard") : t("Skip it");
  return prompt(
    "verdict",
    [
      h("b", {}, isFresh ? t("Not yet.") : t("Last check:")),
      ` ${faultTexts(session, turn, session.model.board).join(" ")}`,
    ],
    offersSkip && button(label, () => propose(session, "discard")),
  );
}

/** @param {Session} session @param {TurnView} turn */
export function drawDeckChoice(session, turn) {
  /** @param {Level} level @param {number} points */
  const option = (level, points) => {
    const voters = Object.keys(turn.proposals).filter((id) => turn.proposals[id] === level);
    return button(
      [
        h("b", {}, LEVEL_NAMES[level]),
        h("small", {}, pointsText(points)),
        h("span", { class: "voters" }, session.names(voters)),
      ],
      () => session.act({ type: "agree", choice: level }),
      { "aria-pressed": String(voters.includes(session.state.you)), disabled: !session.partner },
    );
  };
  return h(
    "div",
    { class: "panel stack decks" },
    h("h2", {}, t("Agree on a deck")),
    h("div", { class: "choices" }, option("easy", 1), option("hard", 2)),
  );
}

/** @param {string} kind @param {import("../../ui/view.js").Child} text @param {import("../../ui/view.js").Child} buttons */
function prompt(kind, text, buttons) {
  return h(
    "div",
    { class: `prompt ${kind}`, key: kind },
    h("p", {}, text),
    h("div", { class: "answers" }, buttons),
  );
}
