// A finished turn, move by move, on the game's own table.

import "../every-page.js";
import "../../css/history.css";
import "../../css/replay.css";
import { render } from "preact";
import { faceGrid, swatch } from "../board/face.js";
import { Scene } from "../board/scene.js";
import { cardName, describe, sideName } from "../history/building.js";
import { captionOf } from "../history/captions.js";
import { Playback } from "../history/playback.js";
import { entriesOf } from "../model/board.js";
import { framesOf } from "../model/replay.js";
import { boardFrom, opposite, SIDES } from "../model/sides.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { onPress, pageData } from "../ui/page.js";
import { h } from "../ui/view.js";
import { blockName, clockText, isolated, pointsText } from "../ui/words.js";

/** @import { Frame } from "../model/replay.js" */
/** @import { Side } from "../model/types.js" */
/** @import { Played } from "../types/http.js" */

/** @type {{you: string | null, names: Record<string, string>, objectives: Played[], span: number[]}} */
const { you, names, objectives, span } = pageData();
// Of a long turn, only the frames in this span have all their moves.
const frames = framesOf(objectives).slice(...span);
if (frames.length) begin();

function begin() {
  const scene = new Scene(find("#scene"));
  const playback = new Playback(frames, update);
  /** @type {HTMLInputElement} */
  const scrub = find("#scrub");
  /** @type {HTMLSelectElement} */
  const speed = find("#speed");
  /** @type {Side} */
  let side = frames[0].north === you && frames[0].south !== you ? "north" : "south";
  let drawn = -1;

  function update() {
    render(clockText(playback.time), find("#clock"));
    showPlaying(playback.playing);
    if (playback.index !== drawn) draw(playback.index === drawn + 1);
  }

  /** @param {boolean} animate */
  function draw(animate) {
    drawn = playback.index;
    const frame = frames[drawn];
    const [board, caption] = [boardFrom(side, frame.board), captionOf(frame, names)];
    const number = objectives.indexOf(frame.objective) + 1;
    const place = t("Card %(number)s of %(count)s", { number, count: objectives.length });
    scene.show({ board }, { animate });
    find("#scene").setAttribute("aria-label", describe(board));
    render(`${place} · ${pointsText(frame.points)}`, find("#progress"));
    render([frame.move.block && swatch(frame.move.block), caption], find("#caption"));
    render(
      SIDES.map((one) => builderCard(frame, one, one === side)),
      find("#cards"),
    );
    scrub.value = String(drawn);
    scrub.setAttribute("aria-valuetext", `${clockText(frame.move.at_ms)} ${caption}`);
    if (playback.playing && frame.move.action === "end") announce(caption);
  }

  /** @param {number} by */
  function step(by) {
    playback.seek(playback.index + by);
    announce(captionOf(frames[playback.index], names));
  }

  function turnRound() {
    side = opposite(side);
    draw(false);
    scene.swingRound();
    announce(sideName(frames[drawn], side, names));
  }

  scrub.max = String(frames.length - 1);
  scrub.oninput = () => playback.seek(scrub.valueAsNumber);
  playback.speed = Number(speed.value);
  speed.onchange = () => Object.assign(playback, { speed: Number(speed.value) });
  onPress("#back", () => step(-1));
  onPress("#forward", () => step(1));
  onPress("#play", () => playback.toggle());
  onPress("#side", turnRound);
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || target === speed) return;
    if (key === " " && !(target instanceof HTMLButtonElement)) playback.toggle();
    else if (key === "ArrowLeft" && target !== scrub) step(-1);
    else if (key === "ArrowRight" && target !== scrub) step(1);
    else return;
    event.preventDefault();
  });
  update();
}

/** @param {boolean} playing */
function showPlaying(playing) {
  const [control, label] = [find("#play"), playing ? t("Pause") : t("Play")];
  if (control.title === label) return;
  control.title = label;
  control.setAttribute("aria-label", label);
  find("path", control).setAttribute(
    "d",
    playing ? "M7 6h2v12H7ZM15 6h2v12h-2Z" : "M8 5l11 7-11 7Z",
  );
}

/** A builder's card, and the blocks on the table that they put there. @param {Frame} frame @param {Side} side @param {boolean} near */
function builderCard(frame, side, near) {
  const name = names[frame[side]];
  const placed = entriesOf(frame.board).filter(([block]) => frame.placedBy[block] === frame[side]);
  return h(
    "figure",
    { class: near && "near" },
    h("figcaption", { dir: "auto" }, cardName(frame, side, names)),
    faceGrid(frame.objective.faces[side], sideName(frame, side, names)),
    frame.south !== frame.north &&
      h(
        "ul",
        {
          class: "placed plain-list",
          "aria-label": t("Placed by %(name)s", { name: isolated(name) }),
        },
        placed.map(([block]) =>
          h("li", { title: blockName(block), "aria-label": blockName(block) }, swatch(block)),
        ),
      ),
  );
}
