// The room's page: ask a newcomer's name, connect, and show the lobby, the table or the finale.

import { attendDoor } from "../account/door.js";
import { BASE, shownPlayer } from "../net/http.js";
import { endings, finale, houses, isFinaleDue, wantFinale } from "../room/finale/late-parts.js";
import { loadWhatIsDue } from "../room/finale/loading.js";
import { announceChanges } from "../room/match/announcements.js";
import { showLastObjective } from "../room/match/last-objective.js";
import { MatchScreen } from "../room/match/match-screen.js";
import { followOpenTries } from "../room/open-try.js";
import { followUpgrades, showStalls } from "../room/server-status.js";
import { Session } from "../room/session.js";
import { isAboutToStart, startWhatIsDue } from "../room/starting.js";
import { drawChat } from "../room/talk/chat.js";
import { Talk } from "../room/talk/talk.js";
import { drawVoice, listenToMicrophoneButton, showMicrophone } from "../room/voice/controls.js";
import { Voice } from "../room/voice/voice.js";
import { closeOrdinaryDialog, refreshDialog } from "../ui/dialog.js";
import { find, patch } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { recallInTab } from "../ui/preferences.js";
import { keepAwake } from "../ui/wake-lock.js";

/** @import { State } from "../types/socket.js" */

const LEFT = 4400;
const UNKNOWN_PLAYER = 4401;

/** @param {"door" | "lobby" | "play" | "finale" | "ended"} name */
function showScreen(name) {
  if (document.body.dataset.screen === name) return;
  document.body.dataset.screen = name;
  for (const screen of find("#room").querySelectorAll(":scope > [data-screen]")) {
    screen.toggleAttribute("hidden", screen.getAttribute("data-screen") !== name);
  }
  // At the top of a table it would hide the clock and the menu.
  find(name === "play" ? ".table" : "#room").prepend(find("#connection"));
  closeOrdinaryDialog();
  scrollTo(0, 0);
}

/** A browser does not ask twice for a module. If the page named it, its load guard sees to that. */
function loadAgain() {
  if (!document.querySelector("script[src$='lobby-and-menu.js']")) location.reload();
}

function enter() {
  const url = new URL(`${BASE}/ws/${find("#room").dataset.code}${location.search}`, location.href);
  url.searchParams.set("player", shownPlayer);
  url.searchParams.set("patches", "1");
  url.protocol = url.protocol.replace("http", "ws");
  const session = new Session(url.href, { onChange, onConnection, onEnd });
  const [talk, voice] = [new Talk(session), new Voice(session)];
  const matchScreen = new MatchScreen(session, talk);
  /** @type {Promise<void> | undefined} */
  let loading;
  /** Null if it has failed to load. @type {typeof import("../room/lobby-and-menu.js") | null | undefined} */
  let lobby;
  find("#menu").onclick = async () => {
    await loading;
    if (lobby) lobby.openRoomMenu(session, voice);
    else if (lobby === null) loadAgain();
  };
  listenToMicrophoneButton(session, voice);
  showStalls(session);
  followOpenTries(session);
  followUpgrades(session, () => voice.joined || voice.joining);
  session.on("open", () => houses.module?.noteReconnection());
  let hasJustEnded = false;

  /** @param {State | null} before */
  function onChange(before) {
    // Something that was still loading asks to be drawn.
    if (document.body.dataset.screen === "ended") return;
    const { match } = session.state;
    const viewpoint = matchScreen.viewpoint;
    if (match && match.status !== "playing" && before?.match?.status === "playing") {
      wantFinale(match, true);
      hasJustEnded = true;
    }
    startWhatIsDue(session, before);
    drawScreen(before);
    showLastObjective(session, before);
    houses.module?.showHouses(session, before);
    loading ??= loadLobby();
    loadWhatIsDue(session);
    showMicrophone(session, voice);
    if (before && before !== session.state) announceChanges(session, before, viewpoint);
    keepAwake(Boolean(match?.turn));
    const isBuilding = session.isBuilder && match?.turn?.phase === "building";
    document.body.toggleAttribute("data-building", isBuilding);
    refreshDialog();
    const awaited = session.partner && match?.turn?.phase === "waiting";
    document.title = awaited ? `${t("Your turn")} · La Boca` : "La Boca";
  }

  async function loadLobby() {
    lobby = await import("../room/lobby-and-menu.js").catch(() => null);
    session.redraw();
    if (recallInTab(`claim.${find("#room").dataset.code}`)) lobby?.getPlayerBack(session);
  }

  /** @param {State | null} before */
  function drawScreen(before) {
    const { match, plan } = session.state;
    if (match?.turn) {
      showScreen("play");
      return matchScreen.show(match, match.turn, before);
    }
    if (!plan || isAboutToStart(session)) return;
    const talking = [drawVoice(session, voice), drawChat(session, talk.chat)];
    if (!match || !isFinaleDue(session.state)) {
      if (lobby === null) loadAgain();
      if (!lobby) return;
      showScreen("lobby");
      return patch(find(".lobby"), lobby.drawLobby(session, plan, talking));
    }
    // Until it has loaded, what is on screen stays.
    if (!finale.module || (endings.status === "asked" && !endings.module)) return;
    finale.module.drawFinale(session, match, plan, talking);
    if (document.body.dataset.screen === "finale") return;
    showScreen("finale");
    finale.module.openFinale(session, match, hasJustEnded);
    hasJustEnded = false;
  }

  /** @param {number} failures */
  async function onConnection(failures) {
    const banner = find("#connection");
    banner.textContent = failures ? t("The connection is lost. Trying again…") : "";
    if (failures < 3 || session.model.state) return;
    // Pages load but sockets never open: something in between is dropping them.
    const reachable = await fetch(`${BASE}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
    if (reachable && !session.model.state) {
      banner.textContent = t(
        "The server answers, but the live connection is blocked. A proxy in between must let WebSockets through, and LABOCA_PUBLIC_URL must be this address.",
      );
    }
  }

  /** @param {number} code @param {string | null} reason */
  function onEnd(code, reason) {
    voice.leave();
    if (code === LEFT) return location.assign(find("#room").dataset.afterLeaving ?? `${BASE}/`);
    const usual =
      code === UNKNOWN_PLAYER
        ? t("This browser has been signed out, in another tab or from another device.")
        : t("The host has removed you from this room.");
    find("#ended-reason").textContent = reason ?? usual;
    find("#connection").textContent = "";
    keepAwake(false);
    showScreen("ended");
  }
}

const door = document.querySelector("form.door");
if (door instanceof HTMLFormElement) attendDoor(door, enter);
else enter();
