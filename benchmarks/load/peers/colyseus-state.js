// A table's state on Colyseus. A client that is not given it makes classes anew for each room.

import { schema, t } from "@colyseus/schema";

export const Block = schema({ cells: t.array("uint8") }, "Block");
export const Table = schema({ board: t.map(Block), last: t.uint32() }, "Table");
