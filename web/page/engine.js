// The core, and the line that says that it is still loading or could not be loaded.

import { Core } from "./core.js";
import { byId, onClick } from "./dom.js";
import { say } from "./locale.js";
import * as words from "./words.js";

/** @import { Progress, Words } from "../judge/worker.js" */

export const core = new Core();
let hasLoaded = false;

/** @param {Words} message @param {boolean} hasFailed */
function show(message, hasFailed = false) {
  say(byId("engine-text"), message);
  byId("engine").hidden = false;
  byId("engine").classList.toggle("remark", hasFailed);
  byId("engine-retry").hidden = !hasFailed;
}

/** Starts the download in advance. The listeners below report how it goes. */
export const loadEngine = () => core.ask(async () => {}).catch(() => {});

// A restart after Stop comes from the cache, and is too short to announce.
core.on("starting", () => hasLoaded || show(words.loadingEngine()));
core.on("progress", (/** @type {Progress} */ progress) => {
  if ("pack" in progress && progress.pack === "core") show(words.loadingEngine(progress));
});
core.on("loaded", () => (byId("engine").hidden = hasLoaded = true));
core.on("failed", (/** @type {Error} */ error) => {
  hasLoaded = false;
  show(error.name === "Stopped" ? words.engineStopped : words.failed(error), true);
});
onClick("engine-retry", loadEngine);
