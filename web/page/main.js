// The page's entry point, with the controls that belong to no single panel.

import example from "../../examples/snake.py";
import { byId, onClick } from "./dom.js";
import { replace } from "./draft.js";
import "./game.js";
import { inLocale, switchLocale } from "./locale.js";
import { judge } from "./report.js";
import { keep, recall } from "./saved.js";
import { core } from "./status.js";
import * as words from "./words.js";

const root = document.documentElement;

inLocale(root, (locale) => {
  root.lang = locale;
  document.title = words.title[locale];
});
onClick("locale", switchLocale);

root.style.colorScheme = recall("theme");
onClick("theme", () => {
  const isDark = root.style.colorScheme ? root.style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  keep("theme", (root.style.colorScheme = isDark ? "light" : "dark"));
});

for (const id of ["example", "welcome-example"]) onClick(id, () => replace(example, "snake.py"));
for (const id of ["judge", "again"]) onClick(id, judge);
addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat && judge());

byId("app").inert = false;
// Download the core in advance. If this fails, the first real use tries again and reports the error.
core.ask(async () => {}).catch(() => {});
