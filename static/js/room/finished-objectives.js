// The finished objectives of the room's match. A state carries only the latest, so we keep those
// that we see, and ask the server when some are missing.

import { signal } from "@preact/signals";
import { request } from "../net/http.js";
import { isFinaleDue } from "./finale/next-steps.js";
import { turnsOf } from "./match/standings.js";

/** @import { MatchView, RevealView } from "../types/socket.js" */
/** @import { Session } from "./session.js" */

const RETRY_MS = 5000;

export class FinishedObjectives {
  #session;
  #code;
  #match = "";
  #known = signal(/** @type {RevealView[]} */ ([]));
  /** The first turn that the server still told of. */
  #since = 0;
  #askedAt = "";

  /** @param {Session} session @param {string} code */
  constructor(session, code) {
    this.#session = session;
    this.#code = code;
    session.on("change", () => this.follow());
    // What happens while we are away will be missing.
    session.on("lost", () => {
      this.#askedAt = "";
    });
  }

  /** In the order dealt. */
  get all() {
    return this.#known.value;
  }

  /** Called at each change, and when a finale is opened. */
  follow() {
    const { match } = this.#session.state;
    if (!match) return;
    if (match.id !== this.#match) [this.#match, this.#since, this.#known.value] = [match.id, 0, []];
    this.#add(match.reveals);
    // Whoever asks for the cards can't be ranked on them in a challenge.
    if (this.#session.state.you && match.status !== "playing" && !isFinaleDue(this.#session.state))
      return;
    // Secrets last until a turn ends, so asking more often would bring nothing.
    const moment = `${match.id} ${match.turns.length} ${match.status}`;
    if (this.#askedAt === moment || !this.#isShort(match)) return;
    this.#askedAt = moment;
    this.#fetch();
  }

  /** @param {RevealView[]} objectives */
  #add(objectives) {
    const fresh = objectives.filter((one) => !this.all.some((k) => k.objective === one.objective));
    if (fresh.length > 0)
      this.#known.value = [...this.all, ...fresh].sort((a, b) => a.objective - b.objective);
  }

  /** @param {MatchView} match */
  #isShort(match) {
    const houses = this.all.filter(({ outcome }) => outcome === "passed");
    const lacksHouses = turnsOf(match).some(
      ({ number, passed }) =>
        number >= this.#since && houses.filter(({ turn }) => turn === number).length < passed,
    );
    const hasGaps = (this.all.at(-1)?.objective ?? 0) > this.all.length;
    return lacksHouses || (match.status !== "playing" && hasGaps);
  }

  async #fetch() {
    const path = { typed: this.#code };
    const route = this.#session.state.you
      ? "GET /api/rooms/{typed}/objectives"
      : "GET /api/rooms/{typed}/screen/objectives";
    const answer = await request(route, { path }).catch(() => null);
    if (!answer) {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      this.#askedAt = "";
      this.follow();
    } else if (answer.match === this.#match) {
      this.#add(answer.objectives.map((one) => ({ ...one, objective: one.number })));
      if (answer.more) this.#since = Math.min(...answer.objectives.map(({ turn }) => turn)) + 1;
    }
  }
}
