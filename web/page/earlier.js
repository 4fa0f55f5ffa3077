// Keeps what the page has replaced in a box, and offers it back in a bar, even after a reload.

import { byId } from "./dom.js";
import { say } from "./locale.js";
import { keep, recallJson } from "./saved.js";
import * as words from "./words.js";

/**
 * @typedef {{ text: string, fileName?: string, language?: string }} Content What a box holds.
 * @typedef {Content & { why: string }} Version `why` is "edited" if the user has typed since this version was replaced.
 *
 * @typedef {object} Box
 * @property {() => Content} read
 * @property {(content: Content) => void} write
 * @property {(one: string, other: string) => boolean} isSame
 * @property {Record<string, import("../judge/worker.js").Words>} reasons The words for each `why`.
 */

const MAX_VERSIONS = 10;

export class Earlier {
  /** The latest is last. @type {Version[]} */
  #versions = [];
  #key;
  #bar;
  #box;

  /** @param {"earlierPrograms" | "earlierGames"} key @param {string} barId @param {Box} box */
  constructor(key, barId, box) {
    this.#key = key;
    this.#bar = byId(barId);
    this.#box = box;
    this.#bar.querySelector(".undo")?.addEventListener("click", () => this.undo());
    this.#bar.querySelector(".forget")?.addEventListener("click", () => this.#store(this.#versions.slice(0, -1).map(asEdited)));
    addEventListener("storage", (event) => event.key === `baem.${key}` && this.#load());
    this.#load();
  }

  /** Keeps what the box held before. Call this after the box has changed. @param {Content} before @param {string} why */
  add(before, why) {
    const { read, isSame } = this.#box;
    if (!before.text.trim() || isSame(before.text, read().text)) return this.refresh();
    const others = this.#versions.filter(({ text }) => !isSame(text, before.text));
    this.#store([...others, { ...before, why }].slice(-MAX_VERSIONS));
  }

  /** Call this when the user types in the box. */
  edited() {
    if (this.#versions.some(({ why }) => why !== "edited")) this.#store(this.#versions.map(asEdited));
    else this.refresh();
  }

  /** Brings the latest version back. If the user has typed since, the typing takes that version's place. */
  undo() {
    const [latest, before] = [this.#versions.at(-1), this.#box.read()];
    if (!latest) return;
    this.#box.write(latest);
    const others = this.#versions.filter((version) => version !== latest);
    const hasTyping = latest.why === "edited" && before.text.trim();
    // The typing goes to the far end, so that pressing again reaches each older version in turn.
    this.#store(hasTyping ? [{ ...before, why: "edited" }, ...others] : others);
  }

  /** Drops the latest version if the box holds it again. */
  refresh() {
    const latest = this.#versions.at(-1);
    if (latest && this.#box.isSame(latest.text, this.#box.read().text)) this.#store(this.#versions.slice(0, -1));
  }

  #load() {
    const stored = recallJson(this.#key);
    this.#versions = Array.isArray(stored) ? stored.filter((version) => typeof version?.text === "string") : [];
    this.#show();
  }

  /** @param {Version[]} versions */
  #store(versions) {
    this.#versions = versions;
    // If the storage is full, the oldest versions last only until a reload.
    let first = 0;
    while (!keep(this.#key, JSON.stringify(versions.slice(first))) && first < versions.length) first++;
    this.#show();
    this.refresh();
  }

  #show() {
    const why = this.#versions.at(-1)?.why;
    this.#bar.hidden = !why;
    say(/** @type {Element} */ (this.#bar.querySelector(".why")), this.#box.reasons[why ?? ""]);
    say(/** @type {Element} */ (this.#bar.querySelector(".undo")), why === "edited" ? words.bringBack : words.undo);
  }
}

/** @param {Version} version */
const asEdited = (version) => ({ ...version, why: "edited" });
