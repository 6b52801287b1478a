// A room's page for its members. The server draws it, but for the times on today's card.

import "../every-page.js";
import "../../css/history.css";
import "../../css/groups.css";
import "../../css/times.css";
import "../../css/league.css";
import "../street/element.js";
import { followDaily } from "../features/daily/follow.js";
import { drawRoomsDay } from "../features/daily/times.js";
import { writeDates } from "../ui/dates.js";
import { find } from "../ui/dom.js";
import { pageData } from "../ui/page.js";
import { mount } from "../ui/view.js";

const { daily } = followDaily(null, pageData().code);

mount(find("#today"), () => daily.value && drawRoomsDay(daily.value));
writeDates();
