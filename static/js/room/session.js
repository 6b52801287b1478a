// Being in a room: what we know of it, and the ways to act in it.

import { batch, signal } from "@preact/signals";
import { fingerprint } from "../model/board.js";
import { RoomModel } from "../model/room.js";
import { buildersOf } from "../model/sides.js";
import { BASE } from "../net/http.js";
import { RoomSocket } from "../net/socket.js";
import { badge } from "../ui/badge.js";
import { find } from "../ui/dom.js";
import { listOf, t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { isolated } from "../ui/words.js";
import { FinishedObjectives } from "./finished-objectives.js";

/** @import { AtTable, Cell, Move } from "../model/types.js" */
/** @import { Block, Command, Message, State } from "../types/socket.js" */
/** @import { Feature } from "./feature.js" */

/** @typedef {Message | {type: "open" | "lost"} | {type: "change", before: State | null}} SessionEvent */

/** What the server says of the room in its page: `code`, `spoken`, `url`, `qr`, `local`, `canClaim`. */
export const ROOM = find("#room").dataset;

/** A connection that is back by then was a blip, and the moves made meanwhile are sent again. */
const BLIP_MS = 1000;
const HOVER_EVERY_MS = 60;

export class Session {
  url;
  /** How often in a row the connection has failed. */
  failures = signal(0);
  /** Set once connecting again would not help. */
  ending = signal(/** @type {{code: number, reason: string | null} | null} */ (null));
  /** Settings that the server has yet to answer. */
  wish = signal(/** @type {import("./lobby/configure.js").Choice | null} */ (null));
  /** Where to go once we have left the room. */
  afterLeaving = `${BASE}/`;
  finished;
  #features;
  #model = new RoomModel();
  /** Rises with each change to the model, so that whatever read it is drawn again. */
  #revision = signal(0);
  #socket;
  #blipTimer = 0;
  /** @type {Set<(event: SessionEvent) => void>} */
  #subscribers = new Set();
  /** @type {Promise<unknown>} */
  #lastMove = Promise.resolve();
  /** @type {{block: Block | null, cells: Cell[] | null}} */
  #hand = { block: null, cells: null };
  #handTimer = 0;
  /** The latest command, until it is answered. @type {{text: string, isAccepted: Promise<boolean>} | null} */
  #unanswered = null;

  /** @param {string} url @param {Record<string, Feature>} features By the name of their mode. */
  constructor(url, features) {
    this.url = url;
    this.#features = features;
    this.finished = new FinishedObjectives(this, ROOM.code ?? "");
    this.#socket = new RoomSocket(url, {
      onMessage: (message) => this.#receive(message),
      onOpen: () => {
        clearTimeout(this.#blipTimer);
        this.failures.value = this.#blipTimer = 0;
        if (this.#hand.block) this.#sendHand();
        this.#notify({ type: "open" });
      },
      onLost: (failures) => {
        this.failures.value = failures;
        this.#blipTimer ||= setTimeout(() => {
          this.#model.cutOff(performance.now());
          this.#revision.value++;
        }, BLIP_MS);
        this.#notify({ type: "lost" });
      },
      onEnd: (code, reason) => {
        this.ending.value = { code, reason };
      },
    });
  }

  get model() {
    this.#revision.value;
    return this.#model;
  }

  /** Nothing but the door is drawn before there is one. */
  get state() {
    return /** @type {State} */ (this.model.state);
  }

  /** What a mode adds to the room's screens. By default, the mode of the room's match. @returns {Feature} */
  feature(mode = this.state.match?.mode.name ?? "") {
    // A repeated turn keeps the table rules of the mode in which it was first played.
    const { skipCost, leavesOut } = this.#features[this.state.match?.mode.table_rules ?? ""] ?? {};
    return { skipCost, leavesOut, ...this.#features[mode] };
  }

  get features() {
    return Object.values(this.#features);
  }

  get turn() {
    return this.model.state?.match?.turn ?? null;
  }

  get #objective() {
    return this.turn?.objective ?? 0;
  }

  get isHost() {
    return this.state.you === this.state.host;
  }

  get isBuilder() {
    return this.#builders.some((id) => id === this.state.you);
  }

  /** Whether we build both sides. */
  get isAlone() {
    return this.isBuilder && this.#builders.length === 1;
  }

  /** The other builder, if we are one of two. */
  get partner() {
    return (this.isBuilder && this.#builders.find((id) => id !== this.state.you)) || null;
  }

  get #builders() {
    return this.turn ? buildersOf(this.turn) : [];
  }

  /** @param {string} id */
  name(id) {
    return isolated(this.state.labels[id] ?? "?");
  }

  /** @param {string} id */
  badge(id) {
    return badge(this.#look(id));
  }

  /** For CSS. @param {string} id */
  colour(id) {
    return `var(--person-${this.#look(id).colour})`;
  }

  /** @param {string} id */
  #look(id) {
    return this.state.looks[id] ?? { colour: "teal", emblem: "star" };
  }

  /** Each once. @param {string[]} ids */
  names(ids) {
    return listOf([...new Set(ids)].map((id) => this.name(id)));
  }

  /** @param {string} id */
  isOnline(id) {
    return this.state.players.some((player) => player.id === id && player.online);
  }

  /** @param {string} id */
  isIdle(id) {
    return this.state.players.some((player) => player.id === id && player.idle);
  }

  /** Away or idle. @param {string} id */
  isMissing(id) {
    return !this.isOnline(id) || this.isIdle(id);
  }

  /** Why a player is not here, in a word. Null if they are. @param {string} id */
  absence(id) {
    if (this.state.removed.includes(id)) return t("removed");
    if (this.isIdle(id)) return t("idle");
    return this.isOnline(id) ? null : t("away");
  }

  /** A bot's pace, or null for a person. @param {string} id */
  paceOf(id) {
    return this.state.players.find((player) => player.id === id)?.bot ?? null;
  }

  /**
   * Hear of one type of message, of the connection as `open` and `lost`, or of a `change` before it is drawn.
   * @template {SessionEvent["type"]} Type
   * @param {Type} type @param {(event: SessionEvent & {type: Type}) => void} subscriber
   * @returns {() => void} Stops it.
   */
  on(type, subscriber) {
    const hear = (/** @type {SessionEvent} */ event) => {
      if (event.type === type) subscriber(/** @type {SessionEvent & {type: Type}} */ (event));
    };
    this.#subscribers.add(hear);
    return () => this.#subscribers.delete(hear);
  }

  /** Send a command, and show why if it is refused. @param {Command} command */
  send(command) {
    const text = JSON.stringify(command);
    // On a slow line, people press again before the answer has come.
    if (text === this.#unanswered?.text && command.type !== "chat")
      return this.#unanswered.isAccepted;
    const isAccepted = this.#socket.send(command).reply.then((reply) => {
      if (this.#unanswered?.text === text) this.#unanswered = null;
      if (reply.type === "error") toast(reply.message);
      this.#notify(reply);
      return reply.type === "ack";
    });
    this.#unanswered = { text, isAccepted };
    return isAccepted;
  }

  /** Send something that is not worth repeating or complaining about. @param {Command} command */
  signal(command) {
    this.#socket.signal(command);
  }

  /** Send a command about the objective on screen. @param {AtTable<Command>} command */
  act(command) {
    return this.send({ ...command, objective: this.#objective });
  }

  /** @param {Move} move */
  move(move) {
    const objective = this.#objective;
    const { id, reply } = this.#socket.send({ ...move, objective });
    this.#unanswered = null;
    this.model.expect(id, objective, move);
    this.#revision.value++;
    this.#lastMove = reply.then((answer) => {
      if (answer.type === "error") {
        toast(
          answer.code === "wrong_phase" && this.turn?.phase === "paused"
            ? t("The round was paused before your move arrived. Make it again when play goes on.")
            : answer.message,
        );
      }
      if (this.model.settle(id)) this.#revision.value++;
    });
  }

  /** Say done about the building on screen, once the server has caught up with it. */
  async sayDone() {
    const [seen, objective] = [fingerprint(this.model.board), this.#objective];
    await this.#lastMove;
    const { turn } = this;
    if (turn && fingerprint(turn.board) === seen) {
      this.send({ type: "done", objective, revision: turn.revision });
    } else toast(t("The building has just changed. Look again, then say done."));
  }

  /** Show the others what we hold. @param {Block | null} block @param {Cell[] | null} cells */
  showHand(block, cells) {
    this.#hand = { block, cells };
    this.#handTimer ||= setTimeout(() => this.#sendHand(), HOVER_EVERY_MS);
  }

  #sendHand() {
    this.#handTimer = 0;
    this.signal({ type: "hold", objective: this.#objective, ...this.#hand });
  }

  /** @param {Message} message */
  #receive(message) {
    const before = this.model.state;
    if (message.type === "state") {
      this.model.receiveState(message, performance.now() - this.#socket.latency);
    } else if (message.type === "hold") this.model.receiveHold(message);
    else if (message.type === "board" && !this.model.receiveBoard(message))
      this.signal({ type: "sync" });
    batch(() => {
      if (this.model.state !== before) {
        this.#revision.value++;
        this.#notify({ type: "change", before });
      }
      this.#notify(message);
    });
  }

  /** @param {SessionEvent} event */
  #notify(event) {
    for (const subscriber of this.#subscribers) subscriber(event);
  }
}
