// The banner that says when the server can't be reached, or can't save.

import { BASE } from "../net/http.js";
import { t } from "../ui/i18n.js";
import { h, useFetched } from "../ui/view.js";

/** @import { Session } from "./session.js" */

const TRIES_BEFORE_ASKING = 3;

/** @param {{session: Session}} props */
export function Connection({ session }) {
  const failures = session.failures.value;
  const neverOpened = failures >= TRIES_BEFORE_ASKING && !session.model.state;
  // Pages load but sockets never open: something in between is dropping them.
  const isBlocked = useFetched(neverOpened && failures, async () => {
    return neverOpened && (await fetch(`${BASE}/healthz`).catch(() => null))?.ok;
  });
  const text =
    neverOpened && isBlocked
      ? t(
          "The server answers, but the live connection is blocked. A proxy in between must let WebSockets through, and LABOCA_PUBLIC_URL must be this address.",
        )
      : troubleText(session);
  return h(
    "p",
    { id: "connection", class: "banner", role: "alert" },
    !session.ending.value && text,
  );
}

/** @param {Session} session */
function troubleText(session) {
  const { state, isCutOff } = session.model;
  if (session.failures.value === 0)
    return (
      state?.stalled &&
      t("The server can't save just now. The clock has stopped, and play will go on.")
    );
  const lost = t("The connection is lost. Trying again…");
  if (!(isCutOff && session.isBuilder)) return lost;
  const meanwhile = session.feature().hasOneTry
    ? t("The clock runs on, unless the server is down.")
    : t("Your round pauses. If the server is down, no time is lost.");
  return `${lost} ${meanwhile}`;
}
