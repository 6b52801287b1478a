// What every page has. Each imports this first, so that its own styles come after the common ones.

import "../css/common.css";
import "./ui/language-links.js";
import "./ui/presses.js";
import { offerToInstall } from "./install/install.js";
import { showOwnerNotices } from "./owner/notices.js";

// For support.js.
document.documentElement.dataset.arrived = "";
if (document.querySelector("link[rel=manifest]")) offerToInstall();
if ("owner" in document.body.dataset) showOwnerNotices();
