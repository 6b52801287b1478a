// What a TV shows: the way in, every pair's street, the standings, and the finale.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { buildersOf } from "../model/sides.js";
import { t } from "../ui/i18n.js";
import { h, icon } from "../ui/view.js";
import { Connection } from "./connection.js";
import { drawStreet } from "./houses.js";
import { scoreText } from "./match/race.js";
import { buildingPicture } from "./match/reveal.js";
import { isPlayed, lastRound, standingsOf, turnsOf } from "./match/standings.js";
import { roundWinnersText, turnTitle, verdictTitle } from "./match-texts.js";
import { ROOM } from "./session.js";

/** @import { MatchView, ResultView, TableView, TurnView } from "../types/socket.js" */
/** @import { Clock } from "./match/clock.js" */
/** @import { Session } from "./session.js" */

/** After a match, before the way in comes back. */
const FINALE_MS = 90_000;

/** @param {{session: Session, clock: Clock}} props */
export function BigScreen({ session, clock }) {
  const { state } = session.model;
  const match = state?.match;
  const hasCelebrated = useSignal("");
  useEffect(() => {
    const moveOn = () => {
      hasCelebrated.value = match?.status === "playing" ? "" : (match?.id ?? "");
    };
    const timer = setTimeout(moveOn, FINALE_MS);
    return () => clearTimeout(timer);
  }, [match?.id, match?.status]);

  const ending = session.ending.value;
  const isFinale = match && match.turns.length > 0 && hasCelebrated.value !== match.id;
  return h(
    "div",
    { class: "big-screen" },
    ending || !state
      ? h("header", {}, h("h1", {}, ending?.reason ?? t("Connecting…")))
      : match?.turn
        ? drawRound(session, match, match.turn, clock)
        : isFinale
          ? drawEnd(session, match)
          : drawArrivals(session),
    h(Connection, { session }),
  );
}

/** @param {Session} session */
function drawArrivals(session) {
  const { players, hides_code, locked, title } = session.state;
  return [
    h("header", {}, h("h1", {}, title ?? t("Come and build with us!"))),
    h(
      "div",
      { class: "joining" },
      hides_code || locked
        ? h("house-street", { houses: "[]", scene: "day" })
        : [
            h("img", { src: ROOM.qr, alt: t("QR code of the invitation") }),
            h("b", { translate: false }, ROOM.spoken),
            h("p", {}, new URL(ROOM.url ?? "").host),
          ],
    ),
    h(
      "ol",
      { class: "ranking plain-list", "aria-label": t("Players") },
      players.map(({ id }) =>
        h("li", { key: id }, session.badge(id), h("span", { class: "names" }, session.name(id))),
      ),
    ),
  ];
}

/** Until a round begins, the last one stays up, with its buildings. @param {Session} session @param {MatchView} match @param {TurnView} turn @param {Clock} clock */
function drawRound(session, match, turn, clock) {
  const current = turnsOf(match).filter(({ number }) => number >= match.round_start);
  const isBetween = current.every((one) =>
    "phase" in one ? one.phase === "waiting" : !isPlayed(one),
  );
  const last = isBetween ? lastRound(match) : [];
  const shown = last.length > 0 ? last : current.filter((one) => "phase" in one || isPlayed(one));
  const title = turnTitle(session, match, turn);
  return [
    h(
      "header",
      {},
      h("h1", {}, roundWinnersText(session, last) ?? title),
      last.length > 0
        ? h("b", {}, t("Next: %(round)s", { round: title }))
        : h("b", { class: "time" }, clock.count.value || clock.text.value),
    ),
    h(
      "ul",
      { class: "pairs plain-list" },
      shown.map((one) => drawPair(session, match, one, turn.blocks.length)),
    ),
    drawRanking(session, match),
  ];
}

/** @param {Session} session @param {MatchView} match @param {TableView | ResultView} table @param {number} blocks */
function drawPair(session, match, table, blocks) {
  const pair = buildersOf(table);
  const seats = pair.map((id) => match.seats.indexOf(id));
  const street = drawStreet(session, turnsOf(match, seats), { scene: "day" });
  const built = session.finished.all.findLast(({ turn }) => turn === table.number);
  const isShown = !("phase" in table) && built && Object.keys(built.board).length > 0;
  return h(
    "li",
    { key: table.number },
    h(
      "h2",
      {},
      pair.map((id) => session.badge(id)),
      h("span", { class: "names" }, session.names(pair)),
      "phase" in table &&
        (table.phase === "building"
          ? `${table.placed}/${blocks}`
          : icon(table.phase === "paused" ? "close" : "more")),
      h("b", {}, scoreText(match, table)),
    ),
    isShown ? h("div", { class: "buildings" }, street, buildingPicture(built.board)) : street,
  );
}

/** @param {Session} session @param {MatchView} match */
function drawEnd(session, match) {
  const winners = match.winners.map((id) => match.seats.indexOf(id));
  const turns = match.turns.filter(
    ({ seats }) => !winners.length || seats.some((seat) => winners.includes(seat)),
  );
  return [
    h("header", {}, h("h1", {}, verdictTitle(session, match))),
    drawStreet(session, turns, { scene: "festive", rising: true, key: match.id }),
    drawRanking(session, match),
  ];
}

/** @param {Session} session @param {MatchView} match */
function drawRanking(session, match) {
  return h(
    "ol",
    { class: "ranking plain-list", "aria-label": t("Standings") },
    standingsOf(match).map(({ team, players, total, rank }) =>
      h(
        "li",
        { key: String(team), class: rank === 1 && total > 0 && "leads" },
        h("span", { class: "rank" }, rank),
        players.map((id) => session.badge(id)),
        h("span", { class: "names" }, session.names(players)),
        total,
      ),
    ),
  );
}
