// The block game on boardgame.io, kept in memory: `node boardgame-server.js PORT`.

import core from "boardgame.io/dist/cjs/core.js";
import server from "boardgame.io/dist/cjs/server.js";
import { numbered, overlaps } from "./rules.js";

/** @import { Move } from "../generator/script.js" */

/** @param {{G: {board: Record<string, number[]>, last: number}}} context @param {Move} move */
function move({ G }, { number, block, cells }) {
  if (cells) {
    const wanted = numbered(cells);
    if (!wanted || overlaps(wanted, Object.values(G.board))) return core.INVALID_MOVE;
    G.board[block] = wanted;
  } else if (block in G.board) delete G.board[block];
  else return core.INVALID_MOVE;
  G.last = number;
}

const blocks = {
  name: "blocks",
  setup: () => ({ board: {}, last: 0 }),
  // Both build at once, and a move is not refused because the partner has just moved.
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: { move: { move, ignoreStaleStateID: true } },
};

const address = { host: "127.0.0.1", port: Number(process.argv[2]) };
await server.Server({ games: [blocks], origins: false }).run({ port: address });
console.log("Serving");
