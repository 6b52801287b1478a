// The rest of the host's settings for the next match, behind one control.

import { t, tn } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { button, h } from "../../ui/view.js";
import { clockText, LEVEL_NAMES } from "../../ui/words.js";
import { chooseOffer, chosenOffer, configure, currentChoice } from "./configure.js";

/** @import { PlanView, Settings } from "../../types/socket.js" */
/** @import { Child } from "../../ui/view.js" */
/** @import { Session } from "../session.js" */

const TURN_LENGTHS = [30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1800];
const TARGETS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];
const TURN_COUNTS = [1, 2, 3, 4, 6, 8, 12];

/** @param {Session} session @param {PlanView} plan */
export function drawSettings(session, plan) {
  const isSpecial = plan.mode.for_one_or_two;
  const { Options } = session.feature(plan.mode.name);
  return h(
    "details",
    { key: "settings" },
    h("summary", {}, t("Custom")),
    h(
      "div",
      { class: "stack" },
      (isSpecial || session.state.players.length <= 2) &&
        group("modes", t("For one or two"), drawModes(session, plan)),
      isSpecial ? Options && h(Options, { session, plan }) : drawUsualSettings(session, plan),
    ),
  );
}

/** A second press on the chosen one goes back to the usual match. @param {Session} session @param {PlanView} plan */
function drawModes(session, { modes, offers }) {
  const chosen = currentChoice(session).settings.rules;
  const unset = {
    day: null,
    stage: null,
    turn_seconds: null,
    turns: null,
    meetings: null,
    rounds: null,
  };
  const choose = async (/** @type {string} */ rules) =>
    configure(session, { ...unset, rules, ...(await session.feature(rules).settings?.()) });
  return modes
    .filter(({ for_one_or_two }) => for_one_or_two)
    .map(({ name, title }) => {
      const press = () =>
        name === chosen
          ? chooseOffer(session, offers[0])
          : choose(name).catch(({ message }) => toast(message));
      return button(title, press, { "aria-pressed": name === chosen });
    });
}

/** @param {Session} session @param {PlanView} plan */
function drawUsualSettings(session, plan) {
  const { settings, format } = currentChoice(session);
  const players = session.state.players.length;
  const pair = !plan.mode.contest;
  const excludes = plan.modes.find(({ name }) => name === settings.rules)?.excludes ?? [];
  /** @template {"level" | "calls"} Name @param {Name} name @param {Settings[Name]} value @param {string} label @param {string} hint */
  const choice = (name, value, label, hint) =>
    button([label, h("small", {}, hint)], () => configure(session, { [name]: value }), {
      "aria-pressed": String(settings[name] === value),
    });
  /** @param {"together" | "same_cards" | "onlookers" | "open_cards" | "hints" | "warm_up"} name @param {string} label @param {string} hint */
  const toggle = (name, label, hint) => {
    const on = !settings[name];
    const change = name === "together" ? { together: on, same_cards: on } : { [name]: on };
    return h(
      "label",
      { class: "switch", key: name },
      h("input", { type: "checkbox", checked: !on, onchange: () => configure(session, change) }),
      h("span", {}, label, h("small", {}, hint)),
    );
  };
  /** @param {"turn_seconds" | "target" | "turns"} name @param {string} label @param {string} none @param {number[]} values @param {(value: number) => string} text */
  const select = (name, label, none, values, text) => {
    const current = settings[name];
    const offered = [...new Set(current ? [...values, current] : values)].sort((a, b) => a - b);
    /** @param {Event} event */
    const onchange = ({ target }) =>
      configure(session, {
        [name]: Number(/** @type {HTMLSelectElement} */ (target).value) || null,
      });
    return h(
      "div",
      { class: "field", key: name },
      h("label", { for: name }, label),
      h(
        "select",
        { id: name, onchange, value: current ?? 0 },
        h("option", { value: 0 }, none),
        offered.map((value) => h("option", { value }, text(value))),
      ),
    );
  };
  const offer =
    chosenOffer(session, plan.offers) ??
    plan.offers.find((offer) => offer.settings.rules === settings.rules) ??
    plan.offers[0];
  const lengths = offer.lengths.map((minutes) =>
    button(t("%(count)s min", { count: minutes }), () => chooseOffer(session, offer, minutes), {
      "aria-pressed": String(format?.minutes === minutes),
    }),
  );
  return [
    group("deck", t("Cards"), [
      choice("level", "easy", LEVEL_NAMES.easy, t("10 blocks")),
      choice("level", "hard", LEVEL_NAMES.hard, t("11 blocks")),
      !excludes.includes("mixed") && choice("level", "mixed", LEVEL_NAMES.mixed, t("you choose")),
    ]),
    group("calls", t("Calls"), [
      choice("calls", "few", t("Three calls"), t("the oldest fades")),
      choice("calls", "free", t("Any number"), t("all stay")),
      choice("calls", "none", t("No calls"), t("voice only")),
    ]),
    (settings.together || (players > 3 && !excludes.includes("together"))) &&
      toggle(
        "together",
        t("All pairs at once"),
        t("Each pair has its own table, so nobody waits."),
      ),
    settings.together &&
      toggle("same_cards", t("Twin cards"), t("Every pair builds the same house, repainted.")),
    !pair && toggle("onlookers", t("Onlookers"), t("Players who are waiting see both sides.")),
    toggle(
      "open_cards",
      t("Open cards"),
      t("Those watching see both sides. For friends who don't peek."),
    ),
    toggle(
      "hints",
      t("Mark wrong squares"),
      t("An aid for beginners. Records with it are kept apart."),
    ),
    players > 1 &&
      toggle("warm_up", t("Warm-up"), t("One small card to learn on. No clock, no points.")),
    lengths.length > 0 && group("length", t("How long do you have?"), lengths),
    select("turn_seconds", t("Length of a round"), t("As in the rules"), TURN_LENGTHS, (s) =>
      clockText(s * 1000),
    ),
    (pair || settings.target !== null) &&
      select("target", t("Against the clock"), t("Off"), TARGETS, (n) =>
        tn("%(count)s card", "%(count)s cards", n),
      ),
    pair &&
      select("turns", t("Number of rounds"), t("Until you finish"), TURN_COUNTS, (n) =>
        tn("%(count)s round", "%(count)s rounds", n),
      ),
    players > 2 && players <= 6 && !plan.obstacle && drawSchedule(session, plan),
  ];
}

/** @param {Session} session @param {PlanView} plan */
function drawSchedule(session, { rounds }) {
  return h(
    "ol",
    { class: "schedule", "aria-label": t("Order of rounds") },
    rounds.map((pairs) => h("li", {}, pairs.map((pair) => session.names(pair)).join(" · "))),
  );
}

/** @param {string} key @param {string} legend @param {Child} buttons */
function group(key, legend, buttons) {
  return h(
    "fieldset",
    { class: "field", key: key },
    h("legend", {}, legend),
    h("div", { class: "choices" }, buttons),
  );
}
