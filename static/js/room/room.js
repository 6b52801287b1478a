// Coming into a room: connect, draw the screens, and start the effects.

import { computed, effect } from "@preact/signals";
import { openClaim } from "../account/claim.js";
import { BASE, shownPlayer } from "../net/http.js";
import { guardBack } from "../ui/back.js";
import { closeDialog, closeOrdinaryDialog, confirmFirst, isDialogOpen } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { h, mount } from "../ui/view.js";
import { keepAwake } from "../ui/wake-lock.js";
import { isFinaleDue } from "./finale/next-steps.js";
import { followLink } from "./links.js";
import { standOut } from "./lobby/arrivals.js";
import { announceChanges } from "./match/announcements.js";
import { reportPresses } from "./match/holdups.js";
import { Play } from "./match/play.js";
import { costOfLeaving } from "./people.js";
import { Bar, Screens } from "./screens.js";
import { ROOM, Session } from "./session.js";
import { Talk } from "./talk/talk.js";
import { followUpgrades } from "./upkeep.js";
import { listenToMicrophoneKey } from "./voice/controls.js";
import { Voice } from "./voice/voice.js";
import { getPlayerBack } from "./way-back.js";

/** @import { Feature } from "./feature.js" */
/** @import { ScreenName } from "./screens.js" */

/** @typedef {{session: Session, talk: Talk, voice: Voice, play: Play}} Room */

const LEFT = 4400;

/** @param {Record<string, Feature>} features */
export function enterRoom(features) {
  const session = new Session(socketAddress(), features);
  const talk = new Talk(session);
  const room = { session, talk, voice: new Voice(session), play: new Play(session, talk) };
  const isFollowingLink = followLink(session);
  const screen = computed(() => screenOf(session, isFollowingLink.value));
  mount(find("#bar"), () => h(Bar, { room }));
  mount(find("#screens"), () => h(Screens, { room, screen: screen.value }));

  screen.subscribe(noteScreen);
  effect(() => noteTable(session));
  session.ending.subscribe((ending) => {
    if (ending) room.voice.leave();
    if (ending?.code === LEFT) location.assign(session.afterLeaving);
  });
  session.on("change", ({ before }) => {
    if (!before) standOut(session);
    if (before) announceChanges(session, before, room.play.viewpoint);
    else if (openClaim()) queueMicrotask(() => getPlayerBack(session));
  });
  followUpgrades(session, () => room.voice.joined || room.voice.joining);
  listenToMicrophoneKey(room.voice);
  askBeforeLeaving(room);
  reportPresses(session);
}

function socketAddress() {
  const url = new URL(`${BASE}/ws/${ROOM.code}${location.search}`, location.href);
  url.searchParams.set("player", shownPlayer);
  url.searchParams.set("patches", "1");
  url.searchParams.set("utc_offset", String(-new Date().getTimezoneOffset()));
  url.protocol = url.protocol.replace("http", "ws");
  return url.href;
}

/** @param {Session} session @param {boolean} isFollowingLink @returns {ScreenName} */
function screenOf({ ending, model: { state } }, isFollowingLink) {
  if (ending.value && ending.value.code !== LEFT) return "ended";
  if (!state || (isFollowingLink && !state.match)) return "door";
  if (state.match?.turn || state.revisit) return "play";
  return isFinaleDue(state) ? "finale" : "lobby";
}

/** @param {ScreenName} screen */
function noteScreen(screen) {
  if (screen === "door") return;
  find("[data-screen=door]").hidden = true;
  document.body.dataset.screen = screen;
  closeOrdinaryDialog();
  scrollTo(0, 0);
}

/** @param {Session} session */
function noteTable({ turn, isBuilder, partner, ending }) {
  keepAwake(turn !== null && !ending.value);
  document.body.toggleAttribute("data-building", isBuilder && turn?.phase === "building");
  const title = partner && turn?.phase === "waiting" ? `${t("Your turn")} · La Boca` : "La Boca";
  if (document.title !== title) document.title = title;
}

/** Back closes what is open. It and the logo ask before they take a player out of a match. @param {Room} room */
function askBeforeLeaving({ session, talk }) {
  const isPlaying = () =>
    Boolean(
      session.turn &&
        !session.ending.value &&
        session.state.match?.seats.includes(session.state.you),
    );
  const ask = () =>
    confirmFirst(t("Leave the table"), costOfLeaving(session), () => location.assign(`${BASE}/`));
  guardBack(isPlaying, () => {
    if (isDialogOpen()) closeDialog();
    else if (talk.isOpen.value) talk.isOpen.value = false;
    else ask();
  });
  find(".brand").onclick = (event) => {
    if (!isPlaying() || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    ask();
  };
}
