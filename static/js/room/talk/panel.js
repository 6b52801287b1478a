// The talk beside the table, and the box of things to say. The box is not modal: play goes on.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { swatch } from "../../board/face.js";
import { find } from "../../ui/dom.js";
import { t, tn } from "../../ui/i18n.js";
import { thenSettle } from "../../ui/page.js";
import { button, h, icon } from "../../ui/view.js";
import { isBetweenTurns } from "../match/standings.js";
import { Chat } from "./chat.js";
import { drawPhrases, onAnyFinger } from "./phrases.js";

/** @import { Table } from "../../table/table.js" */
/** @import { Block, Phrase } from "../../types/socket.js" */
/** @import { Session } from "../session.js" */
/** @import { Talk } from "./talk.js" */

/** @param {Session} session @param {Talk} talk */
export function drawRemarks(session, talk) {
  return talk.shown.map((remark) => {
    const { by, text, block, replies = [] } = remark;
    const answers = replies.map(([label, answer]) => {
      const reply = () => {
        session.act(answer);
        talk.remove(remark);
      };
      return button(label, thenSettle(".lines", reply));
    });
    return h(
      "li",
      { class: `remark ${by === session.partner ? "partners" : ""}`, key: by + text },
      h("p", {}, h("b", {}, session.name(by)), " ", block && swatch(block), text),
      h("div", { class: "answers" }, answers),
    );
  });
}

/** @param {Talk} talk */
export function drawSayButton(talk) {
  const count = talk.unread.value;
  const label = tn("%(count)s unread message", "%(count)s unread messages", count);
  return h(
    "button",
    {
      type: "button",
      class: "say",
      title: t("Say something"),
      "aria-label": t("Say something"),
      "aria-expanded": talk.isOpen.value,
      "aria-describedby": "unread",
      ...onAnyFinger(thenSettle(".say", () => talk.toggle())),
    },
    icon("talk"),
    icon("close"),
    h("b", { id: "unread" }, count > 0 && h("span", { role: "img", "aria-label": label }, count)),
  );
}

/** @param {{session: Session, talk: Talk, table: Table}} props */
export function SayBox({ session, talk, table }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const { partner, turn, state } = session;
  const own = table.held?.block ?? null;
  const isOpen = talk.isOpen.value && !isBetweenTurns(turn);
  const close = () => {
    if (box.current?.contains(document.activeElement)) find(".say", table.root).focus();
    talk.isOpen.value = false;
  };
  useLayoutEffect(() => {
    if (own) close();
  }, [own]);
  // Someone was typing when the table came up.
  useLayoutEffect(() => {
    if (talk.interrupted && !isBetweenTurns(turn)) talk.isOpen.value = true;
  }, [turn?.phase]);
  useLayoutEffect(() => {
    if (isOpen && !box.current?.contains(document.activeElement))
      box.current?.querySelector("button")?.focus();
  }, [isOpen]);
  const subjects = {
    own,
    partners: state.holds.find(({ by }) => by === partner)?.block ?? null,
    latest: useLatestMoved(session, table),
    withBot: partner !== null && session.paceOf(partner) !== null,
  };
  /** @param {Phrase} phrase @param {Block | null} block */
  const say = (phrase, block) => {
    session.act({ type: "say", phrase, block });
    close();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  return h(
    "div",
    { ref: box, class: "say-box", hidden: !isOpen, onkeydown },
    isOpen && [
      table.setting.active && drawPhrases(subjects, say),
      h(Chat, { session, talk, onSent: partner ? close : undefined }),
    ],
  );
}

/** The block that was placed last in this objective. @param {Session} session @param {Table} table */
function useLatestMoved({ turn }, { board, setting }) {
  const latest = useMemo(
    () => ({ block: /** @type {Block | null} */ (null) }),
    [setting.objective],
  );
  const moved = turn?.last?.block;
  if (moved && board[moved]) latest.block = moved;
  return latest.block;
}
