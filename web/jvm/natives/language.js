// Objects, arrays, strings, numbers and exceptions.

import { STRING } from "../descriptors.js";
import { clock } from "../heap.js";

/** @import { Frame } from "../call_stack.js" */
/** @import { JavaObject } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

/** HotSpot's limit. */
const MOST_FRAMES = 1024;
/** Below this length, a loop copies faster than a view can be made. */
const SHORT_COPY = 64;
/** Java allows these an error in the last bit, and so do browsers. The square root is exact in both. */
const MATH_FUNCTIONS = /** @type {const} */ (["sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "log", "log10", "sinh", "cosh", "tanh", "expm1", "log1p"]);

const bits = new DataView(new ArrayBuffer(8));

/** @param {Machine} machine @returns {import("./index.js").NativeTable} */
export const language = (machine) => ({
  "java/lang/Object": {
    getClass: (object) => machine.mirror(object.class),
    hashCode: (object) => machine.heap.identityHash(object),
    clone: (object) => clone(machine, object),
  },
  "java/lang/System": {
    identityHashCode: (object) => (object === null ? 0 : machine.heap.identityHash(object)),
    arraycopy: (from, start, to, target, length) => copyArray(machine, from, start, to, target, length),
  },
  // The complement of the length tells the caller to compare every item itself.
  "jdk/internal/util/ArraysSupport": { vectorizedMismatch: (_a, _aOffset, _b, _bOffset, length) => ~length },
  "java/lang/String": { intern: (string) => machine.intern(string) },
  "java/lang/StringUTF16": { isBigEndian: () => 0 },
  "java/lang/Float": {
    floatToRawIntBits: (value) => (bits.setFloat32(0, value), bits.getInt32(0)),
    intBitsToFloat: (value) => (bits.setInt32(0, value), bits.getFloat32(0)),
  },
  "java/lang/Double": {
    doubleToRawLongBits: (value) => (bits.setFloat64(0, value), bits.getBigInt64(0)),
    longBitsToDouble: (value) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
  },
  "java/lang/StrictMath": Object.fromEntries(MATH_FUNCTIONS.map((name) => [name, Math[name]])),
  // A weak reference is never cleared.
  "java/lang/ref/Reference": {
    refersTo0: (reference, object) => Number(reference.$referent === object),
    clear0: (reference) => void (machine.heap.writable(reference).$referent = null),
  },
  "java/lang/Throwable": { "fillInStackTrace(I)Ljava/lang/Throwable;": (throwable) => recordStack(machine, throwable) },
  "java/lang/NullPointerException": { getExtendedNPEMessage: () => null },
  "java/lang/StackTraceElement": {
    "of(Ljava/lang/Throwable;I)[Ljava/lang/StackTraceElement;": ({ $backtrace: frames }) =>
      machine.array("Ljava/lang/StackTraceElement;", frames.map((/** @type {Frame} */ frame) => stackTraceElement(machine, frame))),
  },
});

/** @param {Machine} machine @param {JavaObject} object */
function clone(machine, object) {
  const type = object.class;
  if (type.component) {
    machine.heap.allocate(object.data.length * type.itemBytes);
    machine.spend(object.data.length * type.itemBytes);
    return new type.Instance(object.data.slice());
  }
  if (!type.isSubtypeOf(machine.loader.load("java/lang/Cloneable"))) throw machine.exception("CloneNotSupportedException", type.javaName);
  return Object.assign(new type.Instance(), object, { hash: 0, isShared: false, birth: clock.ticks });
}

/** @param {Machine} machine @param {JavaObject} from @param {number} start @param {JavaObject} to @param {number} target @param {number} length */
function copyArray(machine, from, start, to, target, length) {
  if (from === null || to === null) throw machine.exception("NullPointerException");
  const [fromType, toType] = [from.class.component, to.class.component];
  if (!fromType || !toType || fromType.primitive !== toType.primitive) throw machine.exception("ArrayStoreException", "arraycopy: type mismatch");
  if ((start | target | length) < 0 || start + length > from.data.length || target + length > to.data.length) {
    throw machine.exception("ArrayIndexOutOfBoundsException", `arraycopy: ${boundsMessage(from, start, to, target, length)}`);
  }
  machine.spend(length);
  const [destination, source] = [machine.heap.writable(to).data, from.data];
  if (fromType !== toType && !fromType.isSubtypeOf(toType)) {
    for (let at = 0; at < length; at++) {
      if (source[start + at]?.class.isSubtypeOf(toType) === false) throw machine.exception("ArrayStoreException", "arraycopy: element type mismatch");
      destination[target + at] = source[start + at];
    }
  } else if (fromType.primitive && length > SHORT_COPY) destination.set(source.subarray(start, start + length), target);
  else if (start < target) for (let at = length - 1; at >= 0; at--) destination[target + at] = source[start + at];
  else for (let at = 0; at < length; at++) destination[target + at] = source[start + at];
}

/** As HotSpot words it. @param {JavaObject} from @param {number} start @param {JavaObject} to @param {number} target @param {number} length */
function boundsMessage(from, start, to, target, length) {
  const kind = from.class.component?.primitive ? from.class.component.name : "object array";
  /** @type {(what: string, index: number, array: JavaObject) => string} */
  const outside = (what, index, array) => `${what} index ${index} out of bounds for ${kind}[${array.data.length}]`;
  if (start < 0) return outside("source", start, from);
  if (target < 0) return outside("destination", target, to);
  if (length < 0) return `length ${length} is negative`;
  return start + length > from.data.length ? outside("last source", start + length, from) : outside("last destination", target + length, to);
}

/** @param {Machine} machine @param {JavaObject} throwable */
function recordStack(machine, throwable) {
  /** @param {Frame} frame */
  const makesThrowable = ({ method }) => ["fillInStackTrace", "<init>"].includes(method.name) && throwable.class.isSubtypeOf(method.owner);
  const all = machine.stack.frames(MOST_FRAMES + 2 * throwable.class.supertypes.size);
  const first = all.findIndex((frame) => !makesThrowable(frame));
  const frames = first < 0 ? [] : all.slice(first, first + MOST_FRAMES);
  return Object.assign(machine.heap.writable(throwable), { $backtrace: frames, $depth: frames.length });
}

/** @param {Machine} machine @param {Frame} frame */
function stackTraceElement(machine, { method: { owner, name }, line }) {
  const { file, javaName, moduleName } = owner;
  const fileName = file?.constantOf(file.attributes, "SourceFile");
  const texts = [undefined, moduleName, undefined, javaName, name, fileName ? file?.text(fileName) : undefined];
  const strings = texts.map((text) => (text === undefined ? null : machine.string(text)));
  return machine.create("java/lang/StackTraceElement", `(${STRING.repeat(strings.length)}I)V`, ...strings, line);
}
