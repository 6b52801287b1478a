// A builder's buttons and the keys that stand for them.

import { openHelp } from "../../table/help.js";
import { t } from "../../ui/i18n.js";
import { thenSettle } from "../../ui/page.js";
import { button, h, icon } from "../../ui/view.js";
import { onAnyFinger } from "../talk/phrases.js";
import { choiceName, propose } from "./choices.js";
import { openTableMenu } from "./table-menu.js";

/** @import { Table } from "../../table/table.js" */
/** @import { TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session @param {TurnView} turn @param {Table} table */
export function drawTools(session, turn, table) {
  const { you } = session.state;
  const { held: hand, board, setting } = table;
  const { skipCost } = session.feature();
  /** @param {string} name @param {string} label @param {(event: Event) => void} act @param {boolean} enabled */
  const tool = (name, label, act, enabled, props = {}) =>
    h(
      "button",
      {
        type: "button",
        class: "tool",
        title: label,
        disabled: !enabled,
        ...onAnyFinger(act),
        ...props,
      },
      icon(name),
      h("span", {}, label),
    );
  const skip = thenSettle(".tools", () => propose(session, "discard"));
  return [
    hand && board[hand.block]
      ? tool("tray", t("Put back"), () => table.putBack(), true)
      : tool(
          "undo",
          t("Undo"),
          () => undo(session, table),
          setting.active && turn.can_undo.includes(you),
        ),
    session.isAlone
      ? skipCost &&
        tool("skip", skipCost, skip, setting.active, {
          title: choiceName(session, "discard"),
          "aria-label": choiceName(session, "discard"),
        })
      : tool("point", t("Point"), () => table.togglePointing(), setting.active, {
          "aria-pressed": table.pointing.value,
        }),
    tool("more", t("More"), () => openTableMenu(session, table), turn.choices.length > 0),
  ];
}

/** @param {Session} session @param {TurnView} turn @param {Table} table */
export function drawDone(session, turn, table) {
  const saidDone = turn.done.includes(session.state.you);
  const press = thenSettle(".actions", () => toggleDone(session, table));
  return button([icon("check"), t("Done")], press, {
    class: `done ${saidDone ? "" : "primary"} ${turn.done.length > 0 && !saidDone ? "awaited" : ""}`,
    "aria-pressed": saidDone ? "true" : null,
    disabled: !table.setting.active,
  });
}

/** @param {Session} session @param {Table} table @param {string} key @returns {boolean} Whether the key was used. */
export function handleActionKey(session, table, key) {
  const { active } = table.setting;
  const proposal = session.partner && session.turn?.proposals[session.partner];
  if (key === "?") openHelp(session);
  else if (key === "d" && active) toggleDone(session, table);
  else if (key === "z" && active) undo(session, table);
  else if (key === "w" && session.isAlone) table.walkRound();
  else if (key === "p" && active && session.partner) table.togglePointing();
  else if (key === "y" && proposal) session.act({ type: "agree", choice: proposal });
  else if (key === "n" && proposal) session.act({ type: "decline" });
  else return false;
  return true;
}

/** @param {Session} session @param {Table} table */
function undo(session, table) {
  table.letGo();
  session.act({ type: "undo" });
}

/** @param {Session} session @param {Table} table */
function toggleDone(session, table) {
  table.letGo();
  if (session.turn?.done.includes(session.state.you)) session.act({ type: "not_done" });
  else session.sayDone();
}
