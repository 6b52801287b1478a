// Asking the owner for one's player back, and waiting for the answer.

import { signal } from "@preact/signals";
import { BASE, RequestError, request } from "../net/http.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { element, find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { ignorePressesBriefly, typedIn } from "../ui/page.js";
import { recall, remember } from "../ui/preferences.js";
import { button, h } from "../ui/view.js";
import { isolated } from "../ui/words.js";
import { signIn } from "./signing-in.js";

/** @import { NewClaim } from "../types/http.js" */
/** @import { Child } from "../ui/view.js" */
/** @import { Show } from "./signing-in.js" */

/** @typedef {NewClaim & {name: string, retry: string, at: number}} OwnClaim */

const ASK_EVERY_MS = 1000;
/** Ten minutes for the answer, and ten to use it. */
const LONGEST_MS = 20 * 60_000;

/** Brings back the dialog of a claim that is under way. @type {(() => void) | null} */
let reopen = null;

/** @param {Show} show @param {string} name @returns {Promise<boolean>} Whether they want to claim. */
export function offerClaim(show, name) {
  return new Promise((resolve) =>
    show(t("Have you played here before?"), [
      h(
        "p",
        {},
        t("If you were %(name)s on this server, you can have your history back.", {
          name: isolated(name),
        }),
      ),
      button(t("Yes, that's me"), () => resolve(true), { class: "primary big" }),
      button(t("No, I'm new here"), () => resolve(false)),
    ]),
  );
}

/**
 * Rejects with what to say if they are not let in.
 * @param {Show} show @param {string | null} room @param {string} name Empty to ask for it.
 * @returns {ReturnType<typeof signIn>}
 */
export async function claim(show, room, name) {
  const given = name || openClaim()?.name || (await askName(show, room));
  // Another tab may have asked while the name was being typed.
  const made = openClaim() ?? (await newClaim(room, given));
  try {
    const answer = await answerTo(made, show, room);
    if (answer === "approved") return await signInSoonerOrLater(made, show);
    request("DELETE /api/claims/{claim}", { path: { claim: made.id } }).catch(() => {});
    if (answer === "cancelled") return answer;
  } finally {
    if (openClaim()?.id === made.id) remember("claim", "");
  }
  return claim(show, room, "");
}

/** @param {string | null} room @param {string} name @returns {Promise<OwnClaim>} */
async function newClaim(room, name) {
  const retry = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const made = {
    ...(await request("POST /api/claims", { body: { room, name } })),
    name,
    retry,
    at: Date.now(),
  };
  remember("claim", JSON.stringify(made));
  return made;
}

/** It is shared by all tabs, and outlasts a reload while its user is off sending the number. */
export function openClaim() {
  /** @type {OwnClaim | null} */
  const made = JSON.parse(recall("claim") || "null");
  return made && Date.now() < made.at + LONGEST_MS ? made : null;
}

/** An approval must not be lost because the network drops just then. @param {OwnClaim} made @param {Show} show */
async function signInSoonerOrLater({ key, retry }, show) {
  for (;;) {
    try {
      return await signIn(key, show, false, retry);
    } catch (error) {
      const isOutage =
        error instanceof RequestError && (!error.code || error.code === "storage_unavailable");
      if (!isOutage) throw error;
      await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
    }
  }
}

/**
 * As `claim`, over whatever is on screen. Closing the dialog does not withdraw the claim.
 * @param {string | null} room @param {string} name @returns {ReturnType<typeof signIn>}
 */
export async function claimInDialog(room, name) {
  if (reopen) {
    reopen();
    return "cancelled";
  }
  const step = signal({ title: "", content: /** @type {Child} */ (null) });
  let dialog = element("dialog");
  const open = () => {
    const draw = () => h("div", { class: "claim stack" }, step.value.content);
    dialog = openDialog(step.value.title, draw, { shownOnce: true });
    ignorePressesBriefly(find(".claim", dialog));
  };
  /** @type {Show} */
  const show = (title, content) => {
    const isNew = title !== step.value.title;
    step.value = { title, content };
    if (isNew) open();
  };
  reopen = open;
  const outcome = await claim(show, room, name).catch((error) => {
    toast(error.message);
    return /** @type {const} */ ("cancelled");
  });
  reopen = null;
  if (dialog.open) closeDialog();
  return outcome;
}

/** @param {Show} show @param {string | null} room @returns {Promise<string>} */
function askName(show, room) {
  return new Promise((resolve) => {
    const field = h("input", {
      id: "old-name",
      name: "name",
      required: true,
      autofocus: true,
      dir: "auto",
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      resolve(typedIn(event, "name"));
    };
    show(t("Which name did you play under?"), [
      h(
        "form",
        { class: "field", onsubmit },
        h("label", { for: "old-name" }, t("Your name")),
        h("div", { class: "row" }, field, h("button", { class: "primary" }, t("Ask"))),
      ),
      keyLink(room),
    ]);
  });
}

/** @param {NewClaim} made @param {Show} show @param {string | null} room @returns {Promise<"approved" | "cancelled" | "other name">} */
function answerTo({ id, number }, show, room) {
  let timer = 0;
  /** @type {ReturnType<typeof answerTo>} */
  const answer = new Promise((resolve, reject) => {
    show(t("Tell your friend this number"), [
      h("p", { class: "claim-number" }, number),
      h(
        "p",
        {},
        t(
          "Whoever runs this server sees the same number in the game, and lets you in. Keep this page open.",
        ),
      ),
      h(
        "div",
        { class: "row wrap" },
        button(t("Cancel"), () => resolve("cancelled")),
        button(t("I had another name"), () => resolve("other name")),
      ),
      keyLink(room),
    ]);
    timer = setInterval(async () => {
      const path = { claim: id };
      const progress = await request("GET /api/claims/{claim}", { path }).catch(() => null);
      if (progress?.status === "approved") resolve("approved");
      if (progress?.status === "closed") {
        reject(
          new Error(
            t("You were not let in, or it took too long. Ask again, or join as someone new."),
          ),
        );
      }
    }, ASK_EVERY_MS);
  });
  return answer.finally(() => clearInterval(timer));
}

/** The page that it leads to has no need of it. @param {string | null} room */
function keyLink(room) {
  const href = `${BASE}/sign-in?room=${room}`;
  const link = h("a", { href }, t("Use a recovery key"));
  return !document.querySelector("#key") && h("p", { class: "row links small" }, link);
}
