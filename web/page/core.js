// The page's handle on the core's worker, which is started when needed and can be stopped at any time.

import { proxy, wrap } from "comlink";

import { Sandboxes } from "./sandbox.js";

/** @import { Remote } from "comlink" */
/** @import { Judge, Page } from "../judge/worker.js" */

/** @typedef {"starting" | "loaded" | "failed" | "progress"} Happening "failed" means that the core did not load. */

/** @param {string} name */
const failure = (name, message = "") => Object.assign(new Error(message), { name });

export class Core {
  /** @type {{ judge: Promise<Remote<Judge>>, ended: Promise<never>, end: (why: Error) => void } | undefined} */
  #running;
  #events = new EventTarget();

  /** @param {Happening} happening @param {(detail: any) => unknown} listener */
  on(happening, listener) {
    this.#events.addEventListener(happening, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @template T @param {(judge: Remote<Judge>) => Promise<T>} question @returns {Promise<T>} */
  ask(question) {
    const { judge, ended } = (this.#running ??= this.#start());
    return Promise.race([ended, judge.then(question)]);
  }

  stop() {
    this.#running?.end(failure("Stopped"));
  }

  /** @param {Happening} happening @param {unknown} [detail] */
  #tell(happening, detail) {
    this.#events.dispatchEvent(new CustomEvent(happening, { detail }));
  }

  #start() {
    this.#tell("starting");
    const worker = new Worker(JUDGE_WORKER, { type: "module" });
    const sandboxes = new Sandboxes();
    /** @type {Page} */
    const page = {
      openSandbox: (files, port) => sandboxes.open(files, port),
      closeSandbox: (id) => sandboxes.close(id),
      showProgress: (progress) => this.#tell("progress", progress),
    };
    /** @type {(why: Error) => void} */
    let reject;
    /** @type {Promise<never>} */
    const ended = new Promise((_, rejectEnded) => (reject = rejectEnded));
    /** @param {Error} why */
    const end = (why) => {
      worker.terminate();
      sandboxes.closeAll();
      if (this.#running?.end === end) this.#running = undefined;
      reject(why);
    };
    // A script that could not be fetched has no message.
    worker.onerror = ({ message }) => end(failure(message ? (/^(?:Uncaught )?(SyntaxError)/.exec(message)?.[1] ?? "Error") : "Download", message));
    /** @type {Remote<Judge>} */
    const remote = wrap(worker);
    const judge = remote.start(proxy(page)).then(() => remote);
    judge.catch(end);
    Promise.race([ended, judge]).then(() => this.#tell("loaded"), (error) => this.#tell("failed", error));
    return { judge, ended, end };
  }
}
