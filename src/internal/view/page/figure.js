// One snake's board, with its overview and captions.

import { drawBoard, drawOverview, viewportAround } from "./board.js";
import { fill, part } from "./parts.js";
import { frameAt } from "./story.js";

/** @import { Data, Story } from "./story.js" */

export const CELLS_IN_VIEW = 20;
/** Pixels. A narrow picture of a large board shows fewer cells, so that each can be made out. */
const SMALLEST_CELL = 14;
/** A hidden page has no width. */
const SMALLEST_PICTURE = 100;

/** @type {(figure: Element, story: Story, data: Data, second: number, showsAll: boolean) => void} */
export function drawFigure(figure, story, { board, reach, words }, second, showsAll) {
  const frame = frameAt(story, second);
  const isPartial = !showsAll && board > CELLS_IN_VIEW;
  const width = Math.max(figure.clientWidth, SMALLEST_PICTURE);
  const cells = isPartial ? Math.min(CELLS_IN_VIEW, Math.floor(width / SMALLEST_CELL)) : Infinity;
  const viewport = viewportAround(frame, reach, cells);
  const state = fill(story.state, `(${frame.head})`, words.headings[frame.heading], frame.length);
  const [picture, overview] = [part(figure, ".board"), part(figure, ".overview")];
  drawBoard(picture, frame, board, viewport, width);
  picture.setAttribute("aria-label", `${state}. ${frame.caption}`);
  overview.toggleAttribute("hidden", !isPartial);
  overview.innerHTML = isPartial ? drawOverview(frame, board, viewport) : "";
  part(figure, ".state").textContent = state;
  part(figure, ".events").textContent = frame.caption;
}
