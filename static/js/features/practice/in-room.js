// Practice in a room, whose lobby has no format to choose.

import { configure } from "../../room/lobby/configure.js";
import { t } from "../../ui/i18n.js";
import { button, h } from "../../ui/view.js";

/** @import { Feature } from "../../room/feature.js" */

/** @type {Feature} */
export const practice = {
  drawPlan(session, plan) {
    const order = session.state.players.map(({ id }) => id).reverse();
    const playNew = () => configure(session, {}, { offer: plan.offers[0].name });
    return [
      h("p", {}, plan.mode.briefing),
      session.isHost &&
        h(
          "div",
          { class: "row wrap" },
          order.length === 2 &&
            button(t("Swap sides"), () => session.send({ type: "reorder", order })),
          button(t("Play new cards instead"), playNew),
        ),
    ];
  },
};
