// Draws a frame as SVG. Only numbers and fixed words go into the markup.

/** @import { Cell, Frame, Kind } from "./story.js" */

/** @typedef {{ top: number, left: number, side: number }} Viewport In cells, walls included. */

const ANGLES = { right: 0, down: 90, left: 180, up: 270 };
const HEAD = `<path class="head" d="M0 -.4Q.34 -.38 .5 0Q.34 .38 0 .4A.4 .4 0 0 1 0 -.4z"/>
  <circle class="eye" cx=".12" cy="-.16" r=".08"/><circle class="eye" cx=".12" cy=".16" r=".08"/>`;
const TAIL = `<path class="tail" d="M1 -.31Q.1 -.31 -.3 0Q.1 .31 1 .31z"/>`;
export const CROSS = `<circle class="halo" r=".34" stroke-width=".07"/>
  <path class="cross" stroke-width=".1" d="M-.15 -.15L.15 .15M.15 -.15L-.15 .15"/>`;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * At most `cells` a side, as nearly centred on the head as the board allows.
 * @type {(frame: Frame, board: number, cells: number) => Viewport}
 */
export function viewportAround(frame, board, cells) {
  const side = Math.min(cells, board + 2);
  const [top, left] = (frame.fatal ?? frame.head).map((centre) =>
    // A mistaken snake can die beyond a wall.
    clamp(clamp(centre - Math.floor(side / 2), 0, board + 2 - side), centre + 1 - side, centre));
  return { top, left, side };
}

/**
 * The inside of a square picture, `size` pixels across.
 * @type {(frame: Frame, board: number, viewport: Viewport, size: number) => string}
 */
export function drawBoard(frame, board, viewport, size) {
  const { top, left, side } = viewport;
  const digits = String(Math.min(board, Math.max(top, left) + side)).length;
  const margin = String(board).length * 7 + 6;
  const cell = (size - margin) / side;
  const step = roundStep(Math.max(14, digits * 7 + 4) / cell);
  /** @type {(first: number, place: (middle: number) => string) => string} */
  const numbers = (first, place) => {
    let text = "";
    for (let line = Math.ceil(Math.max(first, 1) / step) * step; line < Math.min(first + side, board + 1); line += step) {
      text += `<text class="number" ${place((line - first + 0.5) * cell)}>${line}</text>`;
    }
    return text;
  };
  const inner = size - margin;
  return numbers(left, (x) => `x="${Math.min(margin + x, size - digits * 3.5)}" y="12" text-anchor="middle"`) +
    numbers(top, (y) => `x="${margin - 4}" y="${y + 21}" text-anchor="end"`) +
    `<svg x="${margin}" y="17" width="${inner}" height="${inner}">${drawCells(frame, board, viewport, cell, 9)}</svg>`;
}

/**
 * The whole board in 100 units, with the viewport outlined.
 * @type {(frame: Frame, board: number, viewport: Viewport) => string}
 */
export function drawOverview(frame, board, { top, left, side }) {
  const cell = 100 / (board + 2);
  const size = Math.max(side * cell, 12);
  const [x, y] = [left, top].map((first) => clamp((first + side / 2) * cell - size / 2, 0, 100 - size));
  return drawCells(frame, board, { top: 0, left: 0, side: board + 2 }, cell, 4) +
    `<rect class="viewport" x="${x}" y="${y}" width="${size}" height="${size}"/>`;
}

/** @type {(cells: number) => number} */
function roundStep(cells) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(cells)));
  return power * ([1, 2, 5].find((digit) => digit * power >= cells) ?? 10);
}

/**
 * `cell` is the size of a cell; no mark is drawn smaller than `smallest`.
 * @type {(frame: Frame, board: number, viewport: Viewport, cell: number, smallest: number) => string}
 */
function drawCells(frame, board, { top, left, side }, cell, smallest) {
  const mark = Math.max(cell, smallest);
  // What is far outside is pulled in to just outside, since browsers draw huge coordinates badly.
  /** @type {(line: number, first: number) => number} */
  const pixel = (line, first) => Math.round(clamp(line - first + 0.5, -2, side + 2) * cell * 10) / 10;
  /** @type {(cell: Cell) => string} */
  const at = ([row, col]) => `${pixel(col, left)} ${pixel(row, top)}`;
  /** @type {(name: string, cells: Cell[], width: number) => string} */
  const line = (name, cells, width) => `<path class="${name}" stroke-width="${width}" d="M${cells.map(at).join("L")}"/>`;
  /** @type {(cell: Cell, angle: number, size: number, shape: string) => string} */
  const placed = (where, angle, size, shape) => `<g transform="translate(${at(where)}) rotate(${angle}) scale(${size})">${shape}</g>`;
  /** @type {(kind: Kind, radius: number) => string} */
  const dots = (kind, radius) => {
    const r = radius * mark;
    const shown = frame.things.filter(([thing, row, col]) =>
      thing === kind && row >= top && row < top + side && col >= left && col < left + side);
    const circles = shown.map(([, row, col]) => `M${at([row, col])}m${-r} 0a${r} ${r} 0 1 0 0 -.01z`);
    return `<path class="${kind}" d="${circles.join("")}"/>`;
  };

  const size = side * cell;
  const [x, y, right, bottom] = [pixel(0.5, left), pixel(0.5, top), pixel(board + 0.5, left), pixel(board + 0.5, top)];
  const grid = Array.from({ length: cell >= 6 ? side : 0 }, (_, index) => index * cell)
    .map((offset) => (y < offset && offset < bottom - 1 ? `M${x} ${offset}H${right}` : "") +
      (x < offset && offset < right - 1 ? `M${offset} ${y}V${bottom}` : ""));

  const [[tailRow, tailCol], [nextRow, nextCol], ...rest] = frame.body;
  const [down, across] = [Math.sign(nextRow - tailRow), Math.sign(nextCol - tailCol)];
  const body = frame.length === 1 ? "" :
    placed([tailRow, tailCol], Math.atan2(down, across) * 180 / Math.PI, cell, TAIL) +
    line("body", [[tailRow + down, tailCol + across], [nextRow, nextCol], ...rest], Math.max(cell * 0.62, 3));

  return `<rect class="wall" width="${size}" height="${size}" rx="4"/>` +
    `<path class="floor" d="M${x} ${y}H${right}V${bottom}H${x}z"/><path class="grid" d="${grid.join("")}"/>` +
    line("trail", frame.trail, Math.max(cell * 0.08, 1)) + dots("apple", 0.3) + dots("leftover", 0.25) +
    body + dots("unmarked", 0.15) + placed(frame.head, ANGLES[frame.heading], Math.max(cell, smallest * 1.6), HEAD) +
    (frame.fatal ? placed(frame.fatal, 0, Math.max(cell, smallest * 2.2), CROSS) : "");
}
