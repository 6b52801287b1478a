// What a table does not need. A page that opens on a running match loads this after it.

export { drawLobby } from "./lobby/lobby.js";
export { openRoomMenu } from "./menu.js";
export { getPlayerBack } from "./way-back.js";
