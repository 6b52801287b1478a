// Sounds, spoken announcements and celebration, from the difference between two states.

import { keyOf } from "../../model/blocks.js";
import { buildersOf, cellsFrom } from "../../model/sides.js";
import { celebrate } from "../../ui/confetti.js";
import { vibrate } from "../../ui/haptics.js";
import { t } from "../../ui/i18n.js";
import { announce, toast } from "../../ui/notices.js";
import { play } from "../../ui/sound.js";
import { blockName, OUTCOME_NAMES, placeText } from "../../ui/words.js";
import { wantFinale } from "../finale/next-steps.js";
import { playFinaleTune } from "../finale/tune.js";
import { faultTexts, otherCardText, roundWinnersText, verdictTitle } from "../match-texts.js";
import { proposalText } from "./prompts.js";
import { announceLead, announceRivals } from "./race.js";
import { newRecordTexts } from "./records.js";
import { revealFacts } from "./reveal.js";
import { housesIn, lastRound, winningBuilders } from "./standings.js";

/** @import { Side } from "../../model/types.js" */
/** @import { ActView, Block, MatchView, State, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @typedef {{side: Side, contested: Block | null}} Viewpoint `contested` is in our hand, or just left it. */

/** @param {Session} session @param {State} before @param {Viewpoint} viewpoint */
export function announceChanges(session, before, viewpoint) {
  const { match, you, host } = session.state;
  if (host === you && before.host !== you) toast(t("You are the host now."));
  if (host !== you && before.host === you)
    toast(t("%(name)s is the host now.", { name: session.name(host) }));
  if (session.isHost && session.state.eager.length > before.eager.length) play("ask");
  if (!match) return;
  const earlier = before.match?.id === match.id ? before.match : null;
  const [turn, was] = [match.turn, earlier?.turn];
  if (match.seen_by && earlier && !earlier.seen_by) toast(otherCardText(session, match.seen_by));
  if (earlier) announceEndings(session, match, earlier);
  if (earlier && match.turns.length > earlier.turns.length) announceRecords(session, before);
  if (!turn) return;
  announceLead(session, before);
  if (earlier && match.is_ending && !earlier.is_ending)
    toast(t("The match ends after this round."));
  const winners =
    earlier && match.round > earlier.round && roundWinnersText(session, lastRound(match));
  if (winners) announce(winners);
  if (earlier) announceRivals(session, match, turn, earlier);
  if (was?.number === turn.number) announceTable(session, turn, was, viewpoint);
  else if (session.partner && turn.phase === "waiting") {
    if (!was || ![was.south, was.north].includes(you)) play("turn");
    announce(
      t("You build with %(name)s now. Press ready.", { name: session.name(session.partner) }),
    );
  }
}

/** @param {Session} session @param {State} before */
function announceRecords(session, before) {
  const { new_records, you } = session.state;
  if (JSON.stringify(new_records) === JSON.stringify(before.new_records)) return;
  for (const text of newRecordTexts(session)) announce(text);
  if (new_records.some(({ holders }) => holders.includes(you))) celebrate();
}

/** The objective that has just ended at the table we were looking at. @param {MatchView} match @param {MatchView} earlier */
export function freshReveal(match, earlier) {
  const isKnown = (/** @type {number} */ number) =>
    earlier.reveals.some((r) => r.objective === number);
  return match.reveals.find((r) => r.turn === earlier.turn?.number && !isKnown(r.objective));
}

/** @param {Session} session @param {MatchView} match @param {MatchView} earlier */
function announceEndings(session, match, earlier) {
  const reveal = freshReveal(match, earlier);
  const hasEnded = earlier.status === "playing" && match.status !== "playing";
  if (reveal) {
    const { outcome } = reveal;
    announce(`${OUTCOME_NAMES[outcome]} ${revealFacts(session, reveal)}`);
    if (outcome === "passed" && [reveal.south, reveal.north].includes(session.state.you))
      vibrate("pass");
    // The finale has its own tune.
    if (match.status !== "finished")
      play(outcome === "passed" ? "pass" : outcome === "failed" ? "fail" : "over");
  }
  if (hasEnded) announceFinale(session, match);
}

/** @param {Session} session @param {MatchView} match */
function announceFinale(session, match) {
  wantFinale(match, true);
  announce(`${t("The match is over.")} ${verdictTitle(session, match)}`);
  if (match.status === "abandoned" || match.turns.length === 0) return;
  const isWon = session.feature().isWon?.(match);
  if (isWon === false) return play("over");
  playFinaleTune();
  if (isWon ?? (winningBuilders(match).includes(session.state.you) && housesIn(match.turns) > 0))
    celebrate();
}

/** @param {Session} session @param {TurnView} turn @param {TurnView} was @param {Viewpoint} viewpoint */
function announceTable(session, turn, was, viewpoint) {
  const others = buildersOf(turn).filter((id) => id !== session.state.you);
  if (turn.phase === "paused" && was.phase !== "paused") announce(t("Paused"));
  if (turn.phase === "choosing" && was.phase !== "choosing") announce(t("Agree on a deck"));
  if (turn.face && (!was.face || turn.objective !== was.objective))
    announce(session.isAlone ? t("Your cards are up. Build!") : t("Your card is up. Build!"));
  if (was.phase === "countdown" && turn.phase === "building") play("go");
  if (turn.last && turn.last.count !== was.last?.count)
    announceAct(session, turn, was, turn.last, viewpoint);
  for (const id of others) {
    const name = session.name(id);
    if (turn.done.includes(id) && !was.done.includes(id)) {
      announce(t("%(name)s says done", { name }));
      if (session.partner) play("ask");
    }
    if (turn.ready.includes(id) && !was.ready.includes(id))
      announce(t("%(name)s is ready", { name }));
    if (session.partner && turn.proposals[id] && turn.proposals[id] !== was.proposals[id]) {
      announce(proposalText(session, id, turn.proposals[id]));
      play("ask");
    }
  }
}

/** @param {Session} session @param {TurnView} turn @param {TurnView} was @param {ActView} act @param {Viewpoint} viewpoint */
function announceAct(session, turn, was, { action, by, block }, { side, contested }) {
  const { you } = session.state;
  if (action === "check" && turn.faults.length > 0) {
    announce([t("Not yet."), ...faultTexts(session, turn, session.model.board)].join(" "));
    play("fail");
  }
  if (action === "rotate") toast(t("The sides are swapped."));
  if (action === "clear") announce(t("The table is cleared."));
  if (!by || by === you) return;
  const name = session.name(by);
  if (action === "decline" && was.proposals[you]) toast(t("%(name)s said no.", { name }));
  if (action === "slide" || (action === "undo" && !block))
    announce(t("%(name)s slid the building.", { name }));
  if (!block) return;
  const cells = turn.board[block];
  const values = { name, block: blockName(block) };
  const text = cells
    ? t("%(name)s put %(block)s at %(place)s.", {
        ...values,
        place: placeText(cellsFrom(side, cells)),
      })
    : t("%(name)s put %(block)s back in the tray.", values);
  announce(text);
  if (cells) play("drop");
  const moved =
    contested && keyOf(turn.board[contested] ?? []) !== keyOf(was.board[contested] ?? []);
  if (moved && contested === block)
    toast(t("%(name)s moved %(block)s at the same time as you.", values));
  else if (moved) toast(t("%(name)s moved %(block)s, so your block dropped.", values));
}
