// What each feature adds to a room, by its name, which is that of its mode if it has one.

import { challenge } from "./challenge/in-room.js";
import { daily } from "./daily/in-room.js";
import { journey } from "./journey/in-room.js";
import { league } from "./league/in-room.js";
import { practice } from "./practice/in-room.js";
import { rush } from "./rush/in-room.js";

export const FEATURES = { daily, journey, practice, rush, league, challenge };
