// The page's entry point, with the controls that belong to no single panel.

import { byId, ignoreSecondClicks, onClick } from "./dom.js";
import { replace } from "./draft.js";
import { loadEngine } from "./engine.js";
import { EXAMPLE_NAME, example } from "./example.js";
import "./files.js";
import { observe, openFirstGame } from "./game.js";
import { inLocale, switchLocale } from "./locale.js";
import { judge } from "./report.js";
import { keep, recall } from "./saved.js";
import * as words from "./words.js";

const root = document.documentElement;

inLocale(root, (locale) => {
  root.lang = locale;
  document.title = words.title[locale];
});
onClick("locale", switchLocale);

root.dataset.theme = recall("theme");
onClick("theme", () => {
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  keep("theme", (root.dataset.theme = isDark ? "light" : "dark"));
});

onClick("example", () => replace(example(), EXAMPLE_NAME));
onClick("first-example", () => {
  replace(example(), EXAMPLE_NAME);
  byId("judge").focus({ preventScroll: true });
});
for (const id of ["judge", "again"]) onClick(id, judge);
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  if (byId("game-panel").contains(document.activeElement)) observe();
  else judge();
});
ignoreSecondClicks();

// A browser that lacks something has been told so by `support.js`.
if (!byId("app").hidden) {
  byId("app").removeAttribute("inert");
  loadEngine();
  openFirstGame();
}
