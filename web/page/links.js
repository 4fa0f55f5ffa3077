// A link holds a game and a second, as in `#game=2+0+1+1+D&t=2`, and never a program.

import { byId } from "./dom.js";
import { say } from "./locale.js";
import { notify } from "./notice.js";
import * as words from "./words.js";

const COPIED_MILLISECONDS = 2500;

/** A game on one line. @param {string} game */
export const flattened = (game) => game.trim().replace(/\s+/g, " ");

/** Makes a button copy a link, and say so for a moment. @param {string} id @param {() => { game: string, second?: number | string }} target */
export function copiesLink(id, target) {
  let timer = 0;
  byId(id).addEventListener("click", async () => {
    const { game, second = 0 } = target();
    const link = new URL(location.href);
    link.hash = String(new URLSearchParams({ game: flattened(game), t: String(second) }));
    try {
      await navigator.clipboard.writeText(link.href);
    } catch {
      return notify(words.copyByHand(link.href));
    }
    byId(id).classList.add("copied");
    say(byId("announcement"), words.copied);
    clearTimeout(timer);
    timer = setTimeout(() => byId(id).classList.remove("copied"), COPIED_MILLISECONDS);
  });
}

/** The game and second in the URL. A second that is no number stays as text, and the player reports it. */
export function linked() {
  // A chat or a blog may take the punctuation or the word after a link as part of the link.
  const parts = new URLSearchParams(location.hash.slice(1));
  const [game, asked] = [parts.get("game")?.replace(/[^\p{L}\p{N}]+$/u, ""), parts.get("t") ?? undefined];
  const digits = /^\s*\d+/.exec(asked?.normalize("NFKC") ?? "");
  return game === undefined ? undefined : { game, second: digits ? Number(digits[0]) : asked };
}

/** Takes the link out of the address, or a reload would bring its game back. */
export function leaveLink() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
