// A table on screen: the cards, the views, the tray, and places for whoever uses it to fill.

import { useLayoutEffect, useRef } from "preact/hooks";
import { hasOverhang } from "../model/board.js";
import { boardFrom } from "../model/sides.js";
import { t } from "../ui/i18n.js";
import { button, h, icon, memo } from "../ui/view.js";
import { drawCalls } from "./calls.js";
import { drawCard, drawFarCard, drawOwnCalls, drawOwnSide, ownCallsOn } from "./cards.js";
import { drawPlan, drawPlanGhost } from "./plan.js";
import { canTurn, drawOrientations, drawTray } from "./tray.js";

/** @import { Board } from "../model/types.js" */
/** @import { CallView } from "../types/socket.js" */
/** @import { Child, Props } from "../ui/view.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {Partial<Record<"race" | "bothCards" | "talk" | "sayBox" | "verdict" | "street" | "lastObjective"
 *   | "centre" | "countdown" | "reactions" | "tools" | "actions" | "onward" | "betweenTurns" | "watchBar"
 *   | "banner", Child>>} Slots
 * @typedef {Partial<Record<"card" | "own" | "farCard" | "calls" | "noCalls", string>>} Titles
 */

/** @param {{table: Table, slots: Slots, titles: Titles, flags?: Record<string, unknown>, props?: Props}} given `flags` become classes. */
export function TableView({ table, slots, titles, flags, props }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (root.current) table.attach(root.current);
  }, []);
  const { held, rest, outlines, setting } = table;
  const classes = Object.entries({
    table: true,
    holding: held,
    turning: held && canTurn(held.block),
    "from-above": table.showsPlan,
    alone: table.showsBothSides,
    ...flags,
  }).flatMap(([name, isOn]) => (isOn ? name : []));
  return h(
    "div",
    { ref: root, class: classes.join(" "), "data-side": setting.side, ...props },
    slots.banner,
    drawCards(table, slots, titles),
    h("section", { class: "talk", "aria-label": t("Talk") }, slots.talk),
    slots.sayBox,
    h("div", { class: "notices" }, h("div", { class: "verdict-line" }, slots.verdict)),
    drawStage(table, slots),
    view(
      "plan",
      t("From above"),
      h(
        "div",
        { class: "plan" },
        h(
          "div",
          { class: "plan-squares" },
          memo(drawPlan, rest, outlines, table.cursors.value.plan),
        ),
        h(PlanGhost, { table }),
      ),
    ),
    h("div", { class: "tools" }, slots.tools),
    drawDock(table, slots),
    h("div", { class: "between-turns" }, slots.betweenTurns),
    h("div", { class: "watch-bar" }, slots.watchBar),
    h("div", { class: "carried", hidden: true }),
  );
}

/** @param {Table} table @param {Slots} slots @param {Titles} titles */
function drawCards(table, slots, titles) {
  const { board, flags, flashes, showsBothSides } = table;
  const { face, farFace = null, hints, calls, asked = null, farCalls = [] } = table.setting;
  const ownCalls = ownCallsOn(board, table.setting.ownCalls ?? [], calls === "few");
  const cursor = table.canCall ? table.cursors.value.card : null;
  const marks = hints || flashes;
  const walks = { onclick: () => table.walkRound() };
  const farSide = () =>
    memo(
      drawOwnSide,
      boardFrom("north", board),
      marks ? farFace : null,
      [],
      t("What shows over there"),
    );
  return h(
    "div",
    { class: `cards ${flashes ? "flashing" : ""}` },
    h("div", { class: "race" }, slots.race),
    view("card", titles.card ?? t("Your card"), [
      h(
        "div",
        { class: "own-calls", "aria-hidden": "true" },
        memo(drawOwnCalls, calls === "few" && ownCalls.length > 0 ? ownCalls : null),
      ),
      h("div", { class: "card" }, memo(drawCard, face, ownCalls, cursor, asked)),
    ]),
    view(
      "own",
      titles.own ?? t("You see"),
      h("div", { class: "own-side" }, memo(drawOwnSide, board, marks ? face : null, flags)),
    ),
    view(
      "far-card",
      titles.farCard,
      h("div", { class: "far-card" }, showsBothSides && memo(drawFarCard, farFace)),
      walks,
    ),
    view(
      "far",
      t("Over there"),
      h("div", { class: "far-side" }, showsBothSides && farSide()),
      walks,
    ),
    h("div", { class: "both-cards" }, slots.bothCards),
    view(
      "calls",
      titles.calls ?? t("Calls"),
      h(Calls, { board, calls: farCalls, none: titles.noCalls }),
    ),
  );
}

