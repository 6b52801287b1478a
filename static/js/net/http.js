// Requests to the JSON interface.

import { t } from "../ui/i18n.js";

/** @import { Routes } from "../types/http.js" */

/** @typedef {{query?: Record<string, string>, file?: File}} Query A `file` is sent as the body. */

/** The path before every route: empty, or like `/games/boca`. */
export const BASE = document.body.dataset.base ?? "";

/** The path of the static files, which ends in their version. */
export const STATIC = document.body.dataset.static ?? "";

/** Whom this page shows, or empty. Another tab can sign the browser in as someone else. */
export let shownPlayer = document.body.dataset.player ?? "";

/** @param {string} id */
export function showAs(id) {
  shownPlayer = id;
}

/** Its message is fit to show. `code` is the server's, if the server answered. */
export class RequestError extends Error {
  /** @param {{code?: string, message?: string} | null} refusal */
  constructor(refusal) {
    super(
      refusal?.message ?? t("The server can't be reached. Check your connection and try again."),
    );
    this.code = refusal?.code;
  }
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {keyof Routes[Route] extends "answer" ? [Query?] : [Omit<Routes[Route], "answer"> & Query]} given
 * @returns {Promise<Routes[Route]["answer"]>} Rejects with a `RequestError`.
 */
export async function request(route, ...given) {
  /** @type {{path?: Record<string, string | number>, body?: unknown} & Query} */
  const { path, body, query, file } = given[0] ?? {};
  const [method, pattern] = route.split(" ");
  const search = query ? `?${new URLSearchParams(query)}` : "";
  const response = await fetch(
    BASE + pattern.replace(/\{(\w+)\}/g, (_, name) => String(path?.[name])) + search,
    {
      method,
      headers: { "content-type": "application/json", "laboca-player": shownPlayer },
      body: file ?? JSON.stringify(body),
    },
  ).catch(() => Promise.reject(new RequestError(null)));
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new RequestError(answer);
  return answer;
}
