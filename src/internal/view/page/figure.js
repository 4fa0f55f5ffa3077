// One snake's board, with its overview and captions.

import { drawBoard, drawOverview, viewportAround } from "./board.js";
import { fill, part } from "./parts.js";
import { frameAt } from "./story.js";

/** @import { Data, Story } from "./story.js" */

export const CELLS_IN_VIEW = 20;
/** A hidden page has no width. */
const SMALLEST_PICTURE = 100;

/** @type {(figure: Element, story: Story, data: Data, second: number, showsAll: boolean) => void} */
export function drawFigure(figure, story, { board, reach, words }, second, showsAll) {
  const frame = frameAt(story, second);
  const isPartial = !showsAll && board > CELLS_IN_VIEW;
  const viewport = viewportAround(frame, reach, isPartial ? CELLS_IN_VIEW : Infinity);
  const state = fill(story.state, `(${frame.head})`, words.headings[frame.heading], frame.length);
  const [picture, overview] = [part(figure, ".board"), part(figure, ".overview")];
  drawBoard(picture, frame, board, viewport, Math.max(figure.clientWidth, SMALLEST_PICTURE));
  picture.setAttribute("aria-label", `${state}. ${frame.caption}`);
  overview.toggleAttribute("hidden", !isPartial);
  overview.innerHTML = isPartial ? drawOverview(frame, board, viewport) : "";
  part(figure, ".state").textContent = state;
  part(figure, ".events").textContent = frame.caption;
}
