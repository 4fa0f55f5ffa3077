// A link holds a game and a second, as in `#game=2+0+1+1+D&t=2`, and never a program.

import { notify } from "./status.js";
import * as words from "./words.js";

/** @param {string} game @param {number | string | undefined} second */
export async function copyLink(game, second) {
  const link = new URL(location.href);
  link.hash = String(new URLSearchParams({ game: game.trim().replace(/\s+/g, " "), t: String(second ?? 0) }));
  try {
    await navigator.clipboard.writeText(link.href);
    notify(words.copied);
  } catch {
    history.replaceState(null, "", link);
    notify(words.inAddressBar);
  }
}

/** The game and second in the URL. The second stays as text: the player parses it, and reports a bad value. */
export function linked() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const game = parts.get("game");
  return game === null ? undefined : { game, second: parts.get("t") ?? undefined };
}
