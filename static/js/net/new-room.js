// Making a room.

import { BASE, request } from "./http.js";

/**
 * @param {{rules: string, stage?: number}} [settings] Without them, a quick match.
 * @returns {Promise<string>} The room's path.
 */
export async function makeRoom(settings) {
  const body = settings ? { settings } : { settings: {}, format: { offer: "quick" } };
  const { code } = await request("POST /api/rooms", { body });
  return `${BASE}/r/${code}`;
}
