// Undoes what a run changed, and measures the memory that a run holds.
//
// An object that outlives a run is "shared": static fields, string literals, classes, and whatever those held when `keep` was last called.
// Code calls `save` before it first writes to a shared object, so `restore` has only a few objects to put back.

import { Halt } from "./endings.js";

/** @import { JavaObject } from "./classes.js" */
/** @typedef {{ isShared: boolean, [key: string]: any }} Holder An object, an array, or a class's static fields. */

const HEADER_BYTES = 16;
/** Measuring more objects would take too long. */
const MOST_MEASURED = 1 << 19;

/** It ticks as a program takes steps. Each object records the tick at which it was made, as `birth`. */
export const clock = { ticks: 0 };

export class Heap {
  /** Each changed object, with a copy from before the change. @type {[Holder, Holder][]} */
  #saved = [];
  /** The bytes of all the arrays that this run has made, whether or not it still holds them. */
  #allocated = 0;
  #allocationLimit = Infinity;
  #firstTick = 0;
  #lastHash = 1;
  #keptHash = 1;

  /** @param {Holder} holder */
  save = (holder) => {
    this.#saved.push([holder, { ...holder }]);
    if (holder.data) holder.data = holder.data.slice();
    holder.isShared = false;
  };

  /** @template {Holder} T @param {T} holder */
  writable(holder) {
    if (holder.isShared) this.save(holder);
    return holder;
  }

  /** Makes an object outlive the run, with everything that it holds. @template {Holder} T @param {T} root */
  share(root) {
    for (const holder of reachable([root])) holder.isShared = true;
    return root;
  }

  /** Makes the present state the one that `restore` goes back to. */
  keep() {
    for (const [holder] of this.#saved.splice(0)) this.share(holder);
    this.#keptHash = this.#lastHash;
  }

  /** @param {number} allocationLimit The next run is halted when it has allocated this many bytes, so that it can be measured. */
  restore(allocationLimit) {
    for (const [holder, copy] of this.#saved.splice(0).reverse()) Object.assign(holder, copy);
    this.#lastHash = this.#keptHash;
    this.#firstTick = clock.ticks;
    this.#allocated = 0;
    this.#allocationLimit = allocationLimit;
  }

  /** @param {number} bytes */
  allocate(bytes) {
    if ((this.#allocated += bytes) > this.#allocationLimit) throw new Halt("allocationLimit", bytes);
  }

  /** @param {JavaObject} object */
  identityHash(object) {
    while (object.hash === 0) {
      this.#lastHash = (Math.imul(this.#lastHash, 1103515245) + 12345) | 0;
      this.writable(object).hash = this.#lastHash >>> 2;
    }
    return object.hash;
  }

  /** At least how many bytes a halted run holds, and how many objects from the second half of the run. @param {Halt} halt */
  measure(halt) {
    const halfway = (this.#firstTick + clock.ticks) / 2;
    let [bytes, objects, recentObjects] = [0, 0, 0];
    for (const holder of reachable([...this.#saved.map(([holder]) => holder), ...halt.locals.filter(isObject)])) {
      bytes += HEADER_BYTES + (holder.data ? holder.data.length * holder.class.itemBytes : 0);
      if (holder.birth > halfway) recentObjects++;
      if (++objects === MOST_MEASURED) break;
    }
    return { bytes, recentObjects };
  }
}

/** @param {any} value @returns {value is JavaObject} */
export const isObject = (value) => value?.class !== undefined;

/** The objects that are not shared, and that the roots lead to. @param {Holder[]} roots */
function* reachable(roots) {
  // A set's loop also visits what is added during it.
  const found = new Set(roots.filter((root) => !root.isShared));
  yield* found;
  for (const holder of found) {
    const values = holder.data ? (Array.isArray(holder.data) ? holder.data : []) : Object.values(holder);
    // A list's newest items are last, and a measurement may stop early.
    for (let at = values.length - 1; at >= 0; at--) {
      const value = values[at];
      if (!isObject(value) || value.isShared || found.has(value)) continue;
      found.add(value);
      yield value;
    }
  }
}
