// Shows HTML from the core that contains a player. The player keeps its second when the language changes.

import { markCarets } from "./carets.js";
import { inLocale } from "./locale.js";

/** @import { Words } from "../judge/worker.js" */
/** @import { Player, mountPlayer } from "../../src/internal/view/page/player.js" */

export class Replay {
  /** @type {number | string | undefined} */
  second;
  /** @type {Player | undefined} */
  #mounted;

  /** @param {HTMLElement} place @param {typeof mountPlayer} mount */
  constructor(place, mount) {
    this.place = place;
    this.mount = mount;
  }

  /** @param {Words | null} html @param {number | string} [second] */
  show(html, second) {
    this.second = second;
    inLocale(this.place, (locale) => {
      this.#mounted?.destroy();
      this.place.innerHTML = html?.[locale] ?? "";
      const root = /** @type {HTMLElement | null} */ (this.place.firstElementChild);
      // Any other report may quote the program's output, whose carets must stay.
      if (root?.dataset.verdict === "CE") markCarets(root);
      this.#mounted = root ? this.mount(root, { second: this.second, onSecond: (now) => (this.second = now) }) : undefined;
      this.second = this.#mounted?.opening;
    });
  }
}
