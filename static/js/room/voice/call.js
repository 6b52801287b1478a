// Being in the call: a path to each of the others.

import { t } from "../../ui/i18n.js";
import { Direct } from "./direct.js";
import { Meter } from "./meter.js";
import { openMicrophone } from "./microphone.js";
import { Peer } from "./peer.js";
import { Relay } from "./relay/relay.js";

/** @import { Signalled, State, VoiceJoined, VoicePeer } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

const HAS_WEBRTC = typeof RTCPeerConnection === "function";
/** Sound that has not started by then is waiting for a touch. */
const START_WITHIN_MS = 2000;
/** Those who join after so many talk through the server, which takes one connection for all. */
const MOST_IN_A_MESH = 6;

export class Call {
  /** Whether the browser holds back sound until the page is touched, as it may after a reload. */
  needsTouch = false;
  #session;
  #microphone;
  #onChange;
  #audio = new AudioContext();
  #meter;
  /** @type {Relay | null} */
  #relay = null;
  /** Our number in the call. New with each of the room's sockets. @type {number | null} */
  #own = null;
  /** @type {RTCConfiguration} */
  #configuration = {};
  /** @type {Map<number, Peer>} */
  #peers = new Map();
  #closed = new AbortController();

  /**
   * Rejects with an error whose message is fit to show.
   * @param {Session} session @param {() => void} onChange @param {() => void} onUnplugged
   */
  static async open(session, onChange, onUnplugged) {
    const microphone = await openMicrophone();
    microphone.getAudioTracks()[0].onended = onUnplugged;
    const call = new Call(session, microphone, onChange);
    call.#relay = await Relay.open(call.#audio, microphone, () => call.#route());
    if (call.#relay || HAS_WEBRTC) return call;
    call.close();
    throw new Error(t("This browser can't make voice calls."));
  }

  /** @param {Session} session @param {MediaStream} microphone @param {() => void} onChange */
  constructor(session, microphone, onChange) {
    this.#session = session;
    this.#microphone = microphone;
    this.#onChange = onChange;
    this.#meter = new Meter(this.#audio, onChange);
    this.#meter.follow(session.state.you, microphone);
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => this.#wake(), { signal: this.#closed.signal });
    }
    this.#audio.onstatechange = () => this.#checkSound();
    setTimeout(() => this.#checkSound(), START_WITHIN_MS);
  }

  /** As the `voice` command reports them. */
  get abilities() {
    return { relay: this.#relay !== null, no_webrtc: !HAS_WEBRTC };
  }

  get own() {
    return this.#own;
  }

  get speaking() {
    return this.#meter.speaking;
  }

  /** @param {boolean} transmitting */
  set transmitting(transmitting) {
    this.#microphone.getAudioTracks()[0].enabled = transmitting;
  }

  /** @param {number} peer */
  pathTo(peer) {
    const path = this.#peers.get(peer)?.path;
    // With the server gone, the network between the players is not to blame.
    return path === "unreachable" && this.#own === null ? "connecting" : path;
  }

  /** @param {VoiceJoined} admission */
  admit({ peer, ice_servers, relay_only }) {
    const iceTransportPolicy = relay_only ? "relay" : "all";
    this.#configuration = { iceServers: ice_servers, iceTransportPolicy };
    if (peer === this.#own) return;
    this.#own = peer;
    this.#keepPeers([]);
    const url = new URL(this.#session.url);
    url.pathname += "/sound";
    url.searchParams.set("peer", String(peer));
    this.#relay?.connect(url);
  }

  /** The room's socket is lost. Direct paths carry on until we are admitted again. */
  loseAdmission() {
    this.#own = null;
  }

  /** @param {Signalled} signal */
  receive({ from, data }) {
    this.#peers.get(from)?.direct?.receive(data);
  }

  /** Keep a path to each of the others in the call, and no more. @param {State} state */
  follow(state) {
    const own = this.#own;
    if (own === null) return;
    const others = state.voices.filter(({ peer }) => peer !== own);
    this.#keepPeers(others);
    for (const voicer of others) {
      const peer = this.#peers.get(voicer.peer) ?? this.#meet(voicer, own > voicer.peer, state);
      peer.audible = canHear(state, voicer.player);
      this.#peers.set(voicer.peer, peer);
    }
    this.#route();
  }

  close() {
    this.#closed.abort();
    this.#keepPeers([]);
    this.#relay?.close();
    this.#meter.close();
    this.#audio.close();
    for (const track of this.#microphone.getTracks()) track.stop();
  }

  /** @param {VoicePeer} voicer @param {boolean} leads @param {State} state */
  #meet(voicer, leads, { voices }) {
    const later = Math.max(voicer.peer, this.#own ?? 0);
    const isCrowd = voices.filter(({ peer }) => peer < later).length >= MOST_IN_A_MESH;
    const direct =
      HAS_WEBRTC && !voicer.no_webrtc && !(isCrowd && voicer.relay && this.#relay)
        ? new Direct(this.#microphone, leads, {
            configuration: () => this.#configuration,
            send: (data) => this.#session.signal({ type: "signal", to: voicer.peer, data }),
            onChange: () => this.#route(),
          })
        : null;
    return new Peer(voicer, direct, voicer.relay ? this.#relay : null, this.#meter);
  }

  /** @param {VoicePeer[]} voicers */
  #keepPeers(voicers) {
    for (const [number, peer] of this.#peers) {
      if (voicers.some((voicer) => voicer.peer === number)) continue;
      peer.close();
      this.#peers.delete(number);
    }
  }

  #route() {
    const peers = [...this.#peers.values()];
    this.#relay?.listenTo(peers.filter((peer) => peer.needsRelay).map(({ voicer }) => voicer.peer));
    for (const peer of peers) peer.tuneIn();
    this.#onChange();
  }

  #wake() {
    if (this.#audio.state !== "running") this.#audio.resume().catch(() => {});
    for (const peer of this.#peers.values()) peer.tuneIn();
  }

  #checkSound() {
    if (this.#closed.signal.aborted) return;
    this.needsTouch = this.#audio.state !== "running";
    this.#onChange();
  }
}

/**
 * While pairs build at the same time, each pair hears only each other. For relayed sound the
 * server applies the same rule.
 * @param {State} state @param {string} player
 */
function canHear({ match, you }, player) {
  if (!match || !(match.settings.together || match.tables.length > 1)) return true;
  const busy = match.tables.filter(({ phase }) => phase !== "waiting" && phase !== "paused");
  /** @param {string} id */
  const tableOf = (id) => busy.find(({ south, north }) => south === id || north === id);
  return tableOf(you) === tableOf(player);
}
