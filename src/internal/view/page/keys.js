// Decides whether a key is meant for a player.

/** Keys are named by their place on the keyboard, so that they also work in Korean input mode. */
const ACTIONS = new Map(Object.entries({
  Space: "play", ArrowLeft: "back", ArrowRight: "forward", KeyP: "previous", KeyN: "next",
  KeyS: "start", Home: "start", KeyE: "end", End: "end", KeyD: "divergence", KeyG: "type",
  ArrowUp: "faster", Equal: "faster", ArrowDown: "slower", Minus: "slower",
}));
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "Home", "End"];
const CONTROLS = "a, button, input, select, textarea, summary, dialog, [contenteditable], [tabindex='0']:not([role=tabpanel])";

/** @type {(event: KeyboardEvent, player: Element) => string | undefined} */
export function actionOf(event, player) {
  const { target, code } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return undefined;
  const isOurs = player.contains(target) ? !isNeededBy(target, code) : !target.closest(CONTROLS) && hasThePage(player, code);
  return isOurs ? ACTIONS.get(code) : undefined;
}

/** @type {(control: Element, code: string) => boolean} */
const isNeededBy = (control, code) =>
  control.matches(".second") ||
  (control.matches("select") && ["Space", ...SCROLLING_KEYS].includes(code)) ||
  (control.matches("button, summary, .whole") && code === "Space");

/**
 * If a page has only one player, the player takes keys without focus while it is in view, except keys that scroll the page or a panel.
 * @type {(player: Element, code: string) => boolean}
 */
function hasThePage(player, code) {
  const shown = [...document.querySelectorAll(".player")].filter((other) => other.clientWidth > 0);
  const { top, bottom } = player.getBoundingClientRect();
  const scrolls = SCROLLING_KEYS.includes(code) && (document.documentElement.scrollHeight > innerHeight || !!player.closest("[role=tabpanel]"));
  return shown.length === 1 && shown[0] === player && top < innerHeight && bottom > 0 && !scrolls;
}
