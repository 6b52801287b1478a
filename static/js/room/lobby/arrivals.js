// Greeting those who arrive in the lobby.

import { useLayoutEffect, useRef } from "preact/hooks";
import { COLOURS, chooseLook, EMBLEMS } from "../../account/look.js";
import { t } from "../../ui/i18n.js";
import { announce } from "../../ui/notices.js";
import { play } from "../../ui/sound.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function useGreetings(session) {
  const { players, watchers } = session.state;
  const here = [...players, ...watchers].map(({ id }) => id);
  // Everyone whom the lobby has shown, so that a reload of theirs is no arrival.
  const seen = useRef(new Set(here)).current;
  useLayoutEffect(() => {
    const arrivals = here.filter((id) => !seen.has(id));
    if (arrivals.length === 0) return;
    for (const id of arrivals) seen.add(id);
    play("arrive");
    announce(t("Welcome, %(names)s!", { names: session.names(arrivals) }));
  }, [String(here)]);
}

/** Someone who has never chosen takes a colour and an emblem that are rare here. @param {Session} session */
export function standOut({ state: { you, players, watchers, looks } }) {
  const others = [...players, ...watchers]
    .filter(({ id }) => id !== you)
    .map(({ id }) => looks[id]);
  const taken = others.flatMap(({ colour, emblem }) => [colour, emblem]);
  const own = looks[you];
  if (own.chosen) return;
  /** @template {(typeof taken)[number]} T @param {T[]} names */
  const rarest = (names) => {
    const uses = names.map((name) => taken.filter((one) => one === name).length);
    return names[uses.indexOf(Math.min(...uses))];
  };
  const colour = rarest([own.colour, ...COLOURS]);
  const twins = others.filter((look) => look.colour === colour).map(({ emblem }) => emblem);
  const emblem =
    rarest([own.emblem, ...EMBLEMS].filter((name) => !twins.includes(name))) ?? own.emblem;
  // Saved even if it is unchanged, so that it outlasts a new name. A failure does no harm.
  chooseLook({ colour, emblem }).catch(() => {});
}
