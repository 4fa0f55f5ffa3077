// The three panels beside the editor.

import { byId } from "./dom.js";

const NAMES = ["report", "game", "rules"];

/** @param {string} chosen */
export function showTab(chosen) {
  for (const name of NAMES) {
    byId(`${name}-panel`).hidden = name !== chosen;
    byId(`${name}-tab`).setAttribute("aria-selected", String(name === chosen));
    byId(`${name}-tab`).tabIndex = name === chosen ? 0 : -1;
  }
  byId(`${chosen}-tab`).classList.remove("has-news");
}

/** Shows a panel and scrolls to it, as on a phone the panels lie under the editor. @param {string} chosen */
export function bringUp(chosen) {
  showTab(chosen);
  byId(`${chosen}-panel`).scrollTop = 0;
  byId("results").scrollIntoView({ block: "start" });
}

/** Marks the tab of a panel that has changed out of sight. A result never takes the user away from another panel. @param {string} name */
export function markNews(name) {
  byId(`${name}-tab`).classList.toggle("has-news", Boolean(byId(`${name}-panel`).hidden));
}

NAMES.forEach((name, place) => {
  byId(`${name}-tab`).addEventListener("click", () => showTab(name));
  byId(`${name}-tab`).addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = NAMES[(place + step + NAMES.length) % NAMES.length];
    showTab(next);
    byId(`${next}-tab`).focus();
  });
});
