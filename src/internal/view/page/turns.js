// The game's turns, each a button that goes to its second.

import { clamp } from "./board.js";
import { countWhile } from "./story.js";

/** @import { Data } from "./story.js" */

/** Enough for any contest game. A longer list is shown a stretch at a time. */
const TURNS_IN_LIST = 120;

/**
 * Returns a function that updates the list for a given second.
 * @type {(list: HTMLElement, data: Data, last: number, goTo: (second: number) => void) => (second: number) => void}
 */
export function turnList(list, { turns, stories: [right] }, last, goTo) {
  const madeAtLast = countWhile(turns, (turn) => parseInt(turn) < right.end);
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  let [first, marked, width] = [-1, -1, -1];

  /** @type {(start: number) => void} */
  function listFrom(start) {
    const focused = buttons.find((button) => button === document.activeElement)?.textContent;
    first = start;
    list.replaceChildren();
    buttons = turns.slice(first, first + TURNS_IN_LIST).map((turn, offset) => {
      const button = list.appendChild(document.createElement("li")).appendChild(document.createElement("button"));
      button.type = "button";
      button.textContent = turn;
      button.disabled = parseInt(turn) > last;
      button.classList.toggle("unmade", first + offset >= madeAtLast);
      button.onclick = () => goTo(parseInt(turn));
      return button;
    });
    if (focused) (buttons.find((button) => button.textContent === focused) ?? buttons[0]).focus({ preventScroll: true });
  }

  return (second) => {
    const made = Math.min(countWhile(turns, (turn) => parseInt(turn) <= second), madeAtLast);
    if (made === marked && list.clientWidth === width) return;
    [marked, width] = [made, list.clientWidth];
    const stride = TURNS_IN_LIST / 3;
    const start = clamp((Math.floor(made / stride) - 1) * stride, 0, turns.length - TURNS_IN_LIST);
    if (start !== first) listFrom(start);
    buttons.forEach((button, offset) => {
      button.classList.toggle("made", first + offset < made);
      if (first + offset === made && made < madeAtLast) button.setAttribute("aria-current", "step");
      else button.removeAttribute("aria-current");
    });
    // Scroll only the list: `scrollIntoView` would move the page too.
    const next = buttons[made - first] ?? buttons.at(-1);
    if (next) list.scrollTop = clamp(list.scrollTop, next.offsetTop + next.offsetHeight + 4 - list.clientHeight, next.offsetTop - 4);
  };
}
