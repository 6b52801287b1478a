// Who is in the room, and what can be done about each of them.

import { openLook } from "../account/look.js";
import { openRename } from "../account/rename.js";
import { confirmFirst, menuItem, openDialog } from "../ui/dialog.js";
import { find } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { button, h, icon } from "../ui/view.js";
import { addBot, drawPaces, PACES } from "./bot-pace.js";
import { substituteText } from "./match-texts.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function drawPeople(session) {
  const { players, watchers, removed, plan, match, locked, settings } = session.state;
  const teams = (plan ?? match)?.teams ?? [];
  const { botCost } = session.feature(plan?.mode.name);
  const inPairs = teams.length > 1 && teams[0].length === 2;
  return [
    h(
      "ol",
      { class: `people plain-list ${inPairs ? "in-pairs" : ""}` },
      players.map(({ id, bot }) =>
        drawPerson(
          session,
          id,
          bot ? t("bot, %(pace)s", { pace: PACES[bot] }) : session.absence(id),
        ),
      ),
    ),
    watchers.length > 0 && [
      h("h3", { class: "muted" }, tn("%(count)s watching", "%(count)s watching", watchers.length)),
      h(
        "ul",
        { class: "people plain-list", key: "watchers" },
        watchers.map(({ id, queued }) =>
          drawPerson(session, id, queued && t("waiting for a seat")),
        ),
      ),
    ],
    session.isHost &&
      h(
        "div",
        { class: "row wrap" },
        plan &&
          players.length < plan.mode.seats &&
          settings.calls !== "none" &&
          button([t("Add a bot"), botCost && h("small", {}, botCost)], () => addBot(session), {
            class: "with-note",
            key: "bot",
          }),
        plan &&
          players.length > 2 &&
          button([icon("swap"), t("Shuffle")], () => session.send({ type: "shuffle" })),
        plan &&
          !plan.alphabetical &&
          button(t("A to Z"), () => session.send({ type: "reorder", order: [] })),
        button(
          [icon("lock"), t("Lock the room")],
          () => session.send({ type: "lock", locked: !locked }),
          {
            "aria-pressed": String(locked),
            key: "lock",
          },
        ),
        removed.map((player) =>
          button(t("Let %(name)s back in", { name: session.name(player) }), () =>
            session.send({ type: "readmit", player }),
          ),
        ),
      ),
    locked && h("p", { class: "muted small" }, t("The room is locked: nobody new can come in.")),
  ];
}

/** @param {Session} session */
export function confirmLeave(session) {
  confirmFirst(t("Leave the room"), costOfLeaving(session), () => session.send({ type: "leave" }));
}

/** @param {Session} session */
export function costOfLeaving(session) {
  if (session.isBuilder && session.feature().hasOneTry)
    return t("The clock runs on. The same link brings you back, unless the room is locked.");
  return session.isAlone
    ? t("The clock stops. The same link brings you back, unless the room is locked.")
    : t("The others play on. The same link brings you back, unless the room is locked.");
}

/** @param {Session} session @param {string} id @param {string | false | null} remark */
function drawPerson(session, id, remark) {
  const { you, host, looks } = session.state;
  const name = session.name(id);
  return h(
    "li",
    { key: id, "data-person": id },
    id === you
      ? button(session.badge(id), () => openLook(looks[id]), {
          class: "quiet own-look",
          "aria-label": t("Colour and emblem"),
        })
      : session.badge(id),
    h(
      "span",
      { class: "called" },
      h("bdi", { class: "person" }, name),
      [id === you && t("you"), id === host && t("host"), remark].map(
        (tag) => tag && h("span", { class: "tag" }, tag),
      ),
    ),
    (session.isHost || id === you) &&
      button(
        icon("more"),
        () => openDialog(name, () => h("div", { class: "menu" }, options(session, id))),
        {
          class: "quiet",
          "aria-label": t("Options for %(name)s", { name }),
        },
      ),
  );
}

/** @param {Session} session @param {string} player */
function options(session, player) {
  const { you, players, watchers, plan } = session.state;
  const ownName = [...players, ...watchers].find(({ id }) => id === you)?.name ?? "";
  const order = players.map(({ id }) => id);
  const seat = order.indexOf(player);
  /** @param {number} other */
  const swapWith = (other) => async () => {
    await session.send({
      type: "reorder",
      order: order.with(seat, order[other]).with(other, player),
    });
    // Moving the row takes the focus off its button.
    setTimeout(() => find(`[data-person="${player}"] > :last-child`).focus());
  };
  const canReorder = session.isHost && plan !== null && seat >= 0;
  return [
    player === you && menuItem(t("Change my name"), () => openRename(ownName)),
    player === you && menuItem(t("Colour and emblem"), () => openLook(session.state.looks[you])),
    canReorder && seat > 0 && menuItem([icon("up"), t("Move up")], swapWith(seat - 1)),
    canReorder &&
      seat < order.length - 1 &&
      menuItem([icon("down"), t("Move down")], swapWith(seat + 1)),
    session.paceOf(player) ? botOptions(session, player) : personOptions(session, player),
  ];
}

/** @param {Session} session @param {string} player */
function personOptions(session, player) {
  const { you, watchers, removed, plan } = session.state;
  const watcher = watchers.find(({ id }) => id === player);
  const name = session.name(player);
  /** @param {"player" | "watcher"} role */
  const setRole = (role) => () => session.send({ type: "set_role", player, role });
  const kick = () =>
    confirmFirst(
      t("Remove from the room"),
      t("%(name)s can't come back until you let them.", { name }),
      () => session.send({ type: "kick", player }),
    );
  return [
    (watcher ? watcher.queued : plan) && menuItem(t("Only watch"), setRole("watcher")),
    watcher &&
      (plan || !watcher.queued) &&
      menuItem(plan ? t("Take a seat") : t("Play in the next match"), setRole("player")),
    player !== you && [
      (watcher || session.isOnline(player)) &&
        menuItem(t("Make host"), () => session.send({ type: "hand_over", player })),
      removed.includes(player)
        ? menuItem(t("Let %(name)s back in", { name }), () =>
            session.send({ type: "readmit", player }),
          )
        : menuItem(t("Remove from the room"), kick),
    ],
    player === you && menuItem(t("Leave the room"), () => confirmLeave(session)),
  ];
}

/** @param {Session} session @param {string} player */
function botOptions(session, player) {
  const { plan, watchers } = session.state;
  return [
    drawPaces(session, player),
    plan
      ? menuItem(t("Remove from the room"), () => session.send({ type: "kick", player }))
      : watchers.map(({ id }) =>
          menuItem(substituteText(session, id, player), () =>
            session.send({ type: "substitute", player, substitute: id }),
          ),
        ),
  ];
}
