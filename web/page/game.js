// A game of the user's own: its answer, its replay, and their program on it.

import sample1 from "../../examples/games/sample-1.in";
import sample2 from "../../examples/games/sample-2.in";
import sample3 from "../../examples/games/sample-3.in";
import { mountPlayer } from "../../src/internal/view/page/player.js";
import { markCarets } from "./carets.js";
import { byId, onClick, passFocusTo } from "./dom.js";
import { holds, onChange, source } from "./draft.js";
import { Earlier } from "./earlier.js";
import { core } from "./engine.js";
import { copiesLink, flattened, leaveLink, linked } from "./links.js";
import { inLocale, say } from "./locale.js";
import { notify } from "./notice.js";
import { Replay } from "./replay.js";
import { keep, recall } from "./saved.js";
import { work } from "./status.js";
import { bringUp, markNews } from "./tabs.js";
import * as words from "./words.js";

/** @import { Solved, Source } from "../judge/worker.js" */

/** Milliseconds to wait after typing, so that a half-typed game shows no error. */
const PAUSE = 400;
const SAMPLES = [sample1, sample2, sample3];

const field = byId("game-text");
const replay = new Replay(byId("game-replay"), mountPlayer);
/** `program` is the program whose run is shown. @type {Solved & { program?: Source } | undefined} */
let shown;
/** The game that waits for its answer. @type {{ isOpened?: boolean, isLinked?: boolean, second?: number | string } | undefined} */
let unsolved;
let typing = 0;

const isSame = (/** @type {string} */ one, /** @type {string} */ other) => flattened(one) === flattened(other);
field.value = recall("game");
const earlier = new Earlier("earlierGames", "earlier-game", { read: () => ({ text: field.value }), write: ({ text }) => choose(text), isSame, reasons: words.earlierGame });

/** @param {typeof shown} solved @param {number | string} [second] */
function show(solved, second) {
  shown = solved;
  say(byId("answer"), solved?.answer ? words.answer(solved.answer) : undefined);
  inLocale(byId("remarks"), (locale) => {
    byId("remarks").innerHTML = solved?.remarks.map((remark) => remark[locale]).join("") ?? "";
    markCarets(byId("remarks"));
  });
  byId("observe").disabled = byId("game-link").disabled = !solved?.game;
  byId("game-result").classList.remove("outdated");
  // A link from a report may name a second that only the wrong program reached.
  replay.show(solved?.player ?? null, typeof second === "number" ? Math.min(second, Number(solved?.answer)) : second);
}

/** Scrolls to the result, unless the user has gone to type elsewhere. */
function reveal() {
  if (document.activeElement?.matches(".cm-content")) return;
  const parts = [...byId("game-result").children].filter((part) => part.clientHeight > 0);
  // If both ends do not fit, the start wins.
  for (const end of [byId("game-replay").querySelector(".controls") ?? parts.at(-1), parts[0]]) end?.scrollIntoView({ block: "nearest" });
}

/** Shows the answer to the game in the box. If the core is stopped or cannot load, this is done again when the core has loaded. */
async function solve() {
  clearTimeout(typing);
  const [asked, text] = [unsolved, field.value];
  if (!asked) return;
  try {
    const solved = text.trim() ? await core.ask((judge) => judge.solve(text)) : undefined;
    if (asked !== unsolved) return;
    unsolved = undefined;
    show(solved, asked.second);
    if (asked.isLinked && solved?.game && solved.remarks.length === 0) field.value = solved.game;
    if (asked.isOpened) reveal();
  } catch (error) {
    const failure = /** @type {Error} */ (error);
    if (failure.name === "Stopped") setTimeout(solve);
    else if (byId("engine").hidden) notify(words.failed(failure));
  }
}

/** @param {string} game @param {typeof unsolved} [how] */
function open(game, how) {
  field.value = game;
  unsolved = { isOpened: true, ...how };
  byId("run-stale").hidden = true;
  show(undefined);
  bringUp("game");
  passFocusTo("game-result");
  solve();
}

/** Opens a game that a reload will bring back. @param {string} game */
function choose(game) {
  keep("game", game);
  leaveLink();
  open(game);
}

/** Keeps the game that `change` replaces, unless that game is a sample. @param {() => void} change */
function undoably(change) {
  const text = field.value;
  change();
  earlier.add({ text: SAMPLES.some((sample) => isSame(sample, text)) ? "" : text }, "replaced");
}

function followLink() {
  const link = linked();
  if (!link) return;
  // The browser would scroll back to where the page was before a reload.
  history.scrollRestoration = "manual";
  undoably(() => open(link.game, { isLinked: true, second: link.second }));
}

/** Runs the program in the editor on the game in the box. */
export async function observe() {
  const [program, game] = [source(), field.value];
  if (!program || !game.trim()) return;
  passFocusTo("game-result");
  if (shown?.program) forgetRun();
  const observed = await work((judge) => judge.observe(program, game), observe);
  if (!observed || !isSame(game, field.value)) return;
  if (!holds(program)) return void (byId("run-stale").hidden = false);
  // A fast run may end before the pause after typing does.
  unsolved = undefined;
  byId("run-stale").hidden = true;
  show({ ...observed, program });
  markNews("game");
  reveal();
}

/** Goes back to the correct game alone. */
function forgetRun() {
  unsolved = { second: replay.second };
  show(undefined);
  solve();
}

field.addEventListener("input", () => {
  keep("game", field.value);
  leaveLink();
  earlier.edited();
  byId("game-result").classList.add("outdated");
  byId("game-link").disabled = byId("run-stale").hidden = true;
  unsolved = {};
  clearTimeout(typing);
  typing = setTimeout(solve, PAUSE);
});
onChange(() => {
  if (!shown?.program || holds(shown.program)) return;
  forgetRun();
  byId("run-stale").hidden = false;
});
onClick("observe", observe);
copiesLink("game-link", () => ({ game: shown?.game ?? "", second: replay.second }));
SAMPLES.forEach((game, index) => {
  byId(`sample-${index + 1}`).textContent = game;
  for (const button of document.querySelectorAll(`[data-sample="${index + 1}"]`)) button.addEventListener("click", () => undoably(() => choose(game)));
});
core.on("loaded", solve);
addEventListener("hashchange", followLink);

/** Opens the link's game, or else the saved game. */
export function openFirstGame() {
  if (linked()) return followLink();
  earlier.refresh();
  unsolved = {};
  solve();
}
