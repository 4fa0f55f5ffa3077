// Draws a frame as SVG. Only numbers and fixed words go into the markup.

import { KINDS } from "./story.js";

/** @import { Cell, Frame } from "./story.js" */

/** @typedef {{ top: number, left: number, rows: number, cols: number }} Viewport In cells. A thin rim surrounds it. */

const HEAD = `<path class="head" d="M0 -.4Q.34 -.38 .5 0Q.34 .38 0 .4A.4 .4 0 0 1 0 -.4z"/>
  <circle class="eye" cx=".12" cy="-.16" r=".08"/><circle class="eye" cx=".12" cy=".16" r=".08"/>`;
const TAIL = `<path class="tail" d="M1 -.31Q.1 -.31 -.3 0Q.1 .31 1 .31z"/>`;
export const CROSS = `<circle class="halo" r=".34" stroke-width=".07"/>
  <path class="cross" stroke-width=".1" d="M-.15 -.15L.15 .15M.15 -.15L-.15 .15"/>`;
const LARGEST_CELL = 88;
/** Pixels for the column numbers, and for a cross that overhangs the wall. */
const [ABOVE, OVERHANG] = [20, 6];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * The viewport of at most `cells` a side that is as nearly centred on the head as `reach` allows.
 * @type {(frame: Frame, reach: Viewport, cells: number) => Viewport}
 */
export function viewportAround({ head }, reach, cells) {
  const [rows, cols] = [Math.min(cells, reach.rows), Math.min(cells, reach.cols)];
  // A program's snake can run on past a wall, and the view then follows it.
  /** @type {(centre: number, size: number, first: number, count: number) => number} */
  const start = (centre, size, first, count) =>
    clamp(clamp(centre - Math.floor(size / 2), first, first + count - size), centre + 1 - size, centre);
  return { top: start(head[0], rows, reach.top, reach.rows), left: start(head[1], cols, reach.left, reach.cols), rows, cols };
}

/**
 * Fills `picture`, which is `width` pixels across.
 * @type {(picture: Element, frame: Frame, board: number, viewport: Viewport, width: number) => void}
 */
export function drawBoard(picture, frame, board, viewport, width) {
  const { top, left, rows, cols } = viewport;
  const digits = String(Math.min(board, Math.max(top + rows, left + cols))).length;
  const margin = String(board).length * 7 + 8;
  const rim = clamp(Math.round(width / 28), 6, 11);
  const cell = Math.min((width - margin - 2 * rim - OVERHANG) / Math.max(rows, cols), LARGEST_CELL);
  const x = Math.max(margin, (width - cols * cell) / 2 - rim);
  const height = Math.ceil(ABOVE + rows * cell + 2 * rim + OVERHANG);
  const step = roundStep(Math.max(14, digits * 11 - 4) / cell);
  /** @type {(first: number, count: number, place: (middle: number) => string) => string} */
  const numbers = (first, count, place) => {
    let text = "";
    for (let line = Math.ceil(Math.max(first, 1) / step) * step; line < Math.min(first + count, board + 1); line += step) {
      text += `<text class="number" ${place(rim + (line - first + 0.5) * cell)}>${line}</text>`;
    }
    return text;
  };
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.setAttribute("width", String(width));
  picture.setAttribute("height", String(height));
  picture.innerHTML =
    numbers(left, cols, (middle) => `x="${Math.min(x + middle, width - digits * 3.5)}" y="${ABOVE - 7}" text-anchor="middle"`) +
    numbers(top, rows, (middle) => `x="${x - 7}" y="${ABOVE + middle + 4}" text-anchor="end"`) +
    `<g transform="translate(${x} ${ABOVE})">${drawCells(frame, board, viewport, { cell, rim, smallest: 9 })}</g>`;
}

/**
 * The whole board in 100 units, with the viewport outlined.
 * @type {(frame: Frame, board: number, viewport: Viewport) => string}
 */
export function drawOverview(frame, board, { top, left, rows, cols }) {
  const rim = 3;
  const cell = (100 - 2 * rim) / board;
  const size = Math.max(rows * cell, 12);
  const [x, y] = [left + cols / 2, top + rows / 2].map((middle) => clamp(rim + (middle - 1) * cell - size / 2, 0, 100 - size));
  return drawCells(frame, board, { top: 1, left: 1, rows: board, cols: board }, { cell, rim, smallest: 4 }) +
    `<rect class="viewport" x="${x}" y="${y}" width="${size}" height="${size}"/>`;
}

