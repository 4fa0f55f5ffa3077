// The site's sorting against Node's own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sortArray, sortTypedArray } from "../runtimes/node/sorting.js";

/** Numbers from 0 up to 1, the same for the same seed. */
const randoms = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

const COMPARATORS = {
  "is consistent": () => (a, b) => a - b,
  "gives a boolean": () => (a, b) => a > b,
  "never gives 0": () => (a, b) => (a > b ? 1 : -1),
  "never gives 1": () => (a, b) => (a < b ? -1 : undefined),
  "gives text": () => (a, b) => String(b - a),
  "goes in a circle": () => (a, b) => ((a - b + 3000) % 3) - 1,
  "is random": (random) => () => random() - 0.5,
  "lies now and then": (random) => (a, b) => (random() < 0.03 ? b - a : a - b),
};

/** Stretches that rise, fall or are level, with some noise, as only such data reaches every part of a merge. */
function numbers(seed) {
  const random = randoms(seed);
  const [length, noise] = [seed < 70 ? seed : Math.floor(random() * 1500), random() ** 4 * 999];
  let [value, step] = [0, 1];
  return Array.from({ length }, () => {
    if (random() < 0.02) [value, step] = [random() * 999, Math.floor(random() * 5) - 2];
    return Math.floor((value += step) + random() * noise);
  });
}

for (const [what, make] of Object.entries(COMPARATORS)) {
  test(`a comparator that ${what} is asked the same, and gives the same order`, () => {
    for (let seed = 0; seed < 200; seed++) {
      for (const [Kind, ours] of [[Array, sortArray], [Int32Array, sortTypedArray]]) {
        const outcome = (sort) => {
          const compare = make(randoms(seed));
          let asked = 0;
          const order = sort(Kind.from(numbers(seed)), (a, b) => ((asked = (Math.imul(asked, 31) + a * 4099 + b) | 0), compare(a, b)));
          return `${asked}: ${order}`;
        };
        assert.equal(outcome(ours), outcome((array, compare) => array.sort(compare)), `${Kind.name}, seed ${seed}`);
      }
    }
  });
}

test("undefined goes last, and holes after it", () => {
  const sparse = () => Object.assign(new Array(7), { 1: 3, 2: undefined, 4: 1, 5: null });
  assert.deepEqual(sortArray(sparse(), (a, b) => a - b), sparse().sort((a, b) => a - b));
});

test("a comparator may not give a BigInt", () => {
  assert.throws(() => sortArray([2n, 1n], (a, b) => a - b), TypeError);
  assert.throws(() => sortTypedArray(BigInt64Array.of(2n, 1n), (a, b) => a - b), TypeError);
});
