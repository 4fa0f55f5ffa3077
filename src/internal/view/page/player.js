// The clock and its controls.

import { CROSS, clamp, drawBoard, drawOverview, viewportAround } from "./board.js";
import { countWhile, frameAt } from "./story.js";

/** @import { Heading, Story } from "./story.js" */

/**
 * @typedef {object} Data
 * @property {number} board
 * @property {number} opening
 * @property {number | null} parting
 * @property {string[]} turns
 * @property {Story[]} stories
 * @property {{ clock: string, play: string, pause: string, headings: Record<Heading, string> }} words
 */

const CELLS_IN_VIEW = 22;
const TURNS_IN_VIEW = 12;
/** A hidden page has no width. */
const SMALLEST_PICTURE = 100;

/** @type {(id: string) => HTMLInputElement} */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @type {(template: string, ...values: unknown[]) => string} */
const fill = (template, ...values) => template.replace(/\{(\d)\}/g, (_, index) => String(values[index]));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const last = Math.max(...data.stories.map((story) => story.end));
const events = data.stories.flatMap((story) => story.events.map(([second]) => second));
events.push(0, data.parting ?? 0);
events.sort((one, other) => one - other);
const speeds = [1, 2, 4, 8, 15, 30, 120, 1e3, 1e5, 1e8, 1e11].filter((speed) => speed <= Math.max(30, last));

let now = 0;
/** The animation frame that is asked for, while playing. */
let playing = 0;

const figures = data.stories.map((story) => {
  const figure = document.createElement("figure");
  figure.innerHTML = `<h2></h2><svg role="img"></svg>
    <figcaption><svg class="overview" viewBox="0 0 100 100" aria-hidden="true"></svg><div><span></span><b></b></div></figcaption>`;
  byId("boards").append(figure);
  const [title, picture, overview, state, caption] = figure.querySelectorAll("h2, svg, span, b");
  title.textContent = story.label;
  return { story, picture, overview, state, caption };
});

function draw() {
  for (const { story, picture, overview, state, caption } of figures) {
    const frame = frameAt(story, now);
    const size = Math.max(picture.clientWidth, SMALLEST_PICTURE);
    const viewport = viewportAround(frame, data.board, byId("whole").checked ? Infinity : CELLS_IN_VIEW);
    const isPartial = viewport.side < data.board + 2;
    picture.setAttribute("height", String(size + 11 - String(data.board).length * 7));
    picture.innerHTML = drawBoard(frame, data.board, viewport, size);
    overview.toggleAttribute("hidden", !isPartial);
    overview.innerHTML = isPartial ? drawOverview(frame, data.board, viewport) : "";
    state.textContent = fill(story.state, `(${frame.head})`, data.words.headings[frame.heading], frame.length);
    caption.textContent = frame.caption;
    picture.setAttribute("aria-label", `${state.textContent}. ${frame.caption}`);
  }
  byId("clock").textContent = fill(data.words.clock, now, last);
  byId("scrubber").value = String(now);
  byId("play").textContent = playing ? data.words.pause : data.words.play;
  drawTurns();
}

function drawTurns() {
  const next = countWhile(data.turns, (turn) => parseInt(turn) <= now);
  const first = clamp(next - 3, 0, data.turns.length - TURNS_IN_VIEW);
  byId("turns").replaceChildren(...data.turns.slice(first, first + TURNS_IN_VIEW).map((turn, offset) => {
    const item = document.createElement("li");
    item.textContent = turn;
    item.classList.toggle("made", first + offset < next);
    if (first + offset === next) item.setAttribute("aria-current", "step");
    return item;
  }));
}

function drawMarks() {
  // Marks that fall on the same spot are drawn once.
  /** @type {(second: number, shape: string) => string} */
  const mark = (second, shape) => `<svg x="${(100 * second / last).toFixed(1)}%" y="8" overflow="visible">${shape}</svg>`;
  const [meal, turn] = [`<circle class="apple" r="4"/>`, `<path class="corner" d="M-1 -6h2v12h-2z"/>`];
  const marks = data.stories[0].events.slice(0, -1).map(([second, , ate]) => mark(second, ate ? meal : turn));
  marks.push(...data.stories.map((story) => mark(story.end, `<g transform="scale(20)">${CROSS}</g>`)));
  if (data.parting !== null) marks.push(mark(data.parting, `<path class="parting" d="M-6 -16h12L0 -7z"/>`));
  byId("marks").innerHTML = [...new Set(marks)].join("");
}

/** @type {(second: number) => void} */
function goTo(second) {
  cancelAnimationFrame(playing);
  playing = 0;
  now = clamp(second, 0, last);
  draw();
  try {
    history.replaceState(null, "", `#t=${now}`);
  } catch {
    // Some browsers limit how often the address may change. The link is only a convenience.
  }
}

function togglePlay() {
  if (playing) return goTo(now);
  if (now === last) now = 0;
  let [then, owed] = [performance.now(), 0];
  /** @type {FrameRequestCallback} */
  const tick = (time) => {
    owed += clamp(time - then, 0, 250) / 1000 * speeds[Number(byId("speed").value)];
    then = time;
    const seconds = Math.floor(owed);
    owed -= seconds;
    if (now + seconds >= last) return goTo(last);
    now += seconds;
    playing = requestAnimationFrame(tick);
    if (seconds) draw();
  };
  playing = requestAnimationFrame(tick);
  draw();
}

/** @type {(change: number) => void} */
function changeSpeed(change) {
  byId("speed").value = String(clamp(Number(byId("speed").value) + change, 0, speeds.length - 1));
}

function followLink() {
  const linked = /^#t=(\d+)$/.exec(location.hash);
  goTo(linked ? Number(linked[1]) : data.opening);
}

/** @type {[button: string | null, keys: string[], action: () => void][]} */
const controls = [
  ["play", ["Space"], togglePlay],
  ["back", ["ArrowLeft"], () => goTo(now - 1)],
  ["forward", ["ArrowRight"], () => goTo(now + 1)],
  ["previous", ["KeyP"], () => goTo(events[countWhile(events, (second) => second < now) - 1] ?? 0)],
  ["next", ["KeyN"], () => goTo(events[countWhile(events, (second) => second <= now)] ?? last)],
  ["start", ["Home", "KeyS"], () => goTo(0)],
  ["end", ["End", "KeyE"], () => goTo(last)],
  ["parting", ["KeyD"], () => goTo(data.parting ?? now)],
  [null, ["ArrowUp", "Equal"], () => changeSpeed(1)],
  [null, ["ArrowDown", "Minus"], () => changeSpeed(-1)],
];
for (const [button, , action] of controls) {
  if (button) byId(button).addEventListener("click", action);
}
addEventListener("keydown", (event) => {
  const control = controls.find(([, keys]) => keys.includes(event.code));
  const ticksTheBox = event.code === "Space" && event.target === byId("whole");
  if (!control || ticksTheBox || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  control[2]();
});
addEventListener("hashchange", followLink);
addEventListener("resize", draw);
byId("scrubber").addEventListener("input", () => goTo(Number(byId("scrubber").value)));
byId("whole").addEventListener("change", draw);

byId("scrubber").max = String(last);
byId("speed").append(...speeds.map((speed, index) => new Option(`${speed}×`, String(index), false, speed === 4)));
byId("parting").hidden = data.parting === null;
byId("zoom").hidden = data.board + 2 <= CELLS_IN_VIEW;
drawMarks();
followLink();
