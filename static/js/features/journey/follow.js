// Keeping a page's journey up to date: stages are often built in another tab.

import { signal } from "@preact/signals";
import { request, shownPlayer } from "../../net/http.js";
import { onReturn, pageData } from "../../ui/page.js";

/** @import { Journey } from "../../types/http.js" */

export function followJourney() {
  const journey = signal(/** @type {Journey} */ (pageData().journey));
  onReturn(async () => {
    // If the server can't be reached, what is shown stays.
    if (shownPlayer) journey.value = await request("GET /api/journey").catch(() => journey.value);
  });
  return journey;
}
