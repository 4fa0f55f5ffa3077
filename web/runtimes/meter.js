// One game's output and its limits.

/** @import { End, Overrun, Played, Trial } from "./protocol.js" */

/** How much of standard error is kept from its start, and from its end. */
const KEPT_ERRORS = 1 << 13;

const now = performance.now.bind(performance);
const decoder = new TextDecoder();

export class Meter {
  output = "";
  errors = "";
  /** @type {Overrun | undefined} */
  overrun;
  #start = now();

  /** @param {Trial} trial */
  constructor(trial) {
    this.trial = trial;
  }

  /** @param {number} descriptor @param {string | Uint8Array} written */
  write(descriptor, written) {
    const text = typeof written === "string" ? written : decoder.decode(written);
    if (this.overrun) return;
    if (descriptor === 1) this.output += text;
    else this.errors += text;
    if (this.output.length > this.trial.maxOutput) this.overrun = "tooMuchOutput";
    if (this.errors.length > 4 * KEPT_ERRORS) this.errors = this.errors.slice(0, KEPT_ERRORS) + this.errors.slice(-KEPT_ERRORS);
  }

  /** Whether the program must be stopped. @param {number} [bytes] The memory that the program has taken, if that is known. */
  isOver(bytes = 0) {
    if (bytes > this.trial.megabytes * 2 ** 20) this.overrun ??= "outOfMemory";
    if (now() - this.#start > this.trial.milliseconds) this.overrun ??= "outOfTime";
    return this.overrun !== undefined;
  }

  /** @param {End} end @returns {Played} */
  played(end) {
    return { end: this.overrun ?? end, output: this.output, errors: this.errors, milliseconds: now() - this.#start };
  }
}
