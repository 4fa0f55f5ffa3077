// Runs one job at a time, and shows the job's progress.

import { byId, onClick } from "./dom.js";
import { core } from "./engine.js";
import { say } from "./locale.js";
import { notify } from "./notice.js";
import * as words from "./words.js";

/** @import { Remote } from "comlink" */
/** @import { Judge, Progress, Words } from "../judge/worker.js" */

/** @type {Promise<unknown> | undefined} */
let working;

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
  const wasOnStop = document.activeElement === byId("stop");
  byId("judge").hidden = isBusy;
  byId("stop").hidden = byId("progress").hidden = !isBusy;
  document.body.classList.toggle("busy", isBusy);
  if (wasOnStop) byId("judge").focus({ preventScroll: true });
}

/**
 * Runs a job, stopping any other job first. If the job fails or is stopped, tells the user and returns nothing.
 * @template T @param {(judge: Remote<Judge>) => Promise<T>} job @param {() => unknown} retry What to offer after a failed download.
 */
export async function work(job, retry) {
  while (working) {
    core.stop();
    await working;
  }
  notify();
  show(words.working);
  setBusy(true);
  const tell = (/** @type {Error} */ error) => notify(words.failed(error), error.name === "Download" ? { label: words.retry, act: retry } : undefined);
  const outcome = core.ask(job).catch(tell).finally(() => {
    working = undefined;
    setBusy(false);
  });
  working = outcome;
  return outcome;
}

core.on("progress", showProgress);
onClick("stop", () => core.stop());
