// `Unsafe` and `VarHandle`, as far as `java.util.concurrent` uses them on fields and items. One thread runs at a time, so all is atomic.

import { unsupported } from "../endings.js";

/** @import { Body, Field, JavaObject } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

export const VAR_HANDLE = "java/lang/invoke/VarHandle";

/** The types that `Unsafe` can read and write here, each with its descriptor if it is primitive. */
const TYPES = { Reference: undefined, Int: "I", Long: "J" };

const nothing = () => {};

/** @param {Machine} machine @returns {import("./index.js").NativeTable} */
export function atomics(machine) {
  /** A field's offset is the position of its key in this list. @type {string[]} */
  const keys = [];

  /** @param {Field} field */
  function offsetOf({ key }) {
    if (!keys.includes(key)) keys.push(key);
    return BigInt(keys.indexOf(key));
  }

  /** @param {string} name @param {string | undefined} primitive @returns {[string, Body][]} */
  function accessors(name, primitive) {
    /** @param {JavaObject | null} object @param {bigint} offset @returns {[Record<string, unknown>, string | number]} */
    function locate(object, offset) {
      if (object === null || (object.data && object.class.component?.primitive !== primitive)) return unsupported("jdk.internal.misc.Unsafe");
      return object.data ? [object.data, Number(offset) / object.class.itemBytes] : [object, keys[Number(offset)]];
    }
    /** @type {Body} */
    const get = (_unsafe, object, offset) => Reflect.get(...locate(object, offset));
    /** @type {Body} */
    const put = (_unsafe, object, offset, value) => Reflect.set(...locate(object && machine.heap.writable(object), offset), value);
    /** @type {Body} */
    const compareAndSet = (unsafe, object, offset, expected, value) => Number(get(unsafe, object, offset) === expected && put(unsafe, object, offset, value));
    return [[`get${name}`, get], [`get${name}Volatile`, get], [`put${name}`, put], [`put${name}Volatile`, put], [`compareAndSet${name}`, compareAndSet]];
  }

  return {
    "jdk/internal/misc/Unsafe": {
      ...Object.fromEntries(Object.entries(TYPES).flatMap(([name, primitive]) => accessors(name, primitive))),
      arrayBaseOffset0: () => 0,
      arrayIndexScale0: (_unsafe, { type }) => type.itemBytes,
      objectFieldOffset0: (_unsafe, { field }) => offsetOf(field),
      objectFieldOffset1: (_unsafe, { type }, name) => offsetOf(type.field(machine.text(name))),
      ensureClassInitialized0: (_unsafe, { type }) => void machine.initialise(type),
      loadFence: nothing,
      storeFence: nothing,
      fullFence: nothing,
    },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: () => 1 },
    "java/lang/invoke/MethodHandles": {
      lookup: () => (machine.stack.frames(1)[0].method.owner.isProgram ? unsupported("java.lang.invoke") : machine.allocate("java/lang/invoke/MethodHandles$Lookup")),
    },
    "java/lang/invoke/MethodHandles$Lookup": {
      findVarHandle: (_lookup, { type }, name) => Object.assign(machine.allocate(VAR_HANDLE), { operation: operationsOn(machine, type.field(machine.text(name)).key) }),
    },
    [VAR_HANDLE]: { acquireFence: nothing, releaseFence: nothing, fullFence: nothing, storeStoreFence: nothing },
  };
}

/** Gives a field's operations by their names, such as `weakCompareAndSetPlain`. @param {Machine} machine @param {string} key */
function operationsOn(machine, key) {
  /** @type {Body} */
  function getAndSet(object, value) {
    const old = object[key];
    machine.heap.writable(object)[key] = value;
    return old;
  }
  /** @type {Body} */
  const compareAndExchange = (object, expected, value) => (object[key] === expected ? getAndSet(object, value) : object[key]);
  /** @type {Body} */
  const compareAndSet = (object, expected, value) => Number(compareAndExchange(object, expected, value) === expected);
  /** @type {Record<string, Body>} */
  const operations = { get: (object) => object[key], set: getAndSet, getAndSet, compareAndExchange, compareAndSet, weakCompareAndSet: compareAndSet };
  return (/** @type {string} */ name) => operations[name.replace(/Volatile|Acquire|Release|Opaque|Plain/, "")] ?? unsupported(`${VAR_HANDLE}.${name}`);
}
