// Node's sorting methods. Engines agree only on a consistent comparator: `(a, b) => a > b` sorts in Firefox and Safari, but not in Node.

import { timsort } from "./timsort.js";

/** @typedef {(one: any, other: any) => any} Comparator */

/** @template {unknown[]} T @param {T} array @param {Comparator} compare */
export function sortArray(array, compare) {
  const items = [];
  const { length } = array;
  let blanks = 0;
  for (let index = 0; index < length; index++) {
    if (array[index] !== undefined) items[items.length] = array[index];
    else if (index in array) blanks++;
  }
  // The plus sign refuses a BigInt, as Node does.
  timsort(items, (one, other) => +compare(one, other) < 0);
  for (let index = 0; index < length; index++) {
    if (index < items.length + blanks) array[index] = items[index];
    else delete array[index];
  }
  return array;
}

/** Node gives a typed array a plain merge sort. @param {Int32Array} array @param {Comparator} compare */
export function sortTypedArray(array, compare) {
  /** @type {(low: number, high: number) => number[]} */
  function sorted(low, high) {
    if (high - low === 1) return [array[low]];
    const middle = (low + high) >> 1;
    const [left, right, merged] = [sorted(low, middle), sorted(middle, high), /** @type {number[]} */ ([])];
    for (let one = 0, other = 0; merged.length < high - low; ) {
      const isRightFirst = one === left.length || (other < right.length && +compare(left[one], right[other]) > 0);
      merged[merged.length] = isRightFirst ? right[other++] : left[one++];
    }
    return merged;
  }
  if (array.length > 1) array.set(sorted(0, array.length));
  return array;
}

/** @param {any} prototype @param {(array: any, compare: Comparator) => unknown} sort @param {(array: any) => unknown} copy */
function replaceMethods(prototype, sort, copy) {
  for (const name of ["sort", "toSorted"].filter((name) => name in prototype)) {
    const own = prototype[name];
    prototype[name] = function (/** @type {Comparator | undefined} */ compare) {
      return typeof compare === "function" ? sort(name === "sort" ? Object(this) : copy(this), compare) : own.call(this, compare);
    };
  }
}

export function sortAsNodeDoes() {
  replaceMethods(Array.prototype, sortArray, (array) => Array.from(array));
  replaceMethods(Object.getPrototypeOf(Int32Array.prototype), sortTypedArray, (array) => array.slice());
}
