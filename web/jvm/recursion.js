// Lets a program recurse deeper than a browser's stack allows. When the stack fills, the methods that recursed are translated again, as
// generators. A generator yields each recursive call to a loop, which keeps the frames in an array.

import { MAX_DEPTH } from "./call_stack.js";
import { Halt } from "./endings.js";
import { isObject } from "./heap.js";
import { translate } from "./translate/method.js";

/** @import { Machine } from "./machine.js" */
/** @typedef {Generator<Activation, unknown, unknown>} Activation One call of a method. */

/** A stack that fills before this depth was not filled by Java's calls. */
const SHALLOWEST_OVERFLOW = 100;

/** Firefox throws an InternalError, and the others a RangeError. @param {unknown} error @param {Machine} machine */
export function isStackOverflow(error, { stack }) {
  return error instanceof Error && ["RangeError", "InternalError"].includes(error.name) && stack.depth > SHALLOWEST_OVERFLOW;
}

/** Returns whether it found a method to change. Call it when the stack has just filled. @param {Machine} machine */
export function moveRecursionToHeap(machine) {
  const [seen, recursive] = [new Set(), new Set()];
  for (const { method } of machine.stack.frames(Infinity)) {
    if (seen.has(method) && method.owner.isProgram && !method.isRecursive) recursive.add(method);
    seen.add(method);
  }
  for (const method of recursive) {
    method.isRecursive = true;
    const activate = translate(method, machine);
    method.setBody(Object.assign((/** @type {unknown[]} */ ...values) => runToEnd(activate(...values)), { activate }));
  }
  return recursive.size > 0;
}

/** @param {Activation} first */
function runToEnd(first) {
  const activations = [first];
  let [value, isThrown] = [/** @type {unknown} */ (undefined), false];
  while (activations.length > 0) {
    const latest = activations[activations.length - 1];
    try {
      /** @type {IteratorResult<Activation, unknown>} */
      const step = isThrown ? latest.throw(value) : latest.next(value);
      value = step.value;
      isThrown = false;
      if (step.done) activations.pop();
      else if (activations.push(step.value) > MAX_DEPTH) throw new Halt("outOfMemory");
    } catch (error) {
      if (!isObject(error)) throw error;
      activations.pop();
      [value, isThrown] = [error, true];
    }
  }
  if (isThrown) throw value;
  return value;
}
