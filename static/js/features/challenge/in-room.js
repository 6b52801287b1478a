// A challenge in a room: the leaders' times while building, and the results afterwards.

import { BASE, request } from "../../net/http.js";
import { t, tn } from "../../ui/i18n.js";
import { oneAtATime } from "../../ui/page.js";
import { button, h, useFetched } from "../../ui/view.js";
import { clockText } from "../../ui/words.js";
import { figuresText, openChallenge } from "./link.js";
import { compare, drawResults, pairName, rivalsIn } from "./results.js";

/** @import { Feature } from "../../room/feature.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { Challenge } from "../../types/http.js" */
/** @import { MatchView, ModeView, PlanView, TurnView } from "../../types/socket.js" */

/** @type {Feature} */
export const challenge = {
  hiddenTable: t("The table is hidden, so that these cards are still new when you try them."),
  botCost: t("uses your one ranked try"),
  drawPlan: (session, { mode }) => [h("p", {}, mode.briefing), h(Aim, { session, mode })],
  planText: () => t("the same cards as the pair before you"),
  drawWelcome: (session, { mode }) => h(Aim, { session, mode }),
  drawGoal: (session, { mode }, turn) => h(Pace, { session, mode, turn }),
  costOfEnding: ({ turn }) =>
    turn?.objective ? t("This ends your try. Another one would not be ranked.") : null,
  isWon: ({ turns }) => turns[0]?.passed > 0,
  drawOnFinale,
  useEnding,
};

/** Asked again when the pair or the match changes. @param {Session} session @param {ModeView} mode */
function useChallenge({ state }, { link }) {
  const partner = state.players.find(({ id }) => id !== state.you)?.id ?? "";
  const found = useFetched(`${partner} ${state.match?.id} ${state.match?.status}`, () =>
    request("GET /api/challenges/{key}", { path: { key: link ?? "" }, query: { partner } }).catch(
      (error) => (error.code === "no_such_challenge" ? null : Promise.reject(error)),
    ),
  );
  return (
    found && {
      found,
      rivals: rivalsIn(
        found,
        state.players.some(({ bot }) => bot),
      ),
    }
  );
}

/** @param {{session: Session, mode: ModeView}} props */
function Aim({ session, mode }) {
  const { found, rivals } = useChallenge(session, mode) ?? {};
  if (!found || !rivals) return null;
  const values = { names: pairName(found, rivals[0]), result: figuresText(rivals[0]) };
  const seen = found.seen_by.filter((id) => session.state.players.some((one) => one.id === id));
  return [
    h("h2", {}, t("To beat: %(result)s, by %(names)s", values)),
    seen.length > 0 &&
      h(
        "p",
        { class: "note" },
        tn(
          "%(names)s has seen these cards, so this try is not ranked. It still counts as a first try.",
          "%(names)s have seen these cards, so this try is not ranked.",
          seen.length,
          { names: session.names(seen) },
        ),
      ),
  ];
}

/** When the leaders passed as many cards as this one would make. @param {{session: Session, mode: ModeView, turn: TurnView}} props */
function Pace({ session, mode, turn }) {
  const { found, rivals } = useChallenge(session, mode) ?? {};
  if (!found || !rivals) return null;
  const passes = rivals[0].passes_ms.filter((ms) => ms !== null);
  const [theirs, names] = [passes[turn.passed], pairName(found, rivals[0])];
  // A clock that counts down shows the time left, so theirs is given in the same way.
  const limit = found.settings.seconds * 1000;
  const isLeft = turn.counts_down && !session.feature().skipCost;
  const values = { number: turn.passed + 1, time: clockText(isLeft ? limit - theirs : theirs) };
  const text =
    theirs === undefined
      ? t("They got no further!")
      : isLeft
        ? t("House %(number)s with %(time)s left", values)
        : t("House %(number)s at %(time)s", values);
  return h(
    "p",
    { class: `goal ${theirs === undefined ? "beaten" : ""}` },
    h("b", {}, names),
    h("span", {}, text),
  );
}

/** For one's own best round of any other match. @param {Session} session @param {MatchView} match */
function drawOnFinale({ state: { you } }, match) {
  const own = match.turns.filter(({ south, north, builders, kind, passed }) => {
    const isOwnPair =
      south !== north &&
      [south, north].includes(you) &&
      builders.every((id) => id === south || id === north);
    return isOwnPair && kind !== "warm_up" && passed > 0;
  });
  const best = own.toSorted(compare).at(-1);
  const make = oneAtATime(async () => best && openChallenge(match.id, best));
  return (
    match.mode.ranked &&
    best &&
    h(
      "section",
      { class: "panel row apart", key: "challenge" },
      h(
        "p",
        {},
        h("b", {}, figuresText(best)),
        h("br", {}),
        h("span", { class: "muted small" }, t("Can your other friends beat that?")),
      ),
      button(t("Challenge"), make),
    )
  );
}

/** @param {Session} session @param {MatchView} match @param {PlanView} plan */
function useEnding(session, match, plan) {
  const { found } = useChallenge(session, match.mode) ?? {};
  const page = { class: "button primary big", href: `${BASE}/c/${match.mode.link}` };
  return {
    title: figuresText(match.turns[0]),
    subtitle: found ? verdictOf(found, match) : match.mode.title,
    steps: found
      ? [
          h("a", page, t("Compare the replays")),
          session.isHost &&
            button(t("Try again, unranked"), () => session.send({ type: "play" }), {
              disabled: !!plan.obstacle,
            }),
        ]
      : h("a", { class: "button", href: `${BASE}/` }, t("Go to the home page")),
    panel: found && drawResults(found),
  };
}

/** @param {Challenge} found @param {MatchView} match */
function verdictOf(found, match) {
  const table = [found.results, found.with_bot].find((one) =>
    one.some((result) => result.match === match.id),
  );
  if (!table) return t("This try is not ranked.");
  const best = table.find((result) => result.match !== match.id);
  if (!best) return t("That is the time to beat from now on.");
  const [names, lead] = [pairName(found, best), compare(match.turns[0], best)];
  if (lead === 0) return t("Level with %(names)s!", { names });
  return lead > 0 ? t("You beat %(names)s!", { names }) : t("%(names)s are still ahead", { names });
}
