// What generated code can use by name.

import { Halt, unsupported } from "../endings.js";
import { isObject } from "../heap.js";

/** @import { JavaClass, JavaObject } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

const [MIN_INT, MAX_INT, MIN_LONG, MAX_LONG] = [-(2 ** 31), 2 ** 31 - 1, -(2n ** 63n), 2n ** 63n - 1n];

/** @param {Machine} machine */
export function supportFor(machine) {
  const { stack, heap } = machine;

  /**
   * Gives a function that first takes its caller's depth and line, so that a stack trace is right.
   * @template {unknown[]} Values @param {(...values: Values) => unknown} action
   * @returns {(depth: number, line: number, ...values: Values) => unknown}
   */
  const located = (action) => (depth, line, ...values) => {
    stack.lines[(stack.depth = depth)] = line;
    return action(...values);
  };
  /** @param {string} name @param {string} [message] */
  const raise = (name, message) => {
    throw machine.exception(name, message);
  };
  const badCast = located((/** @type {JavaObject} */ object, /** @type {JavaClass} */ type) => raise("ClassCastException", castMessage(object.class, type)));
  const badStore = located((/** @type {JavaObject} */ value) => raise("ArrayStoreException", value.class.javaName));

  return {
    machine,
    stack,
    lines: stack.lines,
    methods: stack.methods,
    save: heap.save,
    unsupported,
    caught,
    toInt: (/** @type {number} */ value) => Math.max(MIN_INT, Math.min(MAX_INT, value)) | 0,
    toLong,
    toFloat,
    initialise: located((/** @type {JavaClass} */ type) => machine.initialise(type)),
    // Java 11 gives no message.
    nullPointer: located(() => raise("NullPointerException")),
    divisionByZero: located(() => raise("ArithmeticException", "/ by zero")),
    outOfBounds: located((index, length) => raise("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${length}`)),
    badCast,
    /** @type {(depth: number, line: number, object: JavaObject | null, type: JavaClass) => unknown} */
    cast: (depth, line, object, type) => (object === null || object.class.isSubtypeOf(type) ? object : badCast(depth, line, object, type)),
    /** @type {(depth: number, line: number, array: JavaObject, value: JavaObject) => unknown} */
    checkStore: (depth, line, array, value) => value.class.isSubtypeOf(/** @type {JavaClass} */ (array.class.component)) || badStore(depth, line, value),
  };
}

/** Returns a Java exception, and throws anything else on. @param {unknown} thrown @param {unknown[]} locals */
function caught(thrown, ...locals) {
  if (isObject(thrown)) return thrown;
  if (thrown instanceof Halt) thrown.locals.push(...locals);
  throw thrown;
}

/** @param {number} value */
function toLong(value) {
  if (Number.isNaN(value)) return 0n;
  return value >= MAX_LONG ? MAX_LONG : value <= MIN_LONG ? MIN_LONG : BigInt(Math.trunc(value));
}

/** @param {number | bigint} value */
function toFloat(value) {
  if (typeof value === "number" || BigInt.asIntN(53, value) === value) return Math.fround(Number(value));
  // Rounding to a double and then to a float could round twice. One bit stands for all the low bits that a double would drop.
  return Math.fround(Number(value & 0xfffn ? (value & ~0xfffn) | 0x800n : value));
}

/** As HotSpot words it. @param {JavaClass} from @param {JavaClass} to */
function castMessage(from, to) {
  const [first, second] = [from, to].map(({ moduleName }) => (moduleName ? `module ${moduleName} of loader 'bootstrap'` : "unnamed module of loader 'app'"));
  const places = first === second ? `${from.javaName} and ${to.javaName} are in ${first}` : `${from.javaName} is in ${first}; ${to.javaName} is in ${second}`;
  return `class ${from.javaName} cannot be cast to class ${to.javaName} (${places})`;
}
