// One person on a La Boca server, through the public interface.

import WebSocket from "ws";
import { patched } from "../../../static/js/net/patches.js";
import { post } from "./http.js";

/** @typedef {{type: string, [field: string]: any}} Message */

let people = 0;

export class Player {
  /** The latest whole state. @type {Message | null} */
  state = null;
  /** The latest change that this player has heard of. */
  seq = 0;
  /** @type {(message: Message) => void} */
  onMessage = () => {};
  /** @type {WebSocket | null} */
  #socket = null;
  #count = 0;
  /** @type {Set<(message: Message) => void>} */
  #waiters = new Set();

  /** @param {string} url @param {string} id @param {Record<string, string>} headers */
  constructor(url, id, headers) {
    this.url = url;
    this.id = id;
    this.headers = headers;
  }

  /** @param {string} url @param {string} name */
  static async named(url, name) {
    // As from behind a proxy, so that each has their own address's limits.
    const from = {
      "x-forwarded-for": `10.${++people >> 16}.${(people >> 8) & 255}.${people & 255}`,
    };
    const { id, token } = await post(`${url}/api/players`, { name }, from);
    return new Player(url, id, { ...from, authorization: `Bearer ${token}` });
  }

  /** @param {object} settings @returns {Promise<string>} */
  async createRoom(settings) {
    return (await post(`${this.url}/api/rooms`, settings, this.headers)).code;
  }

  /**
   * Resolves with the first state. Rejects if the socket closes, or patience ends, before it.
   * @param {string} path The room's code, and any query.
   * @returns {Promise<void>}
   */
  join(path, patience = { handshakeMs: 60_000, welcomeMs: 60_000 }) {
    const url = new URL(`${this.url.replace("http", "ws")}/ws/${path}`);
    url.searchParams.set("patches", "1");
    const socket = new WebSocket(url, { headers: this.headers, perMessageDeflate: false });
    this.#socket = socket;
    this.state = null;
    return new Promise((resolve, reject) => {
      let timer = setTimeout(() => socket.terminate(), patience.handshakeMs);
      socket.on("open", () => {
        clearTimeout(timer);
        timer = setTimeout(() => socket.terminate(), patience.welcomeMs);
      });
      socket.on("message", (data) => {
        const isFirst = this.state === null;
        this.#receive(JSON.parse(String(data)));
        if (!isFirst || this.state === null) return;
        clearTimeout(timer);
        resolve();
      });
      socket.on("error", reject).on("close", (code) => {
        clearTimeout(timer);
        reject(new Error(`The socket closed with ${code}`));
      });
    });
  }

  drop() {
    this.#socket?.close();
  }

  /** @param {string} type @param {object} [fields] @param {string} [id] */
  send(type, fields, id = this.newId()) {
    this.#socket?.send(JSON.stringify({ type, id, ...fields }));
    return id;
  }

  /** @param {object} fields */
  preview(fields) {
    this.#socket?.send(JSON.stringify({ type: "hold", ...fields }));
  }

  /** As long as a browser's. */
  newId() {
    return `${this.id.slice(-13)}.${this.#count++}`;
  }

  /** Resolves with the ack, and rejects with the error. @param {string} type @param {object} [fields] */
  async do(type, fields) {
    const id = this.send(type, fields);
    const reply = await this.next((message) => message.id === id);
    if (reply.type === "error") throw new Error(`${type} was refused: ${reply.code}`);
    return reply;
  }

  /** @param {(state: Message) => unknown} holds */
  async until(holds) {
    if (this.state && holds(this.state)) return;
    await this.next((message) => message.type === "state" && holds(message));
  }

  /** @param {(message: Message) => unknown} matches @returns {Promise<Message>} */
  next(matches) {
    return new Promise((resolve) => {
      const waiter = (/** @type {Message} */ message) => {
        if (!matches(message)) return;
        this.#waiters.delete(waiter);
        resolve(message);
      };
      this.#waiters.add(waiter);
    });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "patch")
      message = patched(/** @type {any} */ (this.state), /** @type {any} */ (message));
    if (message.type === "state") this.state = message;
    this.seq = message.seq ?? this.seq;
    this.onMessage(message);
    for (const waiter of this.#waiters) waiter(message);
  }
}
