// Offering to try a past objective again.

import { faceGrid } from "../../board/face.js";
import { sideName } from "../../history/building.js";
import { SIDES } from "../../model/sides.js";
import { BASE, request } from "../../net/http.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/i18n.js";
import { oneAtATime } from "../../ui/page.js";
import { button, h } from "../../ui/view.js";

/** @import { Side } from "../../model/types.js" */
/** @import { Finished } from "../../types/http.js" */

/** @param {{key: string, number: number}} path @param {Finished} objective @param {Record<string, string>} names */
export function offerPractice(path, objective, names) {
  /** @param {Side} side */
  const begin = (side) =>
    oneAtATime(async () => {
      const { code } = await request("POST /api/matches/{key}/objectives/{number}/practice", {
        path,
        body: { side },
      });
      location.assign(`${BASE}/r/${code}`);
    });
  openDialog(t("Practise"), () => [
    h(
      "p",
      {},
      t(
        "Try this card again in a new room. A partner who is with you comes along. No clock runs out, and nothing is ranked. Which side is yours?",
      ),
    ),
    h(
      "div",
      { class: "faces" },
      SIDES.map((side) =>
        h(
          "div",
          { class: "stack tight" },
          faceGrid(objective.faces[side], sideName(objective, side, names)),
          button(sideName(objective, side, names), begin(side), { class: "primary" }),
        ),
      ),
    ),
  ]);
}
