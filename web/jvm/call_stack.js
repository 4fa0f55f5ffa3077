// Which method is at which line, for stack traces. Each browser words its own stack differently, so the JVM keeps this one.
//
// A method finds its depth as `depth + 1` when it starts. Before each call it writes its line, and sets `depth` to its own. So nothing
// needs to be done when a method returns or throws.

/** @import { Method } from "./classes.js" */
/** @typedef {{ method: Method, line: number }} Frame */

/** Recursion this deep counts as running out of memory, as it does in HotSpot with a large stack. */
export const MAX_DEPTH = 1 << 20;

export class CallStack {
  depth = 0;
  /** The depth at which the running thread began. */
  base = 0;
  /** @type {(Method | undefined)[]} */
  methods = [undefined];
  lines = new Uint16Array(MAX_DEPTH);

  clear() {
    this.depth = this.base = 0;
    this.methods.length = 1;
  }

  /** The running thread's frames, the latest first. @param {number} most @returns {Frame[]} */
  frames(most) {
    const frames = [];
    for (let depth = this.depth; depth > this.base && frames.length < most; depth--) {
      frames.push({ method: /** @type {Method} */ (this.methods[depth]), line: this.lines[depth] });
    }
    return frames;
  }
}
