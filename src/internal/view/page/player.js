// Makes a player's markup interactive: the clock and its controls.

import { drawActivity } from "./activity.js";
import { clamp } from "./board.js";
import { CELLS_IN_VIEW, drawFigure } from "./figure.js";
import { actionOf } from "./keys.js";
import { drawMarks } from "./marks.js";
import { fill, part } from "./parts.js";
import { countWhile } from "./story.js";
import { turnList } from "./turns.js";

/** @import { Data } from "./story.js" */

/**
 * A second may be given as a person wrote it, such as "12s". A second outside the game gets a notice.
 * @typedef {object} PlayerOptions
 * @property {number | string} [second] Where to open, in place of the second that baem chose.
 * @property {(second: number) => void} [onSecond] Called when the second changes, in playback too.
 *
 * @typedef {object} Player
 * @property {number} opening
 * @property {(second: number | string) => void} goTo
 * @property {() => void} destroy
 */

const SPEEDS = [1, 2, 4, 8, 15, 30, 120, 1e3, 1e5, 1e8, 1e11];
const USUAL_SPEED = 4;

/**
 * `element` is the player, or contains the player.
 * @type {(element: Element, options?: PlayerOptions) => Player}
 */
export function mountPlayer(element, { second: opening, onSecond } = {}) {
  const player = part(element, ".player");
  const [scrubber, typed, speed, whole, play, notice, boards] =
    [".scrubber", ".second", ".speed", ".whole", ".play", ".notice", ".boards"].map((selector) => part(player, selector));
  /** @type {Data} */
  const data = JSON.parse(part(player, "script").textContent ?? "");
  const last = Math.max(...data.stories.map((story) => story.end));
  const events = [0, data.divergence ?? 0, ...data.stories.flatMap((story) => story.events.map(([second]) => second))];
  events.sort((one, other) => one - other);
  const speeds = SPEEDS.filter((speed) => speed <= Math.max(30, last));
  const markTurns = turnList(part(player, ".turns"), data, last, goTo);

  let now = data.opening;
  /** The id of the requested animation frame, or 0 while paused. */
  let playing = 0;

  function draw() {
    data.stories.forEach((story, index) => drawFigure(boards.children[index], story, data, now, whole.checked));
    typed.value = scrubber.value = String(now);
    scrubber.style.setProperty("--done", `${100 * now / last}%`);
    player.classList.toggle("playing", playing !== 0);
    play.title = playing ? data.words.pause : data.words.play;
    play.setAttribute("aria-label", play.title);
    markTurns(now);
    if (data.activity) drawActivity(player, data.activity, now);
  }

  /** @type {(second: number) => void} */
  function show(second) {
    const isNew = second !== now;
    now = second;
    draw();
    if (isNew) onSecond?.(now);
  }

  /**
   * The game's second nearest to `asked`. Shows a notice if `asked` is not a second of the game.
   * @type {(asked: number | string) => number}
   */
  function nearest(asked) {
    const digits = /^(\d+)\s*(s|초)?$/i.exec(String(asked).normalize("NFKC").trim())?.[1];
    const isInGame = digits !== undefined && Number(digits) <= last;
    notice.textContent = isInGame ? "" : fill(data.words.noSuchSecond, String(asked).slice(0, 20));
    return digits === undefined ? now : Math.min(Number(digits), last);
  }

  /** @type {(second: number | string) => void} */
  function goTo(second) {
    cancelAnimationFrame(playing);
    playing = 0;
    show(nearest(second));
  }

  function togglePlay() {
    if (playing) return goTo(now);
    let [then, owed] = [performance.now(), 0];
    /** @type {FrameRequestCallback} */
    const tick = (time) => {
      owed += clamp(time - then, 0, 250) / 1000 * speeds[Number(speed.value)];
      then = time;
      const seconds = Math.floor(owed);
      owed -= seconds;
      if (now + seconds >= last) return goTo(last);
      playing = requestAnimationFrame(tick);
      if (seconds) show(now + seconds);
    };
    playing = requestAnimationFrame(tick);
    show(nearest(now === last ? 0 : now));
  }

  /** @type {(change: number) => void} */
  function changeSpeed(change) {
    speed.value = String(clamp(Number(speed.value) + change, 0, speeds.length - 1));
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    play: togglePlay,
    back: () => goTo(Math.max(now - 1, 0)),
    forward: () => goTo(Math.min(now + 1, last)),
    previous: () => goTo(events[countWhile(events, (second) => second < now) - 1] ?? 0),
    next: () => goTo(events[countWhile(events, (second) => second <= now)] ?? last),
    start: () => goTo(0),
    end: () => goTo(last),
    divergence: () => goTo(data.divergence ?? now),
    type: () => typed.focus(),
    faster: () => changeSpeed(1),
    slower: () => changeSpeed(-1),
  };

  const mounted = new AbortController();
  const { signal } = mounted;
  for (const button of player.querySelectorAll("[data-action]")) {
    button.addEventListener("click", actions[button.getAttribute("data-action") ?? ""], { signal });
  }
  document.addEventListener("keydown", (event) => {
    const action = actionOf(event, player);
    if (!action) return;
    event.preventDefault();
    actions[action]();
  }, { signal });
  scrubber.addEventListener("input", () => goTo(Number(scrubber.value)), { signal });
  whole.addEventListener("change", draw, { signal });
  typed.addEventListener("focus", () => {
    // Playback would overwrite what is typed.
    if (playing) goTo(now);
    typed.select();
  }, { signal });
  typed.addEventListener("change", () => goTo(typed.value.trim() || now), { signal });
  typed.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    if (event.key === "Escape") typed.value = String(now);
    // Leaving the box submits the typed second, and gives the keys back to the player.
    player.focus({ preventScroll: true });
  }, { signal });

  // A phone's keyboard changes the boards' size while a second is being typed.
  let redraw = 0;
  const resizes = new ResizeObserver(() => {
    cancelAnimationFrame(redraw);
    if (document.activeElement !== typed) redraw = requestAnimationFrame(draw);
  });
  resizes.observe(boards.children[0]);

  speed.replaceChildren(...speeds.map((speed, index) => new Option(`${speed}×`, String(index), false, speed === USUAL_SPEED)));
  typed.style.setProperty("--digits", String(String(last).length));
  part(player, ".zoom").hidden = data.board <= CELLS_IN_VIEW;
  part(player, ".marks").innerHTML = drawMarks(data, last);
  player.classList.add("live");
  // Beside the boards, the legend pushes nothing out of view.
  if (part(player, ".guide").offsetLeft > boards.offsetLeft) part(player, ".legend").toggleAttribute("open", true);
  now = nearest(opening ?? now);
  draw();

  return {
    opening: now,
    goTo,
    destroy() {
      cancelAnimationFrame(playing);
      cancelAnimationFrame(redraw);
      resizes.disconnect();
      mounted.abort();
      part(player, ".turns").replaceChildren();
    },
  };
}
