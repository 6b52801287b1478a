// A sentence for each frame of a replay.

import { t } from "../ui/i18n.js";
import { blockName, isolated, OUTCOME_NAMES } from "../ui/words.js";

/** @import { Frame } from "../model/replay.js" */

/** @param {Frame} frame @param {Record<string, string>} names */
export function captionOf({ move, objective }, names) {
  const name = isolated(names[move.by ?? ""] ?? "");
  const block = move.block ? blockName(move.block) : "";
  /** @type {Record<string, string>} */
  const sentences = {
    deal: t("A new card is dealt."),
    end: OUTCOME_NAMES[objective.outcome],
    place: t("%(name)s placed %(block)s.", { name, block }),
    remove: t("%(name)s took back %(block)s.", { name, block }),
    slide: t("%(name)s slid the building.", { name }),
    undo: t("%(name)s undid a move.", { name }),
    clear: t("The table was cleared."),
    done: t("%(name)s said done.", { name }),
    not_done: t("%(name)s was not done after all.", { name }),
    check: t("The check failed."),
    call: t("%(name)s called out a square.", { name }),
    decline: t("%(name)s said no.", { name }),
    rotate: t("They swapped sides."),
    pause: t("The round was paused."),
    "propose discard": t("%(name)s proposed to skip the card.", { name }),
    "propose give_up": t("%(name)s proposed to give up.", { name }),
    "propose rotate": t("%(name)s proposed to swap sides.", { name }),
    "propose pause": t("%(name)s proposed a pause.", { name }),
    "propose show_block": t("%(name)s asked to be shown a block.", { name }),
    "propose clear": t("%(name)s proposed to clear the table.", { name }),
  };
  return sentences[move.choice ? `propose ${move.choice}` : move.action] ?? "";
}
