// The values that survive a reload. They stay in this browser.

/**
 * What a release has stored must open in every later release, so keys are added and never change their meaning.
 * @typedef {object} Saved
 * @property {string} text The program.
 * @property {string} fileName
 * @property {string} language The chosen language's id, or nothing for a guess.
 * @property {string} earlierPrograms See `earlier.js`.
 * @property {string} replaced One earlier program, as the first release kept it. It is only read.
 * @property {string} game
 * @property {string} earlierGames
 * @property {string} locale
 * @property {string} theme
 * @property {string} hints
 */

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

/** The value of a key that holds JSON, or nothing if the key is empty or damaged. @param {keyof Saved} key */
export function recallJson(key) {
  try {
    return JSON.parse(recall(key));
  } catch {
    return undefined;
  }
}
