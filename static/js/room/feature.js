// What a feature can add to the room's screens. No page loads this file.

/** @import { Table } from "../table/table.js" */
/** @import { Choice, MatchView, PlanView, Settings, TurnView } from "../types/socket.js" */
/** @import { Child } from "../ui/view.js" */
/** @import { Session } from "./session.js" */

/**
 * @typedef {object} Feature
 * @property {(session: Session, plan: PlanView) => string} [planText] What the next match is, in a line.
 * @property {(session: Session, plan: PlanView) => Child} [drawPlan] In place of the lobby's offers and settings.
 * @property {(props: {session: Session, plan: PlanView}) => Child} [Options] Among the host's further settings.
 * @property {() => Promise<Settings>} [settings] For a host who chooses it in the lobby.
 * @property {(match: MatchView) => string | null} [turnTitle]
 * @property {(session: Session, match: MatchView) => Child} [drawWelcome] Before the first card.
 * @property {(session: Session, match: MatchView, turn: TurnView) => Child} [drawGoal] Over the cards.
 * @property {(props: {session: Session, table: Table, otherwise: Child}) => Child} [Coach] In place of the tips.
 * @property {string} [skipCost] Skipping is then always allowed, and giving up is not offered.
 * @property {Choice[]} [leavesOut] Of what a pair can agree on.
 * @property {(match: MatchView) => string | null} [costOfEnding] What it means to stop early.
 * @property {boolean} [hasOneTry] Giving up ends it, and the clock runs on.
 * @property {string} [hiddenTable] Why watchers don't see the table, if they don't.
 * @property {string} [botCost] What it spends to play with the bot.
 * @property {(match: MatchView) => boolean} [isWon]
 * @property {(session: Session, match: MatchView, plan: PlanView) => OwnEnding} [useEnding] It may use hooks.
 *
 * These are asked in every mode:
 * @property {(session: Session, plan: PlanView) => Child} [drawInLobby] At the top.
 * @property {(session: Session, match: MatchView) => Child} [drawInSky] Under the finale's headline.
 * @property {(session: Session, match: MatchView) => Child} [drawOnFinale] Under its buttons.
 *
 * @typedef {{title: string, subtitle: string, crown?: Child, steps: Child, panel: Child}} OwnEnding
 */

export {};
