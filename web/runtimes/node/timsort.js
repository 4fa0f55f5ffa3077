// Timsort, asking the same questions in the same order as Node's. A comparator that contradicts itself then gives Node's result.

/** @typedef {(one: unknown, other: unknown) => boolean} IsLess */

/** A run that wins this many comparisons in a row is searched, not stepped through. */
const STREAK = 7;

/** Sorts in place. @param {unknown[]} items @param {IsLess} isLess */
export function timsort(items, isLess) {
  const merger = new Merger(items, isLess);
  const shortest = shortestRun(items.length);
  /** Where each run that is not yet merged starts, and where the last one ends. */
  const bounds = [0];
  /** @param {number} back 1 is the latest run. Every comparison with a run that is not there is false. */
  const size = (back) => (back < bounds.length ? bounds[bounds.length - back] - bounds[bounds.length - back - 1] : NaN);
  const mergeShorterPair = () => {
    const middle = bounds.length - (size(3) < size(1) ? 3 : 2);
    merger.merge(bounds[middle - 1], bounds[middle], bounds[middle + 1]);
    bounds.splice(middle, 1);
  };
  for (let start = 0, end; start < items.length; start = end) {
    end = endOfRun(items, start, isLess);
    for (; end < Math.min(start + shortest, items.length); end++) insert(items, start, end, isLess);
    bounds.push(end);
    while (bounds.length > 2 && (size(2) <= size(1) || size(3) <= size(2) + size(1) || size(4) <= size(3) + size(2))) mergeShorterPair();
  }
  while (bounds.length > 2) mergeShorterPair();
}

/** @param {number} length */
function shortestRun(length) {
  let parts = 1;
  while (length >= 64 * parts) parts *= 2;
  return Math.ceil(length / parts);
}

/** Finds how far the items only rise or only fall, and turns a fall round. @param {unknown[]} items @param {number} start @param {IsLess} isLess */
function endOfRun(items, start, isLess) {
  if (start + 1 === items.length) return items.length;
  const falls = isLess(items[start + 1], items[start]);
  let end = start + 2;
  while (end < items.length && isLess(items[end], items[end - 1]) === falls) end++;
  for (let low = start, high = end - 1; falls && low < high; low++, high--) [items[low], items[high]] = [items[high], items[low]];
  return end;
}

/** Moves the item at `end` into the run before it. @param {unknown[]} items @param {number} start @param {number} end @param {IsLess} isLess */
function insert(items, start, end, isLess) {
  const item = items[end];
  const place = bisect(start, end, (index) => !isLess(item, items[index]));
  for (let index = end; index > place; index--) items[index] = items[index - 1];
  items[place] = item;
}

/** The first index that is not before the place sought. @param {number} low @param {number} high @param {(index: number) => boolean} isBefore */
function bisect(low, high, isBefore) {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A copy of a run, which is used up from one of its ends. */
class Run {
  /** @param {unknown[]} items @param {number} low @param {number} high @param {boolean} isUpward */
  constructor(items, low, high, isUpward) {
    this.items = items.slice(low, high);
    this.size = high - low;
    this.next = isUpward ? 0 : this.size - 1;
    this.step = isUpward ? 1 : -1;
  }

  get head() {
    return this.items[this.next];
  }

  /** How many items come out before a place. The search takes ever longer strides. @param {(item: unknown) => boolean} isBefore */
  countUpTo(isBefore) {
    const { items, next, step, size } = this;
    let [passed, reach] = [0, 0];
    while (reach < size && isBefore(items[next + step * reach]) === step > 0) [passed, reach] = [reach + 1, Math.min(2 * reach + 1, size)];
    if (step > 0) return bisect(passed, reach, (index) => isBefore(items[next + index]));
    return size - bisect(size - reach, size - passed, (index) => isBefore(items[index]));
  }
}

class Merger {
  /** The streak that starts a search. It adapts to how well searches pay. */
  #streak = STREAK;

  /** @param {unknown[]} items @param {IsLess} isLess */
  constructor(items, isLess) {
    this.items = items;
    this.isLess = isLess;
  }

  /** Merges two neighbouring runs, less the items at either end that are already in place. @param {number} low @param {number} middle @param {number} high */
  merge(low, middle, high) {
    const { items, isLess } = this;
    low += new Run(items, low, middle, true).countUpTo((item) => !isLess(items[middle], item));
    if (low === middle) return;
    high -= new Run(items, middle, high, false).countUpTo((item) => isLess(item, items[middle - 1]));
    if (high === middle) return;
    const isUpward = middle - low <= high - middle;
    this.#interleave(new Run(items, low, middle, isUpward), new Run(items, middle, high, isUpward), isUpward ? low : high - 1);
  }

  /** @param {Run} left @param {Run} right @param {number} place Where the first item goes. */
  #interleave(left, right, place) {
    const { items, isLess } = this;
    // The longer run is known to give the first item, and the shorter run the last.
    const [short, long] = left.step > 0 ? [left, right] : [right, left];
    /** Returns whether the order of the rest is still open. @param {Run} run */
    const take = (run, count = 1) => {
      for (; count > 0; count--, run.size--, run.next += run.step, place += run.step) items[place] = run.head;
      return short.size > 1 && long.size > 0;
    };
    const stepToStreak = () => {
      for (let wins = 0, last; wins < this.#streak; ) {
        const winner = isLess(right.head, left.head) ? long : short;
        wins = winner === last ? wins + 1 : 1;
        if (!take((last = winner))) return false;
      }
      return true;
    };
    const searchWhileItPays = () => {
      for (this.#streak++; ; ) {
        this.#streak = Math.max(1, this.#streak - 1);
        const lefts = left.countUpTo((item) => !isLess(right.head, item));
        if (!take(left, lefts) || !take(right)) return false;
        const rights = right.countUpTo((item) => isLess(item, left.head));
        if (!take(right, rights) || !take(left)) return false;
        if (Math.max(lefts, rights) < STREAK) return true;
      }
    };
    if (take(long)) while (stepToStreak() && searchWhileItPays()) this.#streak++;
    take(long, long.size);
    take(short, short.size);
  }
}
