// The room's chat.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../ui/i18n.js";
import { h } from "../../ui/view.js";

/** @import { Session } from "../session.js" */
/** @import { Talk } from "./talk.js" */

const MAX_LENGTH = 500;

/** One is on screen at a time. It takes over the focus from the last. @param {{session: Session, talk: Talk, onSent?: () => void}} props */
export function Chat({ session, talk, onSent }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    const input = field.current;
    if (input && talk.interrupted) {
      input.focus();
      input.setSelectionRange(...talk.interrupted);
    }
    talk.interrupted = null;
    return () => {
      if (input && input === document.activeElement)
        talk.interrupted = [input.selectionStart, input.selectionEnd];
    };
  }, []);
  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    const text = talk.draft.value;
    if (!text.trim()) return;
    talk.draft.value = "";
    onSent?.();
    // A line that is refused comes back, so that nobody has to type it twice.
    if (!(await session.send({ type: "chat", text }))) talk.draft.value ||= text;
  }
  const lines = talk.chat.value;
  return h(
    "div",
    { class: "chat", key: "chat" },
    lines.length > 0 &&
      h(
        "div",
        { class: "chat-log", tabindex: 0, role: "group", "aria-label": t("Chat") },
        h(
          "div",
          {},
          lines.map(({ number, by, name, text }) =>
            h(
              "p",
              { key: number },
              h("span", { class: "speaker" }, h("bdi", {}, session.state.labels[by] ?? name)),
              " ",
              h("bdi", {}, text),
            ),
          ),
        ),
      ),
    h(
      "form",
      { class: "row", onsubmit: send },
      h("input", {
        ref: field,
        value: talk.draft.value,
        oninput: () => {
          talk.draft.value = field.current?.value ?? "";
        },
        maxlength: MAX_LENGTH,
        dir: "auto",
        autocomplete: "off",
        enterkeyhint: "send",
        placeholder: t("Write to the room"),
        "aria-label": t("Write to the room"),
      }),
      h("button", {}, t("Send")),
    ),
  );
}
