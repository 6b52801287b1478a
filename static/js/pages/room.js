// The room's page: ask a newcomer's name, then come in.

import "../every-page.js";
import "../../css/room.css";
import "../../css/houses.css";
import "../../css/finale.css";
import "../../css/endings.css";
import { attendDoor } from "../account/door.js";
import { FEATURES } from "../features/in-room.js";
import { enterRoom } from "../room/room.js";

const door = document.querySelector("form.door");
if (door instanceof HTMLFormElement) attendDoor(door, () => enterRoom(FEATURES));
else enterRoom(FEATURES);
