// Help for a stuck pair: a quiet offer after a while without progress, and the block that is shown.

import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { keyOf } from "../../model/blocks.js";
import { frontOf } from "../../model/board.js";
import { button } from "../../ui/view.js";
import { choiceLabel, propose } from "./choices.js";

/** @import { Board } from "../../model/types.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { TurnView } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */
/** @import { Clock } from "./clock.js" */

const STUCK_MS = 40_000;
const COST_MS = 20_000;

/** Progress is more right squares, or more placed blocks, than ever before on this card. @param {{session: Session, table: Table, clock: Clock}} props */
export function HelpOffer({ session, table: { board, setting }, clock }) {
  const { turn } = session;
  const isStuck = useSignal(false);
  const best = useMemo(() => ({ worth: 0 }), [setting.objective]);
  const built = frontOf(board).flat();
  const right = setting.face?.flat().filter((block, index) => block && block === built[index]);
  best.worth = Math.max(best.worth, (right?.length ?? 0) + Object.keys(board).length);
  useLayoutEffect(() => {
    isStuck.value = false;
    const offer = () => {
      isStuck.value = true;
    };
    const timer = setTimeout(offer, STUCK_MS);
    return () => clearTimeout(timer);
  }, [best, best.worth, setting.active, JSON.stringify(turn?.shown)]);

  const hasTime = useComputed(() => clock.remaining > COST_MS).value;
  const isOpen = setting.active && hasTime && turn?.choices.includes("show_block");
  if (!isStuck.value || !isOpen || Object.keys(turn?.proposals ?? {}).length > 0) return null;
  return button(choiceLabel(session, "show_block"), () => propose(session, "show_block"), {
    class: "help-offer with-note",
  });
}

/** Until the block lies there. @param {TurnView} turn @param {Board} board */
export function openHint({ shown }, board) {
  return shown && keyOf(board[shown.block] ?? []) !== keyOf(shown.cells) ? shown : null;
}
