// A page that the server draws whole.

import "../every-page.js";
import "../../css/history.css";
