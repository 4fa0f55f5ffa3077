// What stops a program from outside. Java's `catch` and `finally` see neither of these.

/** The program needs something that this JVM lacks, so nothing can be said about the program. */
export class Unsupported extends Error {
  name = "Unsupported";
}

/** Not an Error, because recording a stack would be slow. */
export class Halt {
  /** The locals of the program's methods, which add themselves as they are left. @type {unknown[]} */
  locals = [];

  /**
   * @param {"exited" | "stopped" | "outOfMemory" | "allocationLimit"} reason
   * @param {number} [amount] The exit code, or the bytes that were being allocated.
   */
  constructor(reason, amount = 0) {
    this.reason = reason;
    this.amount = amount;
  }
}

/** @param {string} what @returns {never} */
export function unsupported(what) {
  throw new Unsupported(what.replaceAll("/", "."));
}
