// What each feature adds to a room, by the name of its mode.

import { daily } from "./daily/in-room.js";
import { journey } from "./journey/in-room.js";
import { practice } from "./practice/in-room.js";
import { rush } from "./rush/in-room.js";

export const FEATURES = { daily, journey, practice, rush };
