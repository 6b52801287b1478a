// Two pairs' replays of one card, stepped through on one clock.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { faceGrid } from "../../board/face.js";
import { SceneView } from "../../board/scene-view.js";
import { describe } from "../../history/building.js";
import { captionOf } from "../../history/captions.js";
import { Playback } from "../../history/playback.js";
import { framesOf } from "../../model/replay.js";
import { request, shownPlayer } from "../../net/http.js";
import { t } from "../../ui/i18n.js";
import { button, h, icon, useFetched } from "../../ui/view.js";
import { clockText } from "../../ui/words.js";
import { pairName } from "./results.js";

/** @import { Frame } from "../../model/replay.js" */
/** @import { Challenge, Result } from "../../types/http.js" */

/** @typedef {{name: string, frames: Frame[]}} Replay Times count from the card's deal. */

/** @param {{challenge: Challenge}} props */
export function SideBySide({ challenge }) {
  const all = [
    ...challenge.results,
    ...challenge.with_bot,
    ...(challenge.unranked ? [challenge.unranked] : []),
  ];
  const own = all.find(({ players }) => players.includes(shownPlayer));
  const chosen = useSignal(
    [own, ...all.filter((one) => one !== own)]
      .filter((one) => !!one)
      .slice(0, 2)
      .map(({ match }) => match),
  );
  const wanted = useSignal(1);
  const pairs = chosen.value.flatMap((id) => all.filter((one) => one.match === id));
  const cards = Math.min(...pairs.map(({ passes_ms }) => passes_ms.length));
  const card = Math.min(wanted.value, cards);
  const key = `${chosen.value} ${card}`;
  const found = useFetched(key, async () => ({
    key,
    replays: await Promise.all(pairs.map((pair) => fetchReplay(challenge, pair, card))),
  }));
  /** @param {number} place */
  const choosePair = (place) =>
    drawSelect(
      t("Pair"),
      chosen.value[place],
      all.map((one) => [one.match, pairName(challenge, one)]),
      (id) => {
        chosen.value = chosen.value.with(place, id);
      },
    );
  const numbers = Array.from({ length: cards }, (_, index) => index + 1);
  return h(
    "section",
    { class: "panel stack side-by-side" },
    h(
      "div",
      { class: "row apart" },
      h("h2", {}, t("Side by side")),
      cards > 1 &&
        drawSelect(
          t("Card"),
          String(card),
          numbers.map((number) => [String(number), t("Card %(number)s", { number })]),
          (number) => {
            wanted.value = Number(number);
          },
        ),
    ),
    all.length > 2 && h("div", { class: "both" }, choosePair(0), choosePair(1)),
    found && h(Stepper, { key: found.key, replays: found.replays, names: challenge.labels }),
  );
}

/** @param {{replays: Replay[], names: Record<string, string>}} props */
function Stepper({ replays, names }) {
  const steps = useMemo(
    () =>
      replays.flatMap(({ frames }) => frames.slice(1)).sort((a, b) => a.move.at_ms - b.move.at_ms),
    [],
  );
  const shown = useSignal({ index: 0, time: 0, playing: false });
  const playback = useMemo(() => {
    const made = new Playback([replays[0].frames[0], ...steps], () => {
      shown.value = { index: made.index, time: made.time, playing: made.playing };
    });
    return Object.assign(made, { speed: 4 });
  }, []);
  useEffect(() => () => playback.seek(0), []);
  const { index, time, playing } = shown.value;
  const done = new Set(steps.slice(0, index));
  const drawReplay = (/** @type {Replay} */ { name, frames }) => {
    const frame = frames.findLast((one) => done.has(one)) ?? frames[0];
    return h(
      "figure",
      {},
      h("figcaption", { dir: "auto" }, name),
      h(SceneView, { picture: { board: frame.board }, label: describe(frame.board) }),
      h("p", { class: "small" }, captionOf(frame, names)),
    );
  };
  /** @param {number} by @param {string} label @param {string} picture */
  const step = (by, label, picture) =>
    button(icon(picture), () => playback.seek(index + by), {
      "aria-label": label,
      "data-repeats": true,
    });
  const { faces } = replays[0].frames[0].objective;
  return [
    h("div", { class: "both" }, replays.map(drawReplay)),
    h("input", {
      type: "range",
      max: steps.length,
      value: index,
      "aria-label": t("Move"),
      "aria-valuetext": clockText(time),
      oninput: (/** @type {Event} */ { target }) =>
        playback.seek(/** @type {HTMLInputElement} */ (target).valueAsNumber),
    }),
    h(
      "div",
      { class: "row" },
      step(-1, t("Previous move"), "left"),
      button(playing ? t("Pause") : t("Play"), () => playback.toggle(), { class: "primary" }),
      step(1, t("Next move"), "right"),
      h("b", { class: "figure", role: "timer" }, clockText(time)),
    ),
    h(
      "div",
      { class: "card-faces" },
      faceGrid(faces.south, t("The front")),
      faceGrid(faces.north, t("The back")),
    ),
  ];
}

/** @param {Challenge} challenge @param {Result} pair @param {number} card @returns {Promise<Replay>} */
async function fetchReplay(challenge, pair, card) {
  const path = { key: challenge.key, match: pair.match, card };
  const played = await request("GET /api/challenges/{key}/replays/{match}/{card}", { path });
  const dealtAt = played.ended_ms - played.time_ms;
  const frames = framesOf([played]).map((frame) => ({
    ...frame,
    move: { ...frame.move, at_ms: frame.move.at_ms - dealtAt },
  }));
  return { name: pairName(challenge, pair), frames };
}

/** @param {string} label @param {string} value @param {string[][]} options @param {(value: string) => void} choose */
function drawSelect(label, value, options, choose) {
  const onchange = (/** @type {Event} */ { target }) =>
    choose(/** @type {HTMLSelectElement} */ (target).value);
  return h(
    "select",
    { "aria-label": label, value, onchange },
    options.map(([value, text]) => h("option", { value }, text)),
  );
}
