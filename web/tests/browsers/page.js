// The page, as used through WebDriver. A function that is given to `run` or `until` runs in the browser.

/** @typedef {Awaited<ReturnType<typeof import("./webdriver.js").launch>>} Browser */

/** @param {Browser} browser */
export const draft = (browser) => browser.run(() => localStorage.getItem("baem.text"));

/** Pastes over the editor's text. The events are made up, as a browser with no window has no clipboard. @param {string} text */
function paste(text) {
  const editor = document.querySelector(".cm-content");
  const send = (event) => editor.dispatchEvent(event);
  editor.focus();
  send(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true, cancelable: true }));
  send(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData: { getData: () => text } }));
}

/** @param {string} selector */
function isUsable(selector) {
  const element = document.querySelector(selector);
  return element?.getClientRects().length > 0 && !element.closest("[inert]");
}

/**
 * Judges a program, and gives the report. An idle page is used again, as it has its runtime ready.
 * @param {Browser} browser @param {string} address @param {string} text @param {boolean} waitsForFix
 */
export async function judge(browser, address, text, waitsForFix) {
  const isIdle = (address) => location.href === address && document.querySelector("#stop").hidden;
  if (!(await browser.run(isIdle, address))) await browser.visit(address);
  await browser.until(isUsable, ".cm-content");
  await browser.run(paste, text);
  await browser.until((text) => localStorage.getItem("baem.text") === text, text);
  await browser.until(isUsable, "#judge");
  await browser.click("#judge");
  await browser.until((waits) => document.querySelector("#stop").hidden || (!waits && document.querySelector("#report").dataset.verdict), waitsForFix);
  return browser.run(() => ({
    ...document.querySelector("#report").dataset,
    words: document.querySelector("#report").innerText,
    notice: document.querySelector("#notice-text").textContent,
  }));
}
