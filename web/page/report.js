// Judges the program in the editor, and shows its report: whole, or one hint at a time.

import { proxy } from "comlink";

import { mountReport } from "../../src/internal/view/page/report.js";
import { byId, onClick, passFocusTo } from "./dom.js";
import { applyFix, editor, holds, onChange, source, undoFix } from "./draft.js";
import { copiesLink } from "./links.js";
import { inLocale, say } from "./locale.js";
import { Replay } from "./replay.js";
import { keep, recall } from "./saved.js";
import { work } from "./status.js";
import { bringUp, markNews } from "./tabs.js";
import * as words from "./words.js";

/** @import { Levels, Source } from "../judge/worker.js" */

const replay = new Replay(byId("details"), mountReport);
const hints = /** @type {HTMLInputElement} */ (byId("hints"));
/** `opened` is the level that the student has asked for. @type {{ source: Source, levels: Levels, opened: number } | undefined} */
let shown;
/** The source that is being judged, until its verdict comes. @type {Source | undefined} */
let awaited;
/** The markup that the replay has now, so that it is not started again for nothing. @type {string | undefined} */
let replayed;

/** The report at the level that is open. */
const current = () => (hints.checked ? shown?.levels[shown.opened] : shown?.levels.at(-1));

export async function judge() {
  const judged = source();
  if (!judged) return;
  [shown, awaited] = [undefined, judged];
  show();
  // The page moves now, and not when the report comes, as the user may be typing by then.
  bringUp("report");
  passFocusTo("report");
  const showReport = (/** @type {Levels} */ levels) => {
    if (awaited !== judged) return;
    [shown, awaited] = [{ source: judged, levels, opened: 0 }, undefined];
    show();
    markNews("report");
  };
  const levels = await work((judge) => judge.judge(judged, proxy(showReport)), judge);
  if (levels) showReport(levels);
  finish(judged, levels);
}

/** @param {Source} judged @param {Levels | null | undefined} levels The report after the search for a fix, if the search ended. */
function finish(judged, levels) {
  if (awaited === judged) awaited = undefined;
  if (levels && shown?.source === judged) shown.levels = levels;
  show();
}

function show() {
  const report = current();
  inLocale(byId("summary"), (locale) => (byId("summary").innerHTML = report?.summary[locale] ?? ""));
  if (replayed !== report?.details.en) replay.show(report?.details ?? null);
  replayed = report?.details.en;
  Object.assign(byId("report").dataset, { verdict: report?.verdict ?? "", mistakes: report?.mistakes.join(" ") ?? "" });
  inLocale(byId("announcement"), () => (byId("announcement").textContent = byId("summary").querySelector("h2")?.textContent ?? ""));
  byId("welcome").hidden = Boolean(report || awaited);
  byId("waiting").hidden = !awaited;
  byId("caveats").hidden = !report;
  byId("report-link").hidden = !report?.game;
  byId("clang-caveat").hidden = !/\.c[px+c]*$/i.test(shown?.source.name ?? "");
  const next = nextLevel();
  byId("next-hint").hidden = !next;
  say(byId("next-hint"), next ? words.hints[next - 1] : undefined);
  markLines();
  showWhatStillHolds();
}

/** The next level that has anything more to show, or 0. */
function nextLevel() {
  const [report, opened] = [current(), shown?.opened ?? 0];
  if (!hints.checked || !shown || !report) return 0;
  const isNew = (/** @type {Levels[0]} */ other, /** @type {number} */ level) =>
    level > opened && (other.summary.en !== report.summary.en || other.details.en !== report.details.en);
  return Math.max(0, shown.levels.findIndex(isNew));
}

const isAsJudged = () => Boolean(shown && holds(shown.source));
function isFixed() {
  const text = current()?.fixed;
  return Boolean(shown && text && holds({ name: shown.source.name, text }));
}

function markLines() {
  const lines = isAsJudged() ? (current()?.lines ?? []) : [];
  editor.mark(lines);
  byId("report").dataset.lines = lines.join(" ");
}

/** A report and its fix were checked only against the judged text. */
function showWhatStillHolds() {
  const isOld = Boolean(shown) && !isAsJudged();
  byId("apply").hidden = !current()?.fixed || isOld;
  byId("applied").hidden = byId("unapply").hidden = !isFixed();
  byId("stale").hidden = !isOld || isFixed();
  byId("again").hidden = !isOld;
  byId("report").classList.toggle("old", isOld);
  byId("report-actions").hidden = !byId("report-actions").querySelector("button:not([hidden])");
}

hints.checked = recall("hints") === "on";
hints.onchange = () => {
  keep("hints", hints.checked ? "on" : "");
  show();
};
onClick("next-hint", () => {
  if (shown) shown.opened = nextLevel();
  show();
  bringUp("report");
  if (byId("next-hint").hidden) passFocusTo("report");
});
onChange((isWhollyNew) => {
  if (!shown) return;
  if (isAsJudged() || isFixed()) {
    markLines();
  } else if (isWhollyNew) {
    shown = undefined;
    show();
  }
  showWhatStillHolds();
});
copiesLink("report-link", () => ({ game: current()?.game ?? "", second: replay.second }));
onClick("apply", () => {
  applyFix(current()?.fixed ?? editor.text);
  byId("again").focus({ preventScroll: true });
});
onClick("unapply", () => {
  undoFix(shown?.source.text ?? editor.text);
  byId("apply").focus({ preventScroll: true });
});
// The player takes Space only while it is in view.
byId("report").addEventListener("keydown", ({ target, code }) => {
  if (target === byId("report") && code === "Space") byId("details").querySelector(".boards")?.scrollIntoView({ block: "nearest" });
});
