// The screen at the end of a match: the winners' street at dusk, and what to do next.

import { celebrate } from "../../ui/confetti.js";
import { button, find, h, icon, patch } from "../../ui/dom.js";
import { t, tn } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { ignorePressesBriefly } from "../../ui/page.js";
import { play } from "../../ui/sound.js";
import { isolated, OUTCOME_NAMES, pointsText } from "../../ui/words.js";
import { drawKeySuggestion } from "../lobby/key-suggestion.js";
import { drawStart } from "../lobby/start.js";
import { drawRecordToBeat } from "../match/records.js";
import { latestReveal, revealFacts, revealFigure } from "../match/reveal.js";
import { scoreSheet } from "../match/score-sheet.js";
import { buildersIn, housesIn, turnsOf, winningBuilders } from "../match/standings.js";
import { housesText, verdictTitle } from "../match-texts.js";
import { addressesOf } from "./houses.js";
import { endings } from "./late-parts.js";
import { drawAgain, drawLinks, drawToLobby } from "./next-steps.js";
import { drawRemarks } from "./remark-cards.js";
import { openShare } from "./share.js";
import { playFinaleTune } from "./tune.js";

/** @import { MatchView, PlanView } from "../../types/socket.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Session } from "../session.js" */

/**
 * @typedef {object} Ending What differs from mode to mode.
 * @property {import("./share.js").Subject} street
 * @property {Child} crown What stands with the title.
 * @property {Child} steps
 * @property {Child} news
 */

const screen = h("div", { class: "finale", "data-screen": "finale", hidden: true });
find("#room").append(screen);

let hearsChat = false;

