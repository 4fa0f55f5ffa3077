// How much memory a game takes, measured by the top of the C heap.
//
// The top never comes down, so a heap that one game has filled would hide the next game's overrun. But a new Python takes seconds.
// So whatever the heap has beyond a game's limit is set aside, and a game that takes too much must raise the top again.

/** @typedef {{ _sbrk(bytes: 0): number, _malloc(bytes: number): number, _free(address: number): void }} Allocator */

/** A larger heap is not worth the memory that it holds. */
const MOST_KEPT = 400 << 20;
/** How much of a filled heap may stay in use, or be in pieces. */
const TOLERANCE = 16 << 20;

export class Heap {
  #allocator;
  #atRest;
  #aside = { address: 0, bytes: 0 };

  /** @param {Allocator} allocator */
  constructor(allocator) {
    this.#allocator = allocator;
    this.#atRest = allocator._sbrk(0);
  }

  get #growth() {
    return (this.#allocator._sbrk(0) >>> 0) - this.#atRest;
  }

  /** Past the limit only if this game took more than the limit. */
  get used() {
    return this.#growth - this.#aside.bytes;
  }

  /** @param {number} limit In bytes. */
  beginGame(limit) {
    const bytes = Math.max(0, this.#growth - limit);
    this.#aside = { address: bytes && this.#allocator._malloc(bytes), bytes };
  }

  /** Returns whether the heap is fit for another game. @param {boolean} wasFilled */
  endGame(wasFilled) {
    this.#allocator._free(this.#aside.address);
    const growth = this.#growth;
    if (wasFilled && growth <= MOST_KEPT) this.#allocator._free(this.#allocator._malloc(growth - TOLERANCE));
    return growth <= MOST_KEPT && this.#growth === growth;
  }
}
