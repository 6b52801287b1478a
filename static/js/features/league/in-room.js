// The league in a room: the group's name in the lobby, and what a match changed in the finale.

import { BASE, request } from "../../net/http.js";
import { ROOM } from "../../room/session.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { listOf, t, tn } from "../../ui/i18n.js";
import { typedIn } from "../../ui/page.js";
import { button, h, useFetched } from "../../ui/view.js";
import { isolated } from "../../ui/words.js";

/** @import { Feature } from "../../room/feature.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { League, News } from "../../types/http.js" */
/** @import { MatchView, PlanView } from "../../types/socket.js" */

/** @type {Feature} */
export const league = {
  drawInLobby,
  drawInSky: (session, match) => match.mode.ranked && h(Changes, { session, match }),
  drawOnFinale: (session, match) =>
    match.mode.ranked && h(Street, { session, match, key: "league" }),
};

/** @param {Session} session */
function drawLeagueLink({ state: { players } }) {
  const link = { href: `${BASE}/r/${ROOM.code}/league`, target: "_blank" };
  return h("a", link, players.length === 2 ? t("Your street") : t("League and street"));
}

/** @param {Session} session @param {PlanView} plan */
function drawInLobby(session, { mode }) {
  const { title, match, players } = session.state;
  const hasPlayed = match && !mode.link;
  const canName =
    session.isHost && (title || hasPlayed || (players.length > 1 && !mode.for_one_or_two));
  return (
    (title || hasPlayed || canName) &&
    h(
      "header",
      { class: "group-name", key: "group" },
      title && h("h2", { dir: "auto" }, title),
      canName &&
        button(title ? t("Rename") : t("Name this group"), () => openNaming(session), {
          class: "quiet",
        }),
      hasPlayed && drawLeagueLink(session),
    )
  );
}

/** @param {Session} session */
function openNaming(session) {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const isSaved = await session.send({ type: "set_title", title: typedIn(event, "title") });
    if (isSaved && dialog.open) closeDialog();
  };
  const field = {
    id: "title",
    name: "title",
    defaultValue: session.state.title ?? "",
    autofocus: true,
    dir: "auto",
  };
  const form = h(
    "form",
    { class: "field", onsubmit },
    h("label", { for: "title" }, t("The group's name")),
    h("div", { class: "row" }, h("input", field), h("button", { class: "primary" }, t("Save"))),
  );
  // So that what is being typed stays when the screen behind it changes.
  const dialog = openDialog(t("Name this group"), () => form, { shownOnce: true });
}

/** Both parts of a finale share one answer. @type {{match: string, answer: Promise<League>} | null} */
let asked = null;

/** Null unless several people played the match, and it is still the latest. @param {Session} session @param {MatchView} match */
function useLeague(session, { id, seats }) {
  const found = useFetched(id, async () => {
    if (seats.filter((one) => !session.paceOf(one)).length < 2) return null;
    const path = { typed: ROOM.code ?? "" };
    if (asked?.match !== id)
      asked = { match: id, answer: request("GET /api/rooms/{typed}/league", { path }) };
    return asked.answer.finally(() => {
      asked = null;
    });
  });
  return found?.news?.match === id ? found : null;
}

/** @param {{session: Session, match: MatchView}} props */
function Changes({ session, match }) {
  const found = useLeague(session, match);
  const lines = found?.news ? newsTexts(found, found.news) : [];
  return lines.slice(0, 2).map((line) => h("p", { class: "league-news" }, line));
}

/** @param {{session: Session, match: MatchView}} props */
function Street({ session, match }) {
  const houses = useLeague(session, match)?.houses ?? 0;
  const street = tn(
    "Your street has %(count)s house now.",
    "Your street has %(count)s houses now.",
    houses,
  );
  return (
    houses > 0 &&
    h(
      "section",
      { class: "panel stack" },
      h("p", { class: "row wrap apart" }, street, drawLeagueLink(session)),
      session.isHost &&
        !session.state.title &&
        button(t("Name this group"), () => openNaming(session)),
    )
  );
}

/** @param {League} league @param {News} news */
function newsTexts({ labels }, { leaders, leaders_of_month, best_duo, milestone }) {
  const of = (/** @type {string[]} */ ids) => ({
    names: listOf(ids.map((id) => isolated(labels[id]))),
  });
  return [
    leaders.length > 0 &&
      tn(
        "%(names)s now leads the league!",
        "%(names)s now lead the league!",
        leaders.length,
        of(leaders),
      ),
    leaders.length === 0 &&
      leaders_of_month.length > 0 &&
      tn(
        "%(names)s now leads this month!",
        "%(names)s now lead this month!",
        leaders_of_month.length,
        of(leaders_of_month),
      ),
    milestone && t("Your street has reached %(count)s houses!", { count: milestone }),
    best_duo.length > 0 && t("%(names)s are the new best duo!", of(best_duo)),
  ].filter(Boolean);
}
