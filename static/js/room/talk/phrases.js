// Things to say in one tap. Each reader sees them in their own language.

import { swatch } from "../../board/face.js";
import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";
import { blockName } from "../../ui/words.js";

/** @import { Block, Phrase } from "../../types/socket.js" */

/** @typedef {{own: Block | null, partners: Block | null, latest: Block | null}} Subjects Blocks that "this one" could mean. */

/** @type {Record<Phrase, (values: {block: string}) => string>} */
const TEXTS = {
  cant_see: (values) =>
    values.block ? t("I can't see %(block)s", values) : t("I can't see this one"),
  leave_that: (values) =>
    values.block ? t("Leave %(block)s where it is", values) : t("Leave that"),
  side_right: () => t("My side is right"),
  side_wrong: () => t("My side is wrong"),
  wait: () => t("Wait"),
  yes: () => t("Yes"),
  no: () => t("No"),
  your_turn: () => t("Your turn: build your side"),
  my_turn: () => t("Good, I'll place the rest"),
  may_i_move: (values) => t("May I move %(block)s?", values),
  may_i_move_some: () => t("May I move a few of your blocks?"),
  stuck: () => t("Stuck?"),
  help_me: () => t("Help me"),
  call_a_square: () => t("Tap a square of your card that is still wrong"),
  because_mine: (values) => t("My card shows %(block)s here", values),
  because_yours: (values) => t("Your card shows %(block)s here", values),
  because_not_mine: (values) => t("I can't see %(block)s, so I think that you can", values),
  because_hidden: (values) => t("I think that %(block)s is hidden here", values),
};

/** @type {Phrase[]} */
const PLAIN = ["side_right", "side_wrong", "wait", "yes", "no"];

/** Undefined for a phrase that is newer than this page. @param {Phrase} phrase @param {Block | null} block @returns {string | undefined} */
export function phraseText(phrase, block) {
  return TEXTS[phrase]?.({ block: block ? blockName(block) : "" });
}

/** The answers to offer beside a remark. @param {Phrase} phrase @param {Block | null} block @returns {[Phrase, Block | null][]} */
export function repliesTo(phrase, block) {
  if (phrase === "stuck") return [["help_me", null]];
  if (phrase !== "may_i_move" && phrase !== "may_i_move_some") return [];
  return [
    ["yes", block],
    ["no", block],
  ];
}

/** @param {Subjects & {withBot?: boolean}} subjects @param {(phrase: Phrase, block: Block | null) => void} say */
export function drawPhrases({ own, partners, latest, withBot }, say) {
  /** @type {[Phrase, Block | null][]} */
  const phrases = [
    ["cant_see", own ?? partners ?? latest],
    ["leave_that", partners ?? latest ?? own],
    ...PLAIN.map((phrase) => /** @type {[Phrase, null]} */ ([phrase, null])),
  ];
  if (withBot) phrases.unshift(["help_me", null]);
  return h(
    "div",
    { class: "phrases", key: "phrases" },
    phrases.map(([phrase, block]) =>
      h(
        "button",
        { type: "button", ...onAnyFinger(() => say(phrase, block)) },
        block && swatch(block),
        phraseText(phrase, block),
      ),
    ),
  );
}

let fingerAt = -Infinity;

/** Handlers for a button that must work in mid-drag, when a second finger makes no click. @param {(event: Event) => void} act */
export function onAnyFinger(act) {
  return {
    /** @param {PointerEvent} event */
    onpointerup(event) {
      if (event.isPrimary) return;
      fingerAt = event.timeStamp;
      act(event);
    },
    /** @param {MouseEvent} event */
    onclick(event) {
      if (event.timeStamp - fingerAt > 100) act(event);
    },
  };
}
