// A stack on the heap, for the generators that `rewrite.js` makes of a program's functions.

/** @typedef {Generator<() => Frame, unknown, unknown>} Frame */

/** About what Node has room for on Baekjoon. */
const MAX_DEPTH = 500_000;

/** Checks the function itself, as a parameter may share a rewritten function's name but hold another function. @param {Function} callee */
const isRewritten = (callee) => /apply\(this, (arguments|\[\])\)[\s)]+\}?$/.test(String(callee));

/** @param {Function} callee @param {unknown[]} given @returns {Frame} */
// eslint-disable-next-line require-yield
function* plainly(callee, given) {
  return callee(...given);
}

export class Calls {
  /** Whether the program has recursed without end. */
  isFull = false;
  #depth = 0;
  #wantsFrame = false;

  /** Prepares a call to be made later. A full stack throws now, so that the error has the caller's line. @param {Function} callee */
  to(callee) {
    this.isFull ||= this.#depth > MAX_DEPTH;
    if (this.isFull) throw new RangeError("Maximum call stack size exceeded");
    return (/** @type {unknown[]} */ ...given) => () => {
      this.#wantsFrame = isRewritten(callee);
      return this.#wantsFrame ? callee(...given) : plainly(callee, given);
    };
  }

  /** Runs a function's body, or hands the body to the loop that is already running the caller. @param {Frame} first */
  enter(first) {
    if (this.#wantsFrame) {
      this.#wantsFrame = false;
      return first;
    }
    const [frames, below] = [[first], this.#depth];
    let [result, isThrown] = [/** @type {unknown} */ (undefined), false];
    for (let top; (top = frames.at(-1)); ) {
      this.#depth = below + frames.length;
      try {
        const step = isThrown ? top.throw(result) : top.next(result);
        [result, isThrown] = [step.value, false];
        if (step.done) frames.pop();
        else frames.push(step.value());
      } catch (error) {
        [result, isThrown] = [error, true];
        frames.pop();
      }
    }
    this.#depth = below;
    if (isThrown) throw result;
    return result;
  }
}
