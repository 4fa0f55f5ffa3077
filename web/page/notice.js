// The notice at the bottom of the window.

import { byId, onClick } from "./dom.js";
import { say } from "./locale.js";

/** @import { Words } from "../judge/worker.js" */
/** @typedef {{ label: Words, act: () => unknown }} Offer A button in the notice. */

/** @type {Offer | undefined} */
let offered;

/** With no message, takes the notice away. @param {Words} [message] @param {Offer} [offer] @returns {undefined} */
export function notify(message, offer) {
  offered = offer;
  byId("notice").hidden = !message;
  byId("notice-offer").hidden = !offer;
  // A message that sends the user to the command links to the page that says how to install it.
  byId("notice-project").hidden = !message?.en.includes("baem command");
  say(byId("notice-text"), message);
  say(byId("notice-offer"), offer?.label);
}

onClick("notice-close", () => notify());
onClick("notice-offer", () => {
  const act = offered?.act;
  notify();
  act?.();
});
// Buttons that stick to the bottom of the window stay above the notice.
new ResizeObserver(() => document.body.style.setProperty("--dock", `${byId("dock").offsetHeight}px`)).observe(byId("dock"));
