// A game of the user's own: its answer, its replay, and their program on it.

import sample1 from "../../examples/games/sample-1.in";
import sample2 from "../../examples/games/sample-2.in";
import sample3 from "../../examples/games/sample-3.in";
import { mountPlayer } from "../../src/internal/view/page/player.js";
import { byId, onClick } from "./dom.js";
import { source } from "./draft.js";
import { copyLink, linked } from "./links.js";
import { inLocale, say } from "./locale.js";
import { Replay } from "./replay.js";
import { keep, recall } from "./saved.js";
import { notify, core, work } from "./status.js";
import { bringUp } from "./tabs.js";
import * as words from "./words.js";

/** @import { Solved } from "../judge/worker.js" */

/** Milliseconds to wait after typing, so that a half-typed game shows no error. */
const PAUSE = 400;

const field = byId("game-text");
const replay = new Replay(byId("game-replay"), mountPlayer);
/** @type {Solved | undefined} */
let shown;
let typing = 0;

/** @param {Solved | undefined} solved @param {string} [second] */
function show(solved, second) {
  shown = solved;
  say(byId("answer"), solved?.answer ? words.answer(solved.answer) : undefined);
  inLocale(byId("remarks"), (locale) => {
    byId("remarks").textContent = solved?.remarks.map((remark) => remark[locale]).join("\n") ?? "";
  });
  byId("observe").disabled = byId("game-link").disabled = !solved?.game;
  replay.show(solved?.player ?? null, second);
}

/** @param {string} [second] */
async function solve(second) {
  const text = field.value;
  const solving = text.trim() ? core.ask((judge) => judge.solve(text)) : undefined;
  const solved = await solving?.catch((error) => notify(words.failed(error)));
  if (text === field.value) show(solved, second);
}

/** @param {string} game @param {string} [second] */
function open(game, second) {
  field.value = game;
  bringUp("game");
  return solve(second);
}

async function followLink() {
  const link = linked();
  if (!link) return;
  await open(link.game, link.second);
  if (shown?.game && shown.remarks.length === 0) field.value = shown.game;
}

field.addEventListener("input", () => {
  keep("game", field.value);
  // A reload would otherwise bring the link's game back.
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  clearTimeout(typing);
  typing = setTimeout(() => solve(), PAUSE);
});
onClick("observe", async () => {
  const [program, game] = [source(), field.value];
  const observed = program && (await work((judge) => judge.observe(program, game)));
  if (!observed || game !== field.value) return;
  // A fast run may end before the pause after typing does.
  clearTimeout(typing);
  show(observed);
});
onClick("game-link", () => copyLink(shown?.game ?? "", replay.second));
[sample1, sample2, sample3].forEach((game, index) => {
  byId(`sample-${index + 1}`).textContent = game;
  for (const button of document.querySelectorAll(`[data-sample="${index + 1}"]`)) button.addEventListener("click", () => open(game));
});
addEventListener("hashchange", followLink);

field.value = recall("game");
solve();
followLink();
