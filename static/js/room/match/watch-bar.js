// The bar of those who are not building: which table, which side, and reactions.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { buildersOf } from "../../model/sides.js";
import { t } from "../../ui/i18n.js";
import { announce } from "../../ui/notices.js";
import { button, h, icon } from "../../ui/view.js";
import { nextTurnText, sideTexts } from "../match-texts.js";
import { drawHelp } from "./holdups.js";
import { nearest, standingsOf } from "./standings.js";

/** @import { Side } from "../../model/types.js" */
/** @import { MatchView, Reacted, Reaction, TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @type {Record<Reaction, [emoji: string, label: string]>} */
const REACTIONS = {
  applause: ["👏", t("Applause")],
  wow: ["😮", t("Wow")],
  laugh: ["😂", t("Laughter")],
  hurry: ["⏳", t("Hurry up")],
  heart: ["❤️", t("Love it")],
};
const REACTION_MS = 2600;
const REACTIONS_SHOWN = 5;
const TABLES_AS_BUTTONS = 3;

/** @param {Session} session @param {MatchView} match @param {TurnView} turn @param {Side} side @param {() => void} changeSide */
export function drawWatchBar(session, match, turn, side, changeSide) {
  const queued = session.state.watchers.some(
    ({ id, queued }) => queued && id === session.state.you,
  );
  const standIn = session.state.stand_ins[session.state.you] ?? match.held_for[session.state.you];
  const next = nextTurnText(session, match);
  return [
    standIn &&
      button(
        t("%(name)s is playing for you. Take your seat back", { name: session.name(standIn) }),
        () => session.send({ type: "take_seat" }),
        { class: "primary take-seat" },
      ),
    drawHelp(session, match),
    next && h("p", { class: "next-turn" }, next),
    match.mode.contest && drawStandings(session, match),
    match.tables.length > TABLES_AS_BUTTONS && drawTableList(session, match, turn),
    match.tables.length > 1 &&
      match.tables.length <= TABLES_AS_BUTTONS &&
      !(standIn && match.settings.same_cards) &&
      h(
        "div",
        { class: "choices", role: "group", "aria-label": t("Tables") },
        match.tables.map(({ number, south, north }) =>
          button(
            h("span", {}, session.names([south, north])),
            () => session.send({ type: "watch", player: south }),
            {
              "aria-pressed": String(number === turn.number),
            },
          ),
        ),
      ),
    h(
      "div",
      { class: "row" },
      button([icon("swap"), h("span", {}, sideTexts(session, turn, side).side)], changeSide, {
        class: "change-side",
      }),
      /** @type {[Reaction, string[]][]} */ (Object.entries(REACTIONS)).map(
        ([reaction, [emoji, label]]) =>
          button(emoji, () => session.signal({ type: "react", reaction }), {
            class: "emoji",
            "data-repeats": true,
            "aria-label": label,
          }),
      ),
    ),
    queued &&
      !standIn &&
      h(
        "p",
        { class: "muted small" },
        match.deals_in
          ? t("You are dealt in after this round.")
          : t("You get a seat in the next match, if one is free."),
      ),
  ];
}

/** @param {Session} session @param {MatchView} match @param {TurnView} turn */
function drawTableList(session, { tables }, turn) {
  /** @param {Event} event */
  const onchange = ({ target }) =>
    session.send({ type: "watch", player: /** @type {HTMLSelectElement} */ (target).value });
  const options = tables.map((table) =>
    h("option", { value: table.south }, session.names(buildersOf(table))),
  );
  return h("select", { value: turn.south, onchange, "aria-label": t("Tables") }, options);
}

/** @param {Session} session @param {MatchView} match */
function drawStandings(session, match) {
  const { you } = session.state;
  return h(
    "ol",
    { class: "live-standings plain-list", "aria-label": t("Standings") },
    nearest(standingsOf(match), you).map(({ team, total }) => {
      const ids = team.map((seat) => match.seats[seat]);
      return h(
        "li",
        { class: ids.includes(you) && "mine", key: ids[0] },
        ids.map((id) => session.badge(id)),
        h("span", { class: "names" }, session.names(ids)),
        h("b", {}, total),
      );
    }),
  );
}

/** @param {{session: Session}} props */
export function Reactions({ session }) {
  const shown = useSignal(/** @type {Reacted[]} */ ([]));
  useEffect(
    () =>
      session.on("reaction", (one) => {
        if (!(one.reaction in REACTIONS)) return;
        shown.value = [...shown.value, one].slice(-REACTIONS_SHOWN);
        setTimeout(() => {
          shown.value = shown.value.filter((other) => other !== one);
        }, REACTION_MS);
        // A builder's screen reader has enough to say already.
        if (!session.isBuilder) announce(`${session.name(one.by)}: ${REACTIONS[one.reaction][1]}`);
      }),
    [],
  );
  return shown.value.map((one) =>
    h("p", { key: one }, h("b", {}, REACTIONS[one.reaction][0]), session.name(one.by)),
  );
}
