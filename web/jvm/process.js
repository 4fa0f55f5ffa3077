// What one run has outside the Java heap: its surroundings, its open files and its threads.

/** @import { JavaObject } from "./classes.js" */

/**
 * @typedef {object} Environment
 * @property {Uint8Array} input
 * @property {Map<string, Uint8Array>} files The files that can be read, by their path from the working folder or from the root.
 * @property {(descriptor: number, bytes: Uint8Array) => void} write Takes standard output and standard error.
 * @property {() => boolean} mustStop
 */

export class Process {
  /** The files that are open for reading, by their descriptor. @type {{ bytes: Uint8Array, at: number }[]} */
  readers = [];
  /** The paths of the files that the program has made. What is written to them is dropped. @type {Set<string>} */
  createdFiles = new Set();
  /** The threads that were started, and have not yet had their turn. @type {Set<JavaObject>} */
  waitingThreads = new Set();
  /** The running thread is last, after the threads that wait for it. The main thread is not listed. @type {JavaObject[]} */
  runningThreads = [];
  /** The strings from `String.intern` that are not literals. @type {Map<string, JavaObject>} */
  interned = new Map();

  /** @param {Environment} environment */
  constructor(environment) {
    this.environment = environment;
    this.readers.push({ bytes: environment.input, at: 0 });
  }
}
