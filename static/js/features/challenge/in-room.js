// A challenge in a room: the leaders' times while building, and the results afterwards.

import { BASE, request } from "../../net/http.js";
import { t, tn } from "../../ui/i18n.js";
import { oneAtATime } from "../../ui/page.js";
import { button, h, useFetched } from "../../ui/view.js";
import { clockText } from "../../ui/words.js";
import { figuresText, openChallenge } from "./link.js";
import { compare, drawResults, pairName, toBeat } from "./results.js";

/** @import { Feature } from "../../room/feature.js" */
/** @import { Session } from "../../room/session.js" */
/** @import { Challenge } from "../../types/http.js" */
/** @import { MatchView, ModeView, PlanView, TurnView } from "../../types/socket.js" */

const WITHDRAWN = t("This challenge has been withdrawn.");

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
      (error) => (error.code === "no_such_challenge" ? undefined : Promise.reject(error)),
    ),
  );
  const withBot = state.players.some(({ bot }) => bot);
  return { found, best: found && toBeat(found, withBot), isWithdrawn: found === undefined };
}

/** @param {{session: Session, mode: ModeView}} props */
function Aim({ session, mode }) {
  const { found, best, isWithdrawn } = useChallenge(session, mode);
  if (isWithdrawn) return h("p", { class: "note" }, WITHDRAWN);
  if (!found || !best) return null;
  const values = { names: pairName(found, best), result: figuresText(best) };
  const hasSeat = session.state.players.some(({ id }) => id === session.state.you);
  const seen = found.seen_by.filter((id) => session.state.players.some((one) => one.id === id));
  return [
    h("h2", {}, t("To beat: %(result)s, by %(names)s", values)),
    !hasSeat && drawLink(mode, t("Try it yourself")),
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
  const { found, best } = useChallenge(session, mode);
  if (!found || !best) return null;
  const passes = best.passes_ms.filter((ms) => ms !== null);
  const [theirs, names] = [passes[turn.passed], pairName(found, best)];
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
    return isOwnPair && kind === "regular" && passed > 0;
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
  const { found, isWithdrawn } = useChallenge(session, match.mode);
  const { builders } = match.turns[0];
  const hasBuilt = builders.includes(session.state.you);
  const verdict = found && (hasBuilt ? verdictOf(found, match) : session.names(builders));
  return {
    title: figuresText(match.turns[0]),
    subtitle: verdict ?? (isWithdrawn ? WITHDRAWN : match.mode.title),
    steps: found
      ? [
          drawLink(match.mode, hasBuilt ? t("Compare the replays") : t("Try it yourself")),
          session.isHost &&
            button(t("Try again, unranked"), () => session.send({ type: "play" }), {
              disabled: !!plan.obstacle,
            }),
        ]
      : h("a", { class: "button", href: `${BASE}/` }, t("Go to the home page")),
    panel: found && drawResults(found),
  };
}

/** @param {ModeView} mode @param {string} label */
function drawLink({ link }, label) {
  return h("a", { class: "button primary big", href: `${BASE}/c/${link}` }, label);
}

/** @param {Challenge} found @param {MatchView} match */
function verdictOf(found, match) {
  const table = [found.results, found.with_bot].find((one) =>
    one.some((result) => result.match === match.id),
  );
  if (!table) return t("This try is not ranked.");
  const best = table.find((result) => result.match !== match.id && result.passed > 0);
  if (!best)
    return match.turns[0].passed
      ? t("That is the time to beat from now on.")
      : t("No house yet, but the plot is ready.");
  const [names, lead] = [pairName(found, best), compare(match.turns[0], best)];
  if (lead === 0) return t("Level with %(names)s!", { names });
  return lead > 0 ? t("You beat %(names)s!", { names }) : t("%(names)s are still ahead", { names });
}
