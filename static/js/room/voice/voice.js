// Joining, leaving and muting voice. The call itself is in call.js.

import { signal } from "@preact/signals";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { recall, remember } from "../../ui/preferences.js";
import { Call } from "./call.js";
import { keepPlace, takePlace } from "./rejoin.js";

/** @import { State, VoicePeer } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

export class Voice {
  /** Why voice could not be joined, or has stopped. */
  problem = signal("");
  muted = signal(false);
  #pushed = signal(false);
  #session;
  /** Stands for the attempt to join that is under way. */
  #attempt = signal(/** @type {object | null} */ (null));
  /** A new wrapper for each change within the call, so that what shows it is drawn again. */
  #current = signal({ call: /** @type {Call | null} */ (null) });
  #placeBeforeReload = takePlace();
  /** @type {string[]} */
  #warned = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on("voice_joined", (admission) => this.#call?.admit(admission));
    session.on("state", (state) => this.#follow(state));
    session.on("signal", (signal) => this.#call?.receive(signal));
    session.on("lost", () => this.#call?.loseAdmission());
    session.on("open", () => (this.#call ? this.#report() : this.#rejoin()));
    keepPlace(() =>
      this.joined || this.joining
        ? { peer: this.#call?.own ?? null, muted: this.muted.value }
        : this.#placeBeforeReload,
    );
  }

  get #call() {
    return this.#current.value.call;
  }

  get pushToTalk() {
    return recall("push-to-talk") === "yes";
  }

  get joining() {
    return this.#attempt.value !== null;
  }

  get joined() {
    return this.#call !== null;
  }

  get transmitting() {
    return this.joined && (this.pushToTalk ? this.#pushed.value : !this.muted.value);
  }

  /** What keeps us from hearing someone, while we are in the call. */
  get warnings() {
    const { voices } = this.#session.state;
    const lost = voices.filter((voicer) => this.pathTo(voicer) === "unreachable");
    const names = this.#session.names(lost.map(({ player }) => player));
    return [
      this.#call?.needsTouch ? t("Tap anywhere to turn on the sound of the call.") : "",
      names &&
        t("Voice can't reach %(names)s on this network. Try an ordinary call, or use call-outs.", {
          names,
        }),
      names && !this.#call?.abilities.relay
        ? t("This browser is too old to talk through the server. An iPhone needs iOS 26 for that.")
        : "",
    ].filter(Boolean);
  }

  /** @param {string} player */
  isSpeaking(player) {
    return this.#call?.speaking.includes(player) ?? false;
  }

  /** @param {VoicePeer} voicer */
  pathTo({ peer }) {
    return this.#call?.pathTo(peer);
  }

  async join() {
    if (this.joining || this.joined) return;
    const attempt = {};
    this.#attempt.value = attempt;
    this.problem.value = "";
    try {
      const call = await this.#openCall();
      if (this.#attempt.value !== attempt) return call.close();
      this.#current.value = { call };
    } catch (error) {
      if (this.#attempt.value !== attempt) return;
      this.problem.value = /** @type {Error} */ (error).message;
    }
    this.#attempt.value = null;
    this.#applyMute();
  }

  leave(problem = "") {
    this.#attempt.value = null;
    if (!this.#call) return;
    this.#call.close();
    this.#current.value = { call: null };
    this.#warned = [];
    this.problem.value = problem;
    if (problem) toast(problem);
    this.#session.signal({ type: "voice", on: false });
  }

  toggleMute() {
    this.muted.value = !this.muted.value;
    this.#applyMute();
  }

  togglePushToTalk() {
    remember("push-to-talk", this.pushToTalk ? "no" : "yes");
    this.#applyMute();
  }

  /** @param {boolean} pushed */
  push(pushed) {
    if (pushed === this.#pushed.value) return;
    this.#pushed.value = pushed;
    this.#applyMute(false);
  }

  #openCall() {
    return Call.open(
      this.#session,
      () => this.#showChange(),
      () => this.leave(t("The microphone was disconnected.")),
    );
  }

  async #rejoin() {
    const [place, { you, players, voices }] = [this.#placeBeforeReload, this.#session.state];
    this.#placeBeforeReload = null;
    if (!place || !players.some(({ id }) => id === you)) return;
    // The server may still list the page that has just gone. Any other is a tab that has taken over.
    if (voices.some(({ player, peer }) => player === you && peer !== place.peer)) return;
    this.muted.value = place.muted;
    await this.join();
    if (this.problem.value) toast(this.problem.value);
  }

  #applyMute(report = true) {
    if (this.#call) this.#call.transmitting = this.transmitting;
    if (report) this.#report();
  }

  async #report() {
    const call = this.#call;
    if (!call) return;
    const muted = this.muted.value && !this.pushToTalk;
    const admitted = await this.#session.send({
      type: "voice",
      on: true,
      muted,
      ...call.abilities,
    });
    if (!admitted && call.own === null) this.leave();
  }

  /** @param {State} state */
  #follow(state) {
    const own = this.#call?.own;
    if (!own) return;
    if (state.voices.some(({ peer }) => peer === own)) this.#call?.follow(state);
    else this.leave(t("Voice has stopped here: you joined it elsewhere, or you are now watching."));
  }

  #showChange() {
    const { warnings } = this;
    const fresh = warnings.find((warning) => !this.#warned.includes(warning));
    if (fresh) toast(fresh);
    this.#warned = warnings;
    this.#current.value = { call: this.#call };
  }
}
