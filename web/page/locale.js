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

/** Shows the words as plain text, never as HTML. @param {Element} element @param {Words} [words] */
export const say = (element, words) => inLocale(element, (locale) => (element.textContent = words?.[locale] ?? ""));

export function switchLocale() {
  locale = locale === "en" ? "ko" : "en";
  keep("locale", locale);
  for (const paint of painters.values()) paint(locale);
}
