// Looks up a second in the data that baem computed. No rule of the game is here.

/**
 * @typedef {number} Heading Quarter turns clockwise from the right.
 * @typedef {[row: number, col: number]} Cell
 * @typedef {number} Kind An index into `KINDS`.
 *
 * @typedef {object} Data
 * @property {number} board
 * @property {import("./board.js").Viewport} reach The board, and each wall that a snake gets into.
 * @property {number} opening
 * @property {number | null} divergence
 * @property {string[]} turns
 * @property {Story[]} stories The correct story comes first.
 * @property {import("./activity.js").Activity | null} activity
 * @property {{ play: string, pause: string, noSuchSecond: string, headings: string[] }} words
 *
 * @typedef {object} Story Each list but `things` is in order of second.
 * @property {string} state The wording for the head, the heading and the length.
 * @property {number} end The first second that the snake does not complete.
 * @property {Cell | null} fatal
 * @property {string} afterwards The caption for the seconds after the end.
 * @property {[second: number, row: number, col: number, heading: Heading][]} legs
 * @property {[second: number, length: number, finalLength?: number][]} growth
 * @property {[kind: Kind, row: number, col: number, from: number, until?: number][]} things
 * @property {[second: number, caption: number][]} events
 * @property {string[]} captions
 *
 * @typedef {object} Frame
 * @property {Cell} head
 * @property {Heading} heading
 * @property {number} length
 * @property {Cell[]} body The tail, each corner, and the head.
 * @property {Cell[]} trail
 * @property {Story["things"]} things
 * @property {Cell | null} fatal
 * @property {string} caption
 */

export const KINDS = ["apple", "unmarked", "leftover"];
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/**
 * How many items pass `test`. All the items that pass must come before all that fail.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} test
 * @returns {number}
 */
export function countWhile(items, test) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {(list: [number, ...unknown[]][], second: number) => number} */
const latest = (list, second) => countWhile(list, ([start]) => start <= second) - 1;

/** @type {(story: Story, second: number) => Cell} */
function headAt(story, second) {
  const [start, row, col, heading] = story.legs[latest(story.legs, second)];
  const [down, right] = STEPS[heading];
  return [row + down * (second - start), col + right * (second - start)];
}

/** @type {(story: Story, from: number, to: number) => Cell[]} */
function pathBetween(story, from, to) {
  const legs = story.legs.slice(latest(story.legs, from) + 1, latest(story.legs, to) + 1);
  const corners = legs.map(([, row, col]) => /** @type {Cell} */ ([row, col]));
  return [headAt(story, from), ...corners, headAt(story, to)];
}

/** @type {(story: Story, second: number) => Frame} */
export function frameAt(story, second) {
  const alive = Math.min(second, story.end - 1);
  const [start, first, last = first] = story.growth[latest(story.growth, alive)];
  const length = Math.min(first + alive - start, last);
  const event = story.events[latest(story.events, second)];
  const caption = event?.[0] === second ? story.captions[event[1]] : "";
  return {
    head: headAt(story, alive),
    heading: story.legs[latest(story.legs, alive)][3],
    length,
    body: pathBetween(story, alive + 1 - length, alive),
    trail: pathBetween(story, 0, alive),
    things: story.things.filter(([, , , from, until = Infinity]) => from <= alive && alive < until),
    fatal: second >= story.end ? story.fatal : null,
    caption: second > story.end ? story.afterwards : caption,
  };
}
