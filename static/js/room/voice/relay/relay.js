// Voice through our own server, for players who have no direct path to each other.

import { STATIC } from "../../../net/http.js";
import { ENCODING, Encoder } from "./encoder.js";
import { OPUS } from "./format.js";
import { Playback } from "./playback.js";
import { SoundSocket } from "./socket.js";

export class Relay {
  #audio;
  #source;
  #onChange;
  /** @type {SoundSocket | null} */
  #socket = null;
  #encoder = new Encoder((packet) => this.#socket?.send(packet));
  /** @type {Map<number, Playback>} */
  #playbacks = new Map();

  /**
   * Null in a browser that lacks something that it takes.
   * @param {AudioContext} audio @param {MediaStream} microphone @param {() => void} onChange
   */
  static async open(audio, microphone, onChange) {
    if (!("AudioEncoder" in window && "AudioDecoder" in window && audio.audioWorklet)) return null;
    try {
      const [encoding, decoding] = await Promise.all([
        AudioEncoder.isConfigSupported(ENCODING),
        AudioDecoder.isConfigSupported(OPUS),
        audio.audioWorklet.addModule(`${STATIC}/pages/worklet.js`),
      ]);
      return encoding.supported && decoding.supported
        ? new Relay(audio, microphone, onChange)
        : null;
    } catch (error) {
      console.warn(error);
      return null;
    }
  }

  /** @param {AudioContext} audio @param {MediaStream} microphone @param {() => void} onChange */
  constructor(audio, microphone, onChange) {
    this.#audio = audio;
    this.#onChange = onChange;
    const capture = new AudioWorkletNode(audio, "capture", {
      channelCount: 1,
      channelCountMode: "explicit",
    });
    capture.port.onmessage = ({ data }) => this.#socket?.takesSound && this.#encoder.encode(data);
    this.#source = audio.createMediaStreamSource(microphone);
    // It puts out silence, but a node that leads nowhere need not be run.
    this.#source.connect(capture).connect(audio.destination);
  }

  get state() {
    return this.#socket?.state ?? "connecting";
  }

  /** @param {URL} url */
  connect(url) {
    this.#socket?.close();
    this.#socket = new SoundSocket(url, {
      onSound: (peer, packet) => this.#playbacks.get(peer)?.play(packet),
      onChange: this.#onChange,
    });
  }

  /** Ask for the sound of these peers, and no others. @param {number[]} peers */
  listenTo(peers) {
    for (const [peer, playback] of this.#playbacks) {
      if (peers.includes(peer)) continue;
      playback.close();
      this.#playbacks.delete(peer);
    }
    for (const peer of peers) {
      if (!this.#playbacks.has(peer)) this.#playbacks.set(peer, new Playback(this.#audio));
    }
    this.#socket?.listenTo(peers);
  }

  /** @param {number} peer */
  soundOf(peer) {
    return this.#playbacks.get(peer)?.node ?? null;
  }

  close() {
    this.#socket?.close();
    this.#socket = null;
    this.listenTo([]);
    this.#source.disconnect();
    this.#encoder.close();
  }
}
