// The home page of someone who returns: today's card, the next stage, rush, and friends.

import "../every-page.js";
import "../../css/ways.css";
import "../../css/home.css";
import "../../css/groups.css";
import "../street/element.js";
import { companyButtons, playInNewRoom } from "../account/play.js";
import { followDaily } from "../features/daily/follow.js";
import { drawDailyTile } from "../features/daily/tile.js";
import { followJourney } from "../features/journey/follow.js";
import { drawJourneyTile } from "../features/journey/stage.js";
import { writeDates } from "../ui/dates.js";
import { find } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { onPress } from "../ui/page.js";
import { mount } from "../ui/view.js";

const { today, daily, problem } = followDaily(null);
const journey = followJourney();

problem.subscribe((message) => message && toast(message));
mount(find("#daily"), () => drawDailyTile(daily.value, today.value));
mount(find("#journey"), () => drawJourneyTile(journey.value));
mount(find("#rush-ways"), () =>
  companyButtons({ rules: "rush" }, t("Start a rush"), { isPrimary: false }),
);
onPress("#friends", () => playInNewRoom(undefined));
onPress("#bot", () => playInNewRoom(undefined, "bot"));
writeDates();
