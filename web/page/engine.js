// The core, and the line that says that it is still loading or could not be loaded.

import { Core } from "./core.js";
import { byId, onClick } from "./dom.js";
import { say } from "./locale.js";
import * as words from "./words.js";

/** @import { Progress, Words } from "../judge/worker.js" */

export const core = new Core();
let [isLoading, hasLoaded] = [false, false];

/** @param {Words} message @param {boolean} hasFailed */
function show(message, hasFailed = false) {
  say(byId("engine-text"), message);
  byId("engine").hidden = false;
  byId("engine").classList.toggle("remark", hasFailed);
  byId("engine-retry").hidden = !hasFailed;
}

/** Starts the download in advance. The listeners below report how it goes. */
export const loadEngine = () => core.ask(async () => {}).catch(() => {});

core.on("starting", () => {
  isLoading = true;
  // A restart after Stop comes from the cache, and is too short to announce.
  if (!hasLoaded) show(words.loadingEngine());
});
core.on("progress", (/** @type {Progress} */ progress) => {
  if (isLoading && "pack" in progress) show(words.loadingEngine(progress));
});
core.on("loaded", () => {
  [isLoading, hasLoaded] = [false, true];
  byId("engine").hidden = true;
});
core.on("failed", (/** @type {Error} */ error) => {
  [isLoading, hasLoaded] = [false, false];
  show(error.name === "Stopped" ? words.engineStopped : words.failed(error), true);
});
onClick("engine-retry", loadEngine);
