// A runtime in a sandbox. A runtime that does not answer in time is discarded, and started again when needed.

import { transfer, wrap } from "comlink";

import { download } from "./downloads.js";

/** @import { Remote } from "comlink" */
/** @import { Program } from "../runtimes/protocol.js" */
/** @import { Page } from "./worker.js" */

/** @template Api */
export class SandboxedRuntime {
  /** The program that the runtime last loaded. @type {Program | undefined} */
  program;
  /** @type {{ id: number, api: Remote<Api> } | undefined} */
  #sandbox;

  /** @param {string} pack @param {Page} page */
  constructor(pack, page) {
    this.pack = pack;
    this.page = page;
  }

  /** @template T @param {number} milliseconds @param {(api: Remote<Api>) => Promise<T>} ask @returns {Promise<T | undefined>} */
  async within(milliseconds, ask) {
    this.#sandbox ??= await this.#start();
    let timer;
    /** @type {Promise<undefined>} */
    const late = new Promise((resolve) => (timer = setTimeout(resolve, milliseconds)));
    try {
      const answer = await Promise.race([ask(this.#sandbox.api), late]);
      if (answer === undefined) this.discard();
      return answer;
    } finally {
      clearTimeout(timer);
    }
  }

  discard() {
    if (this.#sandbox) this.page.closeSandbox(this.#sandbox.id);
    this.#sandbox = this.program = undefined;
  }

  async #start() {
    const files = await download(this.pack, this.page);
    this.page.showProgress({ starting: this.pack });
    const { port1, port2 } = new MessageChannel();
    return { id: await this.page.openSandbox(files, transfer(port2, [port2])), api: /** @type {Remote<Api>} */ (wrap(port1)) };
  }
}
