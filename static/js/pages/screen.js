// The big screen's page. It only listens.

import "../every-page.js";
import "../../css/screen.css";
import "../street/element.js";
import { BASE } from "../net/http.js";
import { BigScreen } from "../room/big-screen.js";
import { Clock } from "../room/match/clock.js";
import { announceLead } from "../room/match/race.js";
import { ROOM, Session } from "../room/session.js";
import { followUpgrades } from "../room/upkeep.js";
import { find } from "../ui/dom.js";
import { h, mount } from "../ui/view.js";
import { keepAwake } from "../ui/wake-lock.js";

const url = new URL(`${BASE}/ws/${ROOM.code}/screen${location.search}`, location.href);
url.protocol = url.protocol.replace("http", "ws");
const session = new Session(url.href, {});
const clock = new Clock(session);

mount(find("#room"), () => h(BigScreen, { session, clock }));
followUpgrades(session, () => false);
keepAwake(true);
session.on("change", ({ before }) => before && announceLead(session, before));
