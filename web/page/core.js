// The page's handle on the core's worker, which is started when needed and can be stopped at any time.

import { proxy, wrap } from "comlink";

import { Sandboxes } from "./sandbox.js";

/** @import { Remote } from "comlink" */
/** @import { Judge, Page, Progress } from "../judge/worker.js" */

/** @param {string} name */
const failure = (name, message = "") => Object.assign(new Error(message), { name });

export class Core {
  /** @type {{ judge: Promise<Remote<Judge>>, ended: Promise<never>, end: (why: Error) => void } | undefined} */
  #running;

  /** @param {(progress: Progress) => void} showProgress */
  constructor(showProgress) {
    this.showProgress = showProgress;
  }

  /** @template T @param {(judge: Remote<Judge>) => Promise<T>} question @returns {Promise<T>} */
  ask(question) {
    const { judge, ended } = (this.#running ??= this.#start());
    return Promise.race([ended, judge.then(question)]);
  }

  stop() {
    this.#running?.end(failure("Stopped"));
  }

  #start() {
    const worker = new Worker(JUDGE_WORKER, { type: "module" });
    const sandboxes = new Sandboxes();
    /** @type {Page} */
    const page = {
      openSandbox: (files, port) => sandboxes.open(files, port),
      closeSandbox: (id) => sandboxes.close(id),
      showProgress: this.showProgress,
    };
    /** @type {PromiseWithResolvers<never>} */
    const { promise: ended, reject } = Promise.withResolvers();
    /** @param {Error} why */
    const end = (why) => {
      worker.terminate();
      sandboxes.closeAll();
      if (this.#running?.end === end) this.#running = undefined;
      reject(why);
    };
    // A script that could not be fetched has no message.
    worker.onerror = ({ message }) => end(failure(message ? "Error" : "Download", message));
    /** @type {Remote<Judge>} */
    const remote = wrap(worker);
    const judge = remote.start(proxy(page)).then(() => remote);
    judge.catch(end);
    return { judge, ended, end };
  }
}
