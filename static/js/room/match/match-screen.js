// The screen of a running match, for builders and watchers alike.

import { useLayoutEffect, useRef } from "preact/hooks";
import { opposite } from "../../model/sides.js";
import { TableView } from "../../table/view.js";
import { prefersStillness } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { button, h, icon } from "../../ui/view.js";
import { drawPairStreet, raiseFrom } from "../houses.js";
import { sideTexts } from "../match-texts.js";
import { Chat } from "../talk/chat.js";
import { drawRemarks, drawSayButton, SayBox } from "../talk/panel.js";
import { PartnerVoice } from "../voice/partner.js";
import { drawDone, drawTools } from "./actions.js";
import { revisitSlots } from "./after-a-miss.js";
import { drawBetweenTurns } from "./between-turns.js";
import { drawBothCards } from "./both-cards.js";
import { drawHelp } from "./holdups.js";
import { drawDeckChoice, drawProposal, drawVerdict } from "./prompts.js";
import { drawRace } from "./race.js";
import { revealFigure } from "./reveal.js";
import { drawSecrecy } from "./secrecy.js";
import { isBetweenTurns } from "./standings.js";
import { drawStatus, drawTip } from "./status-line.js";
import { HelpOffer } from "./stuck.js";
import { drawWatchBar, Reactions } from "./watch-bar.js";

/** @import { Slots } from "../../table/view.js" */
/** @import { MatchView, TurnView } from "../../types/socket.js" */
/** @import { Child } from "../../ui/view.js" */
/** @import { Room } from "../room.js" */
/** @import { Session } from "../session.js" */
/** @import { Play } from "./play.js" */

/** @param {{room: Room, banner: Child}} props */
export function MatchScreen({ room, banner }) {
  const { session, talk, play } = room;
  const { table } = play;
  const [match, turn] = [session.model.state?.match, session.turn];
  useAttention(session, play);
  const revisit = session.model.state?.revisit;
  if (revisit) {
    const [near, far] = [table.setting.side, opposite(table.setting.side)];
    return h(TableView, {
      table,
      slots: { ...revisitSlots(session, revisit, table), banner },
      titles: {
        card: sideTexts(session, revisit, near).card,
        farCard: sideTexts(session, revisit, far).card,
      },
      flags: { "one-builder": true },
      props: { style: { "--far-builder": session.colour(revisit[far]) } },
    });
  }
  if (!match || !turn) return h(TableView, { table, slots: {}, titles: {} });
  const { side } = table.setting;
  const farBuilder = turn[opposite(side)];
  return h(TableView, {
    table,
    slots: { ...slotsOf(room, match, turn), banner },
    titles: {
      card: session.partner ? t("Your card") : sideTexts(session, turn, side).card,
      farCard: sideTexts(session, turn, opposite(side)).card,
      calls: t("%(name)s needs", { name: session.name(farBuilder) }),
      noCalls:
        match.settings.calls === "none" ? t("This match has no calls. Talk it through!") : "",
    },
    flags: {
      watching: !session.isBuilder,
      onlooking: !session.isBuilder && turn.faces,
      covered: isBetweenTurns(turn),
      "one-builder": turn.south === turn.north,
      saying: talk.isOpen.value,
    },
    props: {
      style: { "--far-builder": session.colour(farBuilder) },
      onpointerdown: (/** @type {Event} */ { target }) => {
        if (target instanceof Element && !target.closest(".talk, .say-box"))
          talk.isOpen.value = false;
      },
    },
  });
}

/** @param {Room} room @param {MatchView} match @param {TurnView} turn @returns {Slots} */
function slotsOf(room, match, turn) {
  const { session, talk, play } = room;
  const [{ table }, ended, count] = [play, play.justEnded.value, play.clock.count.value];
  const { side } = table.setting;
  return {
    race: [session.feature().drawGoal?.(session, match, turn), drawRace(session, match, turn)],
    bothCards: drawBothCards(session, turn, side),
    talk: drawTalk(room, turn),
    sayBox: h(SayBox, { session, talk, table }),
    verdict: drawVerdict(session, turn),
    street: drawPairStreet(session, match, turn),
    // Before a turn, the screen between turns shows it.
    lastObjective: ended && turn.phase !== "waiting" && revealFigure(session, ended),
    centre:
      turn.phase === "choosing" ? drawDeckChoice(session, turn) : drawSecrecy(session, match, turn),
    countdown: count > 0 && h("b", { key: count }, count),
    reactions: h(Reactions, { session }),
    tools: drawTools(session, turn, table),
    actions: drawDone(session, turn, table),
    betweenTurns:
      isBetweenTurns(turn) && drawBetweenTurns(session, match, turn, h(Chat, { session, talk })),
    watchBar:
      !session.isBuilder && drawWatchBar(session, match, turn, side, () => table.walkRound()),
  };
}

/** @param {Room} room @param {TurnView} turn */
function drawTalk({ session, talk, voice, play: { table, clock } }, turn) {
  const [{ Coach }, tip] = [session.feature(), drawTip(session, turn, table)];
  return [
    h("div", { class: "status" }, drawStatus(session, turn)),
    h("div", { class: "voice-sign" }, !isBetweenTurns(turn) && h(PartnerVoice, { session, voice })),
    h(
      "div",
      { class: "speech" },
      h(
        "div",
        { class: "prompts" },
        drawProposal(session, turn) ??
          (session.isBuilder &&
            !isBetweenTurns(turn) &&
            session.state.match &&
            drawHelp(session, session.state.match)),
      ),
      h("ul", { class: "lines plain-list" }, drawRemarks(session, talk)),
      h("p", { class: "tip" }, Coach ? h(Coach, { session, table, otherwise: tip }) : tip),
    ),
    h(HelpOffer, { session, table, clock }),
    drawSayButton(talk),
    button([icon("round"), t("Walk round")], () => table.walkRound(), {
      class: "walk",
      "aria-keyshortcuts": "W",
    }),
  ];
}

/** What must wait until the screen is drawn: the focus on Ready, and a house going up. @param {Session} session @param {Play} play */
function useAttention(session, { table, justEnded: { value: ended } }) {
  const { turn, isBuilder } = session;
  useLayoutEffect(() => {
    const ready = table.root.querySelector("#ready");
    if (ready instanceof HTMLElement && !document.querySelector("dialog[open], input:focus"))
      ready.focus();
  }, [turn?.number, turn?.phase, isBuilder]);
  const stopRising = useRef(() => {});
  useLayoutEffect(() => stopRising.current(), [turn?.number]);
  useLayoutEffect(() => {
    if (ended?.outcome !== "passed" || prefersStillness() || document.hidden) return;
    stopRising.current();
    stopRising.current = raiseFrom(session, table.root, ended);
  }, [ended]);
}
