// The turn's clock as it ticks, and the clock and the score in the masthead.

import { computed, effect, signal } from "@preact/signals";
import { t, tn } from "../../ui/i18n.js";
import { announce } from "../../ui/notices.js";
import { play } from "../../ui/sound.js";
import { button, h } from "../../ui/view.js";
import { clockText, pointsText } from "../../ui/words.js";
import { turnTitle } from "../match-texts.js";
import { drawPips, scoreText } from "./race.js";

/** @import { TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

const URGENT_MS = 10_000;
const TICKING_MS = 5000;
const CHANGE_MS = 2500;

export class Clock {
  /** Time that was just won or lost. */
  change = signal(/** @type {{seconds: number} | null} */ (null));
  session;
  #ticks = signal(0);
  #reading = computed(() => {
    this.#ticks.value;
    return this.session.model.clock(performance.now());
  });
  text = computed(() => {
    const reading = this.#reading.value;
    if (!reading || this.session.turn?.kind === "warm_up") return "";
    return this.session.turn?.counts_down
      ? clockText(this.remaining, Math.ceil)
      : clockText(reading.elapsed);
  });
  /** 3, 2 or 1 before play, and otherwise 0. */
  count = computed(() => {
    const ms = this.#reading.value?.countdown ?? null;
    return ms === null ? 0 : Math.max(1, Math.ceil(ms / 1000));
  });
  /** What a pass would score now, if that falls with time. */
  worth = computed(() => {
    const bands = this.session.model.state?.match?.party_bands_ms ?? [];
    const elapsed = this.#reading.value?.elapsed ?? 0;
    return bands.length > 0 ? bands.filter((band) => elapsed <= band).length : null;
  });

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    effect(() => this.#wakeWhenDue());
    this.count.subscribe((count) => count && session.isBuilder && play("tick"));
    this.text.subscribe(() => {
      if (!(session.isBuilder && session.turn?.running)) return;
      if (this.remaining > 0 && this.remaining <= TICKING_MS) play("tick");
      if (Math.ceil(this.remaining / 1000) === 30) this.readOut();
    });
  }

  get remaining() {
    return this.#reading.value?.remaining ?? Infinity;
  }

  /** Just as the display is due to change, so that two screens change together. */
  #wakeWhenDue() {
    const reading = this.#reading.value;
    const runs = reading && this.session.turn?.running;
    const due = reading?.countdown ?? (runs ? 1000 - (reading.elapsed % 1000) : null);
    if (due === null) return undefined;
    const timer = setTimeout(() => this.#ticks.value++, (due % 1000 || 1000) + 2);
    return () => clearTimeout(timer);
  }

  readOut() {
    const { turn } = this.session;
    if (!turn) return;
    const values = { time: this.text.value, points: pointsText(this.worth.value ?? turn.points) };
    announce(
      turn.counts_down
        ? t("%(time)s left, %(points)s", values)
        : t("%(time)s used, %(points)s", values),
    );
  }

  /** Between two states of a turn. @param {TurnView} turn @param {TurnView} was */
  noteChange(turn, was) {
    if (turn.remaining_ms === null || was.remaining_ms === null) return;
    const seconds = Math.round(
      (turn.remaining_ms + turn.elapsed_ms - was.remaining_ms - was.elapsed_ms) / 1000,
    );
    if (seconds === 0) return;
    const change = { seconds };
    this.change.value = change;
    setTimeout(() => {
      if (this.change.value === change) this.change.value = null;
    }, CHANGE_MS);
    play(seconds > 0 ? "gain" : "loss");
    announce(
      seconds > 0
        ? tn("%(count)s second gained", "%(count)s seconds gained", seconds)
        : tn("%(count)s second lost", "%(count)s seconds lost", -seconds),
    );
  }
}

/** @param {{clock: Clock}} props */
export function ClockFace({ clock }) {
  const [runs, change] = [clock.session.turn?.running, clock.change.value];
  const look = !runs ? "stopped" : clock.remaining <= URGENT_MS ? "urgent" : "";
  const [kind, sign] = change && change.seconds > 0 ? ["gain", "+"] : ["loss", "−"];
  const note = { key: change, class: `time-${kind}`, "aria-hidden": "true" };
  return [
    button(clock.text.value, () => clock.readOut(), {
      id: "clock",
      style: clock.session.turn?.kind === "warm_up" ? { visibility: "hidden" } : {},
      class: `quiet ${look}`,
      "aria-describedby": "clock-hint",
    }),
    h("div", { id: "time-change" }, change && h("b", note, `${sign}${Math.abs(change.seconds)} s`)),
    h("span", { id: "clock-hint", hidden: true }, t("Read out the clock")),
  ];
}

/** @param {{session: Session, clock: Clock}} props */
export function Score({ session, clock }) {
  const [match, worth] = [session.model.state?.match, clock.worth.value];
  return h(
    "div",
    { id: "score" },
    match?.turn && [
      h("span", { class: "turn-title" }, turnTitle(session, match, match.turn)),
      match.turn.kind === "warm_up"
        ? null
        : worth === null
          ? h("b", { title: t("Points") }, scoreText(match, match.turn))
          : h(
              "span",
              { class: "worth" },
              drawPips(worth, match.party_bands_ms.length, t("A pass now scores")),
              h("b", { key: worth }, `+${worth}`),
            ),
    ],
  );
}
