// Changing the settings. Each change builds on the last, even if the server has yet to answer it.

/** @import { OfferView, PlanView, Settings } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @typedef {{settings: Settings, format: PlanView["format"]}} Choice */

/** What an offer settles. The deck and the aids are the host's own. */
const OF_THE_FORMAT = /** @type {const} */ ([
  "rules",
  "turn_seconds",
  "target",
  "turns",
  "together",
  "same_cards",
  "meetings",
  "rounds",
]);

/** @param {Session} session @returns {Choice} */
export function currentChoice({ state, wish }) {
  const { seconds: _, ...settings } = state.settings;
  return wish.value ?? { settings, format: state.plan?.format ?? null };
}

/** @param {Session} session @param {OfferView[]} offers */
export function chosenOffer(session, offers) {
  const { settings, format } = currentChoice(session);
  if (format) return offers.find(({ name }) => name === format.offer) ?? offers[0];
  return offers.find((offer) =>
    OF_THE_FORMAT.every((name) => settings[name] === offer.settings[name]),
  );
}

/** @param {Session} session @param {OfferView} offer @param {number | null} minutes */
export function chooseOffer(session, { name, settings }, minutes = null) {
  const change = Object.fromEntries(OF_THE_FORMAT.map((key) => [key, settings[key]]));
  return configure(session, change, { offer: name, minutes });
}

/**
 * Whatever the change rules out is dropped, so that no press is refused.
 * @param {Session} session @param {Settings} change
 * @param {Choice["format"]} [format] If left out, it stays unless the change departs from it.
 */
export async function configure(session, change, format) {
  const current = currentChoice(session);
  const settings = { ...current.settings, ...change };
  const mode = session.state.plan?.modes.find(({ name }) => name === settings.rules);
  if (mode?.excludes.includes("target") || change.together) settings.target = null;
  if (mode?.excludes.includes("together") || change.target) settings.together = false;
  if (mode?.excludes.includes("mixed") && settings.level === "mixed") settings.level = "easy";
  if (mode?.excludes.includes("day")) settings.day = null;
  if (mode?.excludes.includes("stage")) settings.stage = null;
  settings.same_cards &&= settings.together;
  const kept = [...OF_THE_FORMAT, "warm_up"].some((name) => name in change) ? null : current.format;
  const choice = { settings, format: format ?? kept };
  session.wish.value = choice;
  await session.send({ type: "configure", ...choice });
  if (session.wish.value === choice) session.wish.value = null;
}
