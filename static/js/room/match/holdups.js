// Someone is away or idle: the one button for whoever can help, and being idle oneself.

import { buildersOf } from "../../model/sides.js";
import { t } from "../../ui/i18n.js";
import { button } from "../../ui/view.js";
import { addBot } from "../bot-pace.js";

/** @import { MatchView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

const TELL_EVERY_MS = 15_000;

/** Any press says that we are here. @param {Session} session */
export function reportPresses(session) {
  let toldAt = performance.now();
  const tell = () => {
    if (!session.model.state) return;
    if (!session.isIdle(session.state.you) && performance.now() - toldAt < TELL_EVERY_MS) return;
    toldAt = performance.now();
    session.signal({ type: "here" });
  };
  for (const type of ["click", "keydown"]) addEventListener(type, tell, { capture: true });
}

/** The builders whom play is waiting for. A party goes on without them by itself. @param {Session} session @param {MatchView} match */
export function missingBuilders(session, match) {
  return match.tables
    .filter(({ phase, kind }) => phase === "waiting" || phase === "paused" || kind === "warm_up")
    .flatMap(buildersOf)
    .filter((id) => id !== session.state.you && session.isMissing(id));
}

/** @param {Session} session @param {MatchView} match */
export function drawHelp(session, match) {
  const { you, watchers } = session.state;
  if (session.isIdle(you))
    return button(t("I'm back"), () => session.send({ type: "here" }), { class: "primary" });
  if (!match.mode.substitutes || match.deals_in) return null;
  const missing = missingBuilders(session, match);
  const primary = { class: "primary help" };
  if (watchers.some(({ id }) => id === you)) {
    const player = missing[0] ?? match.seats.find((id) => session.paceOf(id));
    if (!player || you in match.held_for) return null;
    const label = t("Take the seat of %(name)s", { name: session.name(player) });
    return button(label, () => session.send({ type: "take_seat", player }), primary);
  }
  const player = missing.find((id) => id === session.partner) ?? (session.isHost && missing[0]);
  if (!player) return null;
  const name = session.name(player);
  if (match.settings.calls !== "none")
    return button(t("A bot plays for %(name)s", { name }), () => addBot(session, player), primary);
  const turn = match.tables.find((table) => buildersOf(table).includes(player))?.number ?? 0;
  const end = () => session.send({ type: "end_turn", turn });
  return session.isHost && button(t("Go on without %(name)s", { name }), end, primary);
}