/** @param {string} name @param {string | undefined} title @param {Child} content @param {Props} props */
function view(name, title, content, props = {}) {
  const id = `${name}-title`;
  const all = { class: `view ${name}-view`, "aria-labelledby": id, ...props };
  return h("section", all, h("h2", { id }, title), content);
}

/** @param {{board: Board, calls: CallView[], none?: string}} props */
function Calls({ board, calls, none = "" }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const newest = JSON.stringify(calls.at(-1));
  useLayoutEffect(() => {
    if (newest) list.current?.scrollTo(0, 0);
  }, [newest]);
  const props = { tabindex: 0, "aria-labelledby": "calls-title", "data-empty": none };
  return h("ul", { ref: list, class: "calls plain-list", ...props }, memo(drawCalls, board, calls));
}

/** @param {Table} table @param {Slots} slots */
function drawStage(table, slots) {
  const { held } = table;
  /** @param {string} name @param {string} picture @param {string} label @param {boolean} isOn @param {() => void} act */
  const toggle = (name, picture, label, isOn, act) =>
    button(icon(picture), act, {
      class: name,
      "aria-pressed": isOn,
      "aria-label": label,
      title: label,
    });
  const canTuck = held && (held.under || hasOverhang(table.rest));
  return h(
    "div",
    { class: "stage" },
    h("div", { class: "pair-street" }, slots.street),
    h("svg", { role: "img", "aria-label": t("The building, from your side") }),
    h("div", { class: "last-objective" }, slots.lastObjective),
    h(TooHigh, { table }),
    h("div", { class: "centre" }, slots.centre),
    h("div", { class: "countdown", "aria-hidden": "true" }, slots.countdown),
    h("div", { class: "reactions", "aria-hidden": "true" }, slots.reactions),
    h(
      "div",
      { class: "view-buttons" },
      toggle("show-plan", "grid", t("From above"), table.showsPlan, () => table.togglePlan()),
      toggle("eye-level", "eye", t("Eye level"), table.isAtEyeLevel.value, () =>
        table.toggleEyeLevel(),
      ),
      button([icon("under"), h("span", {}, t("Tuck under"))], () => table.toggleUnder(), {
        class: "tuck tool",
        "aria-pressed": held?.under === true,
        hidden: !canTuck,
      }),
    ),
  );
}

/** @param {Table} table @param {Slots} slots */
function drawDock(table, slots) {
  const { held, board, outlines } = table;
  const [{ blocks, active }, hint] = [table.setting, table.suggestion.value];
  const taken = outlines.filter(({ kind }) => kind === "partner").map(({ block }) => block);
  const wanted = hint?.block === held?.block ? hint?.cells : undefined;
  return h(
    "div",
    { class: "dock" },
    h(
      "div",
      { class: "tray", "data-repeats": true, role: "group", "aria-label": t("Blocks") },
      memo(drawTray, blocks, Object.keys(board).sort(), held?.block, taken, active, hint?.block),
    ),
    h(
      "div",
      { class: "orientations", "data-repeats": true },
      memo(drawOrientations, held?.block, held?.pose, held?.turn, wanted),
    ),
    h("div", { class: "actions" }, slots.actions),
    slots.onward,
  );
}

// Only these two follow the ghost, so nothing else is drawn during a drag.

/** @param {{table: Table}} props */
function PlanGhost({ table }) {
  return drawPlanGhost(table.ghost);
}

/** @param {{table: Table}} props */
function TooHigh({ table }) {
  const style = { opacity: table.ghost?.fits === false ? 1 : 0 };
  return h(
    "p",
    { class: "too-high", "aria-hidden": "true", style },
    t("Too high: at most 4 storeys"),
  );
}
