// Judges the program in the editor, and shows its report: whole, or one hint at a time.

import { proxy } from "comlink";

import { mountReport } from "../../src/internal/view/page/report.js";
import { byId, onClick } from "./dom.js";
import { draft, editor, source } from "./draft.js";
import { copyLink } from "./links.js";
import { inLocale, say } from "./locale.js";
import { Replay } from "./replay.js";
import { keep, recall } from "./saved.js";
import { work } from "./status.js";
import { bringUp } from "./tabs.js";
import * as words from "./words.js";

/** @import { Levels, Source } from "../judge/worker.js" */

const replay = new Replay(byId("details"), mountReport);
const hints = /** @type {HTMLInputElement} */ (byId("hints"));
/** `opened` is the level that the student has asked for. @type {{ source: Source, levels: Levels, opened: number } | undefined} */
let shown;
/** The markup that the replay has now, so that it is not started again for nothing. @type {string | undefined} */
let replayed;

/** The report at the level that is open. */
const current = () => (hints.checked ? shown?.levels[shown.opened] : shown?.levels.at(-1));

export async function judge() {
  const judged = source();
  if (!judged) return;
  shown = undefined;
  show();
  const showReport = (/** @type {Levels} */ levels) => {
    shown = { source: judged, levels, opened: 0 };
    show();
    bringUp("report");
  };
  const levels = await work((judge) => judge.judge(judged, proxy(showReport)));
  if (levels) update(judged, levels);
}

/** @param {Source} judged @param {Levels} levels */
function update(judged, levels) {
  if (shown?.source !== judged) return;
  shown.levels = levels;
  show();
}

function show() {
  const report = current();
  inLocale(byId("summary"), (locale) => (byId("summary").innerHTML = report?.summary[locale] ?? ""));
  if (replayed !== report?.details.en) replay.show(report?.details ?? null);
  replayed = report?.details.en;
  Object.assign(byId("report").dataset, { verdict: report?.verdict ?? "", mistakes: report?.mistakes.join(" ") ?? "" });
  byId("announcement").textContent = byId("summary").querySelector("h2")?.textContent ?? "";
  byId("welcome").hidden = Boolean(report);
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

function markLines() {
  const lines = shown?.source.text === editor.text ? (current()?.lines ?? []) : [];
  editor.mark(lines);
  byId("report").dataset.lines = lines.join(" ");
}

/** A fix was checked only against the judged text, so it cannot be applied after an edit. */
function showWhatStillHolds() {
  const [isAsJudged, isFixed] = [shown?.source.text === editor.text, current()?.fixed === editor.text];
  byId("apply").hidden = !current()?.fixed || isFixed;
  byId("apply").disabled = !isAsJudged;
  byId("applied").hidden = !isFixed;
  byId("stale").hidden = !shown || isAsJudged || isFixed;
}

hints.checked = recall("hints") === "on";
hints.onchange = () => {
  keep("hints", hints.checked ? "on" : "");
  show();
};
onClick("next-hint", () => {
  if (shown) shown.opened = nextLevel();
  show();
});
draft.addEventListener("change", showWhatStillHolds);
onClick("report-link", () => copyLink(current()?.game ?? "", replay.second));
onClick("apply", () => {
  editor.text = current()?.fixed ?? editor.text;
  byId("unapply").focus({ preventScroll: true });
});
onClick("unapply", () => {
  editor.text = shown?.source.text ?? editor.text;
  markLines();
  byId("apply").focus({ preventScroll: true });
});
