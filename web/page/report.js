// Judges the program in the editor, and shows its report and its fix.

import { proxy } from "comlink";

import { mountReport } from "../../src/internal/view/page/report.js";
import { byId, onClick } from "./dom.js";
import { draft, editor, source } from "./draft.js";
import { copyLink } from "./links.js";
import { inLocale } from "./locale.js";
import { Replay } from "./replay.js";
import { work } from "./status.js";
import { bringUp } from "./tabs.js";

/** @import { Fix, Report, Source } from "../judge/worker.js" */

const replay = new Replay(byId("report"), mountReport);
/** @type {{ source: Source, report: Report, fix?: Fix } | undefined} */
let shown;

export async function judge() {
  const judged = source();
  if (!judged) return;
  show(undefined);
  const showReport = (/** @type {Report} */ report) => {
    show({ source: judged, report });
    bringUp("report");
  };
  const fix = await work((judge) => judge.judge(judged, proxy(showReport)));
  if (fix && shown?.source === judged) showFix(Object.assign(shown, { fix }).fix);
}

/** @param {typeof shown} judged */
function show(judged) {
  shown = judged;
  const { report, source } = judged ?? {};
  replay.show(report?.html ?? null);
  Object.assign(byId("report").dataset, { verdict: report?.verdict ?? "", mistakes: report?.mistakes.join(" ") ?? "" });
  byId("announcement").textContent = byId("report").querySelector("h1, h2")?.textContent ?? "";
  byId("welcome").hidden = Boolean(report);
  byId("caveats").hidden = !report;
  byId("report-link").hidden = !report?.game;
  byId("clang-caveat").hidden = !/\.c[px+c]*$/i.test(source?.name ?? "");
  showFix(undefined);
}

/** @param {Fix | undefined} fix */
function showFix(fix) {
  inLocale(byId("fix"), (locale) => (byId("fix").innerHTML = fix?.html[locale] ?? ""));
  markLines();
  showWhatStillHolds();
}

function markLines() {
  const lines = shown?.source.text === editor.text ? (shown.fix ?? shown.report).lines : [];
  editor.mark(lines);
  byId("report").dataset.lines = lines.join(" ");
}

/** A fix was checked only against the judged text, so it cannot be applied after an edit. */
function showWhatStillHolds() {
  const [isAsJudged, isFixed] = [shown?.source.text === editor.text, shown?.fix?.text === editor.text];
  byId("apply").hidden = !shown?.fix?.text || isFixed;
  byId("apply").disabled = !isAsJudged;
  byId("applied").hidden = !isFixed;
  byId("stale").hidden = !shown || isAsJudged || isFixed;
}

draft.addEventListener("change", showWhatStillHolds);
onClick("report-link", () => copyLink(shown?.report.game ?? "", replay.second));
onClick("apply", () => {
  editor.text = shown?.fix?.text ?? editor.text;
  byId("fix").scrollIntoView({ block: "center" });
  byId("unapply").focus({ preventScroll: true });
});
onClick("unapply", () => {
  editor.text = shown?.source.text ?? editor.text;
  markLines();
  byId("apply").focus({ preventScroll: true });
});
