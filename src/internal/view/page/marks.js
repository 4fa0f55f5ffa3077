// The marks above the slider.

import { CROSS } from "./board.js";

/** @import { Data } from "./story.js" */

/** @type {(data: Data, last: number) => string} */
export function drawMarks({ stories, divergence }, last) {
  /** @type {(second: number, shape: string) => string} */
  const mark = (second, shape) => `<svg x="${(100 * second / last).toFixed(1)}%" y="9" overflow="visible">${shape}</svg>`;
  const [right] = stories;
  const marks = [
    // A bar is taller than a dot, so both show in a second that has a turn and a meal.
    ...right.things.flatMap(([, , , , eaten]) => (eaten ? [mark(eaten, `<circle class="apple" r="4"/>`)] : [])),
    ...right.legs.slice(1).map(([second]) => mark(second, `<path class="turn-mark" d="M-1 -8h2v16h-2z"/>`)),
    ...stories.map((story) => mark(story.end, `<g transform="scale(20)">${CROSS}</g>`)),
  ];
  if (divergence !== null) marks.push(mark(divergence, `<path class="divergence-mark" d="M-6 -17h12L0 -9z"/>`));
  // Marks that fall on the same spot are drawn once.
  return [...new Set(marks)].join("");
}
