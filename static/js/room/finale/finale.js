// The screen at the end of a match: the winners' street at dusk, and what to do next.

import { useLayoutEffect, useRef } from "preact/hooks";
import { buildersOf } from "../../model/sides.js";
import { find } from "../../ui/dom.js";
import { t, tn } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { ignorePressesBriefly } from "../../ui/page.js";
import { button, h, icon } from "../../ui/view.js";
import { isolated, OUTCOME_NAMES, pointsText } from "../../ui/words.js";
import { addressesOf } from "../houses.js";
import { drawStart } from "../lobby/start.js";
import { drawWaysOn } from "../match/after-a-miss.js";
import { drawRecordToBeat } from "../match/records.js";
import { latestReveal, revealFacts, revealFigure } from "../match/reveal.js";
import { scoreSheet } from "../match/score-sheet.js";
import { buildersIn, housesIn, turnsOf, winningBuilders } from "../match/standings.js";
import { housesText, verdictTitle } from "../match-texts.js";
import { Chat } from "../talk/chat.js";
import { VoicePanel } from "../voice/controls.js";
import { KeySuggestion } from "./key-suggestion.js";
import { drawAgain, drawLinks, drawToLobby } from "./next-steps.js";
import { drawHighlights } from "./remark-cards.js";
import { openShare } from "./share.js";

/** @import { MatchView, PlanView } from "../../types/socket.js" */
/** @import { Child } from "../../ui/view.js" */
/** @import { OwnEnding } from "../feature.js" */
/** @import { Room } from "../room.js" */
/** @import { Session } from "../session.js" */

/**
 * @typedef {object} Ending What differs from mode to mode.
 * @property {import("./share.js").Subject} street
 * @property {Child} crown What stands with the title.
 * @property {Child} steps
 * @property {Child} news
 */

/** One for each match. @param {{room: Room, match: MatchView, plan: PlanView}} props */
export function Finale({ room: { session, talk, voice }, match, plan }) {
  const screen = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => (screen.current ? open(session, screen.current) : undefined), []);
  const own = session.feature(match.mode.name).useEnding?.(session, match, plan);
  const { street, crown, steps, news } = own
    ? featureEnding(session, match, plan, own)
    : usualEnding(session, match, plan);
  const { players, watchers } = session.state;
  return h(
    "div",
    { ref: screen, class: "finale", "data-screen": "finale" },
    drawHero(session, match, street, crown),
    h(
      "div",
      { class: "finale-body" },
      h("div", { class: "next-steps" }, steps),
      session.features.map((feature) => feature.drawOnFinale?.(session, match)),
      news,
      players.length + watchers.length > 1 &&
        h(
          "section",
          { class: "panel stack" },
          h("h3", {}, t("Talk")),
          h(VoicePanel, { session, voice }),
          h(Chat, { session, talk }),
        ),
      h(KeySuggestion, { session, match }),
    ),
  );
}

/** @param {Session} session @param {HTMLElement} screen @returns {() => void} For when it goes. */
function open(session, screen) {
  session.finished.follow();
  // A second tap on Done must not start another match.
  ignorePressesBriefly(screen);
  if (!document.querySelector("dialog[open], input:focus"))
    find("h2", screen).focus({ preventScroll: true });
  // The chat is far down on a phone.
  return session.on("chat", ({ by, text }) => {
    const bottom = screen.querySelector(".chat")?.getBoundingClientRect().bottom ?? 0;
    if (by !== session.state.you && bottom > innerHeight)
      toast(`${session.name(by)}: ${isolated(text)}`);
  });
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan @param {OwnEnding} own @returns {Ending} */
function featureEnding(session, match, plan, { title, subtitle, crown, steps, panel }) {
  const last = match.reveals.at(-1);
  const isMiss = last && last.outcome !== "passed" && Object.keys(last.board).length > 0;
  const waitsForHost = !session.isHost && !session.feature().hiddenTable;
  return {
    street: streetOf(session, match.turns, title, title, subtitle),
    crown,
    steps,
    news: [
      waitsForHost && drawStart(session, plan, t("Play again")),
      h(
        "section",
        { class: "panel stack" },
        panel,
        isMiss && [revealFigure(session, last), drawWaysOn(session, match, last)],
        h("div", { class: "row wrap apart" }, drawLinks(session, match), drawToLobby(match)),
      ),
    ],
  };
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan @returns {Ending} */
function usualEnding(session, match, plan) {
  const street = winnersStreet(session, match);
  const reveal = latestReveal(session, match);
  const isOwnMiss =
    reveal &&
    reveal.outcome !== "passed" &&
    Object.keys(reveal.board).length > 0 &&
    buildersOf(reveal).includes(session.state.you);
  const share = () => openShare([street, ...ownStreet(session, match)]);
  return {
    street,
    crown: winningBuilders(match).map((id) => session.badge(id)),
    steps: [
      drawAgain(session, plan, t("Play again")),
      button([icon("share"), t("Share the street")], share),
      drawToLobby(match),
    ],
    news: [
      !session.isHost && drawStart(session, plan, t("Play again")),
      match.mode.ranked &&
        isOwnMiss &&
        h(
          "section",
          { class: "panel stack", key: "miss" },
          revealFigure(session, reveal),
          drawWaysOn(session, match, reveal),
        ),
      drawHighlights(session, match),
      h(
        "section",
        { class: "panel stack scores", key: "scores" },
        match.mode.ranked && [h("h3", {}, t("Score sheet")), scoreSheet(session, match)],
        drawRecordToBeat(session),
        !match.mode.ranked &&
          reveal && [revealFigure(session, reveal), drawWaysOn(session, match, reveal)],
        drawLinks(session, match),
      ),
    ],
  };
}

/** @param {Session} session @param {MatchView} match @param {Ending["street"]} street @param {Child} crown */
function drawHero(session, match, { title, subtitle, addresses }, crown) {
  const label = tn(
    "A street of %(count)s house at dusk",
    "A street of %(count)s houses at dusk",
    addresses.length,
  );
  return h(
    "house-street",
    {
      class: "hero",
      key: match.id,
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
      session.features.map((feature) => feature.drawInSky?.(session, match)),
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

/** @param {{passed: number, kind: string, round?: number}[]} turns */
function builtText(turns) {
  if (housesIn(turns) === 0) return t("No house yet, but the plot is ready.");
  const scored = turns.filter(({ kind }) => kind !== "warm_up");
  const rounds = new Set(scored.map(({ round }) => round)).size;
  const [houses, warmedUp] = [housesText(housesIn(scored)), housesIn(turns) - housesIn(scored)];
  return [
    rounds > 0 &&
      tn("%(houses)s in %(count)s round.", "%(houses)s in %(count)s rounds.", rounds, { houses }),
    warmedUp > 0 && t("%(houses)s in the warm-up.", { houses: housesText(warmedUp) }),
  ]
    .filter(Boolean)
    .join(" ");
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
      return t("Nobody wins, but the rounds that were played are kept.");
    default:
      return null;
  }
}
