// Makes a report's markup interactive: its player, and the button that copies its game.

import { part } from "./parts.js";
import { mountPlayer } from "./player.js";

/** @import { Player, PlayerOptions } from "./player.js" */

const COPIED_MILLISECONDS = 2500;

/**
 * `element` is the report, or contains the report. A report with no game has nothing to mount.
 * @type {(element: Element, options?: PlayerOptions) => Player}
 */
export function mountReport(element, options) {
  if (!element.querySelector(".game")) return { opening: 0, goTo() {}, destroy() {} };
  const player = mountPlayer(element, options);
  const button = part(element, ".copy");
  const { copy = "", copied = "", selected = "" } = button.dataset;
  let timer = 0;
  button.hidden = false;
  button.onclick = async () => {
    button.textContent = await copyText(part(element, ".game")) ? copied : selected;
    clearTimeout(timer);
    timer = setTimeout(() => { button.textContent = copy; }, COPIED_MILLISECONDS);
  };
  return {
    ...player,
    destroy() {
      button.onclick = null;
      player.destroy();
    },
  };
}

/**
 * Where the clipboard is closed to scripts, as on a plain HTTP host, the text is left selected.
 * @type {(element: Element) => Promise<boolean>}
 */
async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return false;
  }
}
