// The page as a student uses it. The topics share one browser, as starting a browser takes longer than most tests.

import "./page/starting.js";
import "./page/drafts.js";
import "./page/languages.js";
import "./page/judging.js";
import "./page/reports.js";
import "./page/games.js";
import "./page/first-release.js";
