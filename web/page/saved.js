// The values that survive a reload. They stay in this browser.

/** @typedef {{ text: string, fileName: string, language: string, replaced: string, game: string, locale: string, theme: string, hints: string }} Saved */

/** @param {keyof Saved} key */
export function recall(key) {
  try {
    return localStorage.getItem(`baem.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** Returns whether the value was saved: storage may be full or forbidden. @param {keyof Saved} key @param {string} value */
export function keep(key, value) {
  try {
    localStorage.setItem(`baem.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
