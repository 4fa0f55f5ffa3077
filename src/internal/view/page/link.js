// Keeps the `#t=` in a page's URL in step with the page's only player.

/** @import { Player, PlayerOptions } from "./player.js" */

/** Browsers limit how often the address may change. */
const LINK_MILLISECONDS = 120;

/** @type {number | undefined} */
let unwritten;
let isResting = false;

/** @type {(second: number) => void} */
function writeLink(second) {
  unwritten = isResting ? second : undefined;
  if (isResting) return;
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (unwritten !== undefined) writeLink(unwritten);
  }, LINK_MILLISECONDS);
  try {
    history.replaceState(null, "", `#t=${second}`);
  } catch {
    // A sandboxed preview has no address to change.
  }
}

const linkedSecond = () => new URLSearchParams(location.hash.slice(1)).get("t") ?? undefined;

/** @type {(mount: (element: Element, options: PlayerOptions) => Player) => void} */
export function mountWithLink(mount) {
  const player = mount(document.body, { second: linkedSecond(), onSecond: writeLink });
  addEventListener("hashchange", () => {
    const second = linkedSecond();
    unwritten = undefined;
    if (second !== undefined) player.goTo(second);
  });
}
