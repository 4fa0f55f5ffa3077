// The page's language. Any text that is set through this module is set again when the language changes.

import { keep, recall } from "./saved.js";

/** @import { Words } from "../judge/worker.js" */

/** @type {keyof Words} */
let locale = (recall("locale") || navigator.language).startsWith("ko") ? "ko" : "en";
/** @type {Map<Element, (locale: keyof Words) => void>} */
const painters = new Map();

/** @param {Element} element @param {(locale: keyof Words) => void} paint */
export function inLocale(element, paint) {
  painters.set(element, paint);
  paint(locale);
}

/** @param {Words} words */
export const localized = (words) => words[locale];

/** Shows the words as text, never as HTML. Text between backticks is set as code. @param {Element} element @param {Words} [words] */
export function say(element, words) {
  const asCode = (/** @type {string} */ textContent) => Object.assign(document.createElement("code"), { textContent });
  inLocale(element, (locale) => {
    const pieces = words?.[locale].split(/`([^`]+)`/) ?? [];
    element.replaceChildren(...pieces.map((piece, place) => (place % 2 ? asCode(piece) : piece)));
  });
}

export function switchLocale() {
  locale = locale === "en" ? "ko" : "en";
  keep("locale", locale);
  for (const paint of painters.values()) paint(locale);
}
