// The bar under the editor. It runs one job at a time, and shows the job's progress and any notice.

import { byId, onClick } from "./dom.js";
import { say } from "./locale.js";
import { Core } from "./core.js";
import * as words from "./words.js";

/** @import { Remote } from "comlink" */
/** @import { Judge, Progress, Words } from "../judge/worker.js" */

export const core = new Core(showProgress);
/** @type {Promise<unknown> | undefined} */
let working;
/** @type {(() => void) | undefined} */
let undo;

/** @param {Words} [message] @param {() => void} [way] Undoes what the message reports. @returns {undefined} */
export function notify(message, way) {
  undo = way;
  byId("notice").hidden = !message;
  byId("notice-undo").hidden = !way;
  say(byId("notice-text"), message);
}

/** @param {Progress} progress */
function showProgress(progress) {
  if ("starting" in progress) return show(words.starting(progress.starting));
  const { done, total } = progress;
  show("pack" in progress ? words.downloading(progress.pack, done, total) : progress.title, done / total);
}

/** @param {Words} activity @param {number} [part] */
function show(activity, part) {
  say(byId("activity"), activity);
  if (part) byId("bar").setAttribute("value", String(part));
  else byId("bar").removeAttribute("value");
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  const hadFocus = document.activeElement === byId(isBusy ? "judge" : "stop");
  byId("judge").hidden = byId("shortcut").hidden = isBusy;
  byId("stop").hidden = byId("progress").hidden = !isBusy;
  if (hadFocus) byId(isBusy ? "stop" : "judge").focus({ preventScroll: true });
}

/**
 * Runs a job, stopping any other job first. If the job fails or is stopped, tells the user and returns nothing.
 * @template T @param {(judge: Remote<Judge>) => Promise<T>} job
 */
export async function work(job) {
  while (working) {
    core.stop();
    await working;
  }
  if (!undo) notify();
  show(words.working);
  setBusy(true);
  const outcome = core.ask(job).catch((error) => notify(words.failed(error))).finally(() => {
    working = undefined;
    setBusy(false);
  });
  working = outcome;
  return outcome;
}

onClick("stop", () => core.stop());
onClick("notice-close", () => notify());
onClick("notice-undo", () => {
  undo?.();
  notify();
});