/** @param {Session} session @param {MatchView} match @param {PlanView} plan @param {Element[]} talking Voice and chat. */
export function drawFinale(session, match, plan, talking) {
  const { street, crown, steps, news } =
    endings.module?.endingOf(session, match, plan) ?? usualEnding(session, match, plan);
  const { players, watchers } = session.state;
  patch(
    screen,
    drawHero(match, street, crown),
    h(
      "div",
      { class: "finale-body", "data-key": `body ${match.id}` },
      h("div", { class: "next-steps" }, steps),
      news,
      players.length + watchers.length > 1 &&
        h("section", { class: "panel stack", "data-key": "talk" }, h("h3", {}, t("Talk")), talking),
      drawKeySuggestion(session, match),
    ),
  );
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan @returns {Ending} */
function usualEnding(session, match, plan) {
  const street = winnersStreet(session, match);
  const reveal = latestReveal(session, match);
  const share = () => openShare([street, ...ownStreet(session, match)]);
  return {
    street,
    crown: winningBuilders(match).map((id) => session.badge(id)),
    steps: [
      drawAgain(session, match, plan, t("Play again")),
      button([icon("share"), t("Share the street")], share),
      drawToLobby(session, match),
    ],
    news: [
      !session.isHost && drawStart(session, plan, t("Play again")),
      drawRemarks(session, match),
      h(
        "section",
        { class: "panel stack scores", "data-key": "scores" },
        match.mode.ranked && [h("h3", {}, t("Score sheet")), scoreSheet(session, match)],
        drawRecordToBeat(session),
        !match.mode.ranked && reveal && revealFigure(session, reveal),
        drawLinks(session, match),
      ),
    ],
  };
}

/** When the screen comes up. @param {Session} session @param {MatchView} match @param {boolean} hasJustEnded */
export function openFinale(session, match, hasJustEnded) {
  if (!hearsChat) session.on("chat", ({ by, text }) => showChat(session, by, text));
  hearsChat = true;
  // A second tap on Done must not start another match.
  ignorePressesBriefly(screen);
  if (!document.querySelector("dialog[open], input:focus"))
    find("h2", screen).focus({ preventScroll: true });
  if (!hasJustEnded || match.status === "abandoned") return;
  const isWon = endings.module?.isWon(match);
  if (isWon === false) return play("over");
  playFinaleTune();
  if (isWon ?? (winningBuilders(match).includes(session.state.you) && housesIn(match.turns) > 0))
    celebrate();
}

/** The chat is far down on a phone. @param {Session} session @param {string} by @param {string} text */
function showChat(session, by, text) {
  if (screen.hidden || by === session.state.you) return;
  if (find(".chat", screen).getBoundingClientRect().bottom > innerHeight)
    toast(`${session.name(by)}: ${isolated(text)}`);
}

/** @param {MatchView} match @param {Ending["street"]} street @param {Child} crown */
function drawHero(match, { title, subtitle, addresses }, crown) {
  const label = tn(
    "A street of %(count)s house at dusk",
    "A street of %(count)s houses at dusk",
    addresses.length,
  );
  return h(
    "house-street",
    {
      class: "hero",
      "data-key": match.id,
      houses: JSON.stringify(addresses),
      scene: match.status === "abandoned" ? "dusk" : "festive",
      rising: true,
      label: addresses.length > 0 ? label : t("An empty plot at dusk"),
    },
    h(
      "header",
      {},
      h(
        "h2",
        { tabindex: -1, class: title.length > 30 && "long" },
        h("span", { class: "emblems" }, crown),
        title,
      ),
      h("p", {}, subtitle),
    ),
  );
}

/** With no winner, all that was built. @param {Session} session @param {MatchView} match */
function winnersStreet(session, match) {
  const seats = match.winners.map((id) => match.seats.indexOf(id));
  const turns = match.turns.filter(
    (turn) => !seats.length || turn.seats.some((seat) => seats.includes(seat)),
  );
  const last = !match.mode.ranked && match.reveals.at(-1);
  const facts = last
    ? `${OUTCOME_NAMES[last.outcome]} ${revealFacts(session, last)}`
    : [builtText(turns), reasonText(match, housesIn(turns))].filter(Boolean).join(" ");
  const [name, verdict] = [t("The winners' street"), verdictTitle(session, match)];
  // Where nobody can lose, the street is the news.
  return !match.mode.contest && housesIn(turns) > 0
    ? streetOf(
        session,
        turns,
        name,
        streetTitle(session, match.builders.flat()),
        `${verdict} · ${facts}`,
      )
    : streetOf(session, turns, name, verdict, facts);
}

/** For someone who played and did not win. @param {Session} session @param {MatchView} match */
function ownStreet(session, match) {
  const { you } = session.state;
  const team = match.teams.find((seats) => buildersIn(match, seats).includes(you));
  if (!team || match.winners.length === 0 || winningBuilders(match).includes(you)) return [];
  const turns = turnsOf(match, team);
  const title = streetTitle(session, buildersIn(match, team));
  return [streetOf(session, turns, t("My street"), title, builtText(turns))];
}

/** @param {Session} session @param {string[]} builders */
function streetTitle(session, builders) {
  return t("The street of %(names)s", { names: session.names(builders) });
}

/** @param {Session} session @param {{number: number}[]} turns @param {string} name @param {string} title @param {string} subtitle */
function streetOf(session, turns, name, title, subtitle) {
  return { name, title, subtitle, addresses: addressesOf(session, turns) };
}

/** @param {{passed: number}[]} turns */
function builtText(turns) {
  const count = housesIn(turns);
  if (count === 0) return t("No house yet, but the plot is ready.");
  const houses = housesText(count);
  return tn("%(houses)s in %(count)s turn.", "%(houses)s in %(count)s turns.", turns.length, {
    houses,
  });
}

/** @param {MatchView} match @param {number} houses */
function reasonText({ reason, winners, scores, tiebreak }, houses) {
  const points = pointsText(scores[winners[0]] ?? 0);
  switch (reason) {
    case "points":
      return scores[winners[0]] !== houses && t("The highest total: %(points)s.", { points });
    case "tiebreak":
      return t("Level on %(points)s, and best in the tie-break.", { points });
    case "shared":
      return Object.keys(tiebreak).length > 0
        ? t("Level on %(points)s, and level in the tie-break too.", { points })
        : t("Level on %(points)s, so the win is shared.", { points });
    case "idle":
      return t("It ended by itself after a long break.");
    case "abandoned":
      return t("Nobody wins, but the turns that were played are kept.");
    default:
      return null;
  }
}
