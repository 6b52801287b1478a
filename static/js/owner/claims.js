// The friends who ask for their players back, in one list.

import { useSignal } from "@preact/signals";
import { request } from "../net/http.js";
import { language, listOf, t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { button, h, icon, useFetched } from "../ui/view.js";
import { isolated } from "../ui/words.js";
import { refreshNews } from "./news.js";

/** @import { Acquaintance, WaitingClaim } from "../types/http.js" */

/** @param {{claims: WaitingClaim[], putOff: () => void}} props */
export function Claims({ claims, putOff }) {
  /** The player whom each ticked claim is let in as. */
  const ticked = useSignal(/** @type {Record<string, string | undefined>} */ ({}));
  const chosen = claims.flatMap(({ id }) => {
    const player = ticked.value[id];
    return player ? [{ path: { claim: id }, body: { player } }] : [];
  });
  const letIn = async () => {
    for (const approval of chosen)
      await request("POST /api/claims/{claim}/approve", approval).catch((error) =>
        toast(error.message),
      );
    await refreshNews();
  };
  const rows = claims.map((claim) => {
    const tick = (/** @type {string | undefined} */ player) => {
      ticked.value = { ...ticked.value, [claim.id]: player };
    };
    return h(Claim, { key: claim.id, claim, isTicked: Boolean(ticked.value[claim.id]), tick });
  });
  return h(
    "section",
    { class: "panel owner-notice" },
    h(
      "p",
      {},
      h("b", {}, t("At the door")),
      " ",
      h("span", { class: "small" }, t("Tick each friend who has told you their number.")),
    ),
    h("ul", { class: "claims plain-list" }, rows),
    h(
      "div",
      { class: "row apart answers" },
      button(t("In a minute"), putOff, { class: "quiet" }),
      button(
        chosen.length > 1 ? t("Let all %(count)s in", { count: chosen.length }) : t("Let in"),
        letIn,
        {
          class: "primary",
          disabled: chosen.length === 0,
        },
      ),
    ),
  );
}

/** @param {{claim: WaitingClaim, isTicked: boolean, tick: (player: string | undefined) => void}} props */
function Claim({ claim: { id, name, number }, isTicked, tick }) {
  const path = { claim: id };
  const found = useFetched(id, () => request("GET /api/claims/{claim}/candidates", { path }));
  const place = useSignal(0);
  const player = found?.[place.value];
  const choose = (/** @type {Event} */ { target }) => {
    place.value = /** @type {HTMLSelectElement} */ (target).selectedIndex;
    if (isTicked) tick(found?.[place.value].id);
  };
  const turnDown = () =>
    request("DELETE /api/claims/{claim}", { path }).then(refreshNews, (error) =>
      toast(error.message),
    );
  const values = { name: isolated(name) };
  return h(
    "li",
    {},
    h(
      "label",
      { class: "switch" },
      h("input", {
        type: "checkbox",
        checked: isTicked,
        disabled: !player,
        onchange: () => tick(isTicked ? undefined : player?.id),
      }),
      h("b", { class: "number" }, number),
      h("bdi", {}, name),
    ),
    button(icon("close"), turnDown, {
      class: "quiet",
      "aria-label": t("Turn down %(name)s", values),
      title: t("Turn down %(name)s", values),
    }),
    found &&
      found.length > 1 &&
      h(
        "select",
        { "aria-label": t("Let %(name)s in as", values), onchange: choose },
        found.map((one) => h("option", {}, `${one.label} · ${matchesText(one)}`)),
      ),
    h(
      "p",
      { class: "small muted" },
      player
        ? describe(player)
        : found && t("No player has a name like that. Ask them which name they used."),
    ),
  );
}

/** @param {Acquaintance} player */
function matchesText({ matches }) {
  return tn("%(count)s match", "%(count)s matches", matches);
}

/** @param {Acquaintance} player */
function describe(player) {
  const { label, is_owner, last_seen_at, companions } = player;
  return [
    t("As %(name)s", { name: isolated(label) }),
    is_owner && t("owns this server"),
    matchesText(player),
    new Date(last_seen_at).toLocaleDateString(language, { dateStyle: "medium" }),
    companions.length > 0 && t("with %(names)s", { names: listOf(companions.map(isolated)) }),
  ]
    .filter(Boolean)
    .join(" · ");
}