/** @type {(cells: number) => number} */
function roundStep(cells) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(cells)));
  return power * ([1, 2, 5].find((digit) => digit * power >= cells) ?? 10);
}

/**
 * No mark is drawn smaller than `smallest`.
 * @type {(frame: Frame, board: number, viewport: Viewport, sizes: { cell: number, rim: number, smallest: number }) => string}
 */
function drawCells(frame, board, { top, left, rows, cols }, { cell, rim, smallest }) {
  const mark = Math.max(cell, smallest);
  const [width, height] = [cols * cell + 2 * rim, rows * cell + 2 * rim];
  // Far-off points are moved to just outside the picture, since browsers draw huge coordinates badly.
  /** @type {(line: number, first: number, size: number) => number} */
  const pixel = (line, first, size) => Math.round(clamp(rim + (line - first + 0.5) * cell, -2 * mark, size + 2 * mark) * 10) / 10;
  /** @type {(cell: Cell) => [x: number, y: number]} */
  const spot = ([row, col]) => [pixel(col, left, width), pixel(row, top, height)];
  /** @type {(name: string, cells: Cell[], thickness: number) => string} */
  const line = (name, cells, thickness) => `<path class="${name}" stroke-width="${thickness}" d="M${cells.map(spot).join("L")}"/>`;
  /** @type {(where: number[], angle: number, size: number, shape: string) => string} */
  const placed = (where, angle, size, shape) => `<g transform="translate(${where}) rotate(${angle}) scale(${size})">${shape}</g>`;
  /** @type {(kind: string, radius: number) => string} */
  const dots = (kind, radius) => {
    const r = radius * mark;
    const shown = frame.things.filter(([thing, row, col]) =>
      KINDS[thing] === kind && row >= top - 1 && row <= top + rows && col >= left - 1 && col <= left + cols);
    const circles = shown.map(([, row, col]) => `M${spot([row, col])}m${-r} 0a${r} ${r} 0 1 0 0 -.01z`);
    return `<path class="${kind}" d="${circles.join("")}"/>`;
  };
  /** @type {(fatal: Cell) => string} */
  const cross = (fatal) => {
    const [x, y] = spot(fatal);
    const isOnRim = x < rim || x > width - rim || y < rim || y > height - rim;
    const where = [clamp(x, rim / 2, width - rim / 2), clamp(y, rim / 2, height - rim / 2)];
    return placed(where, 0, Math.max(isOnRim ? Math.min(cell, rim * 3) : cell, smallest * 2.2), CROSS);
  };

  const [[x, y], [right, bottom]] = [spot([0.5, 0.5]), spot([board + 0.5, board + 0.5])];
  const grid = Array.from({ length: cell >= 6 ? Math.max(rows, cols) + 1 : 0 }, (_, index) => rim + index * cell)
    .map((offset) => (y + 1 < offset && offset < bottom - 1 ? `M${x} ${offset}H${right}` : "") +
      (x + 1 < offset && offset < right - 1 ? `M${offset} ${y}V${bottom}` : ""));

  const [[tailRow, tailCol], [nextRow, nextCol], ...rest] = frame.body;
  const [down, across] = [Math.sign(nextRow - tailRow), Math.sign(nextCol - tailCol)];
  const body = frame.length === 1 ? "" :
    placed(spot([tailRow, tailCol]), Math.atan2(down, across) * 180 / Math.PI, cell, TAIL) +
    line("body", [[tailRow + down, tailCol + across], [nextRow, nextCol], ...rest], Math.max(cell * 0.62, 3));

  return `<svg width="${width}" height="${height}"><rect class="wall" width="${width}" height="${height}" rx="${rim / 2}"/>` +
    `<path class="floor" d="M${x} ${y}H${right}V${bottom}H${x}z"/><path class="grid" d="${grid.join("")}"/>` +
    line("trail", frame.trail, clamp(cell * 0.08, 1, 4)) + dots("apple", 0.3) + dots("leftover", 0.25) +
    body + dots("unmarked", 0.15) + "</svg>" +
    placed(spot(frame.head), frame.heading * 90, Math.max(cell, smallest * 1.6), HEAD) +
    (frame.fatal ? cross(frame.fatal) : "");
}
