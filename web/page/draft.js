// The user's program: its text, its language, and the versions that it has replaced.

import { byId } from "./dom.js";
import { Earlier } from "./earlier.js";
import { Editor } from "./editor.js";
import { example, isSameProgram, translated } from "./example.js";
import { LANGUAGES, guess, languageOf } from "./languages.js";
import { inLocale, say } from "./locale.js";
import { notify } from "./notice.js";
import { keep, recall, recallJson } from "./saved.js";
import * as words from "./words.js";

/** @import { Source } from "../judge/worker.js" */
/** @import { Content } from "./earlier.js" */

/** Each is told of every change, and whether the program is wholly new. @type {((isWhollyNew: boolean) => void)[]} */
const listeners = [];
export const editor = new Editor(byId("editor"), recall("text"), edited);
let fileName = recall("fileName");
let wasKept = true;

const choice = byId("language");
const language = () => languageOf(choice.value) ?? guess(editor.text, fileName);
const read = () => ({ text: editor.text, fileName, language: choice.value });

choice.append(...LANGUAGES.map(({ id, name }) => new Option(name, id)));
choice.value = languageOf(recall("language"))?.id ?? "";

const earlier = new Earlier("earlierPrograms", "earlier-program", {
  read,
  write: (version) => put(version, true),
  isSame: isSameProgram,
  reasons: words.earlierProgram,
});

/** @param {(isWhollyNew: boolean) => void} listener */
export const onChange = (listener) => listeners.push(listener);

/** The source to judge. If there is no such source, tells the user why and returns nothing. @returns {Source | undefined} */
export function source() {
  const [text, chosen] = [editor.text, language()];
  if (!text.trim()) return notify(words.noSource);
  if (!chosen) return notify(words.noLanguage);
  const name = chosen.extensions.test(fileName) ? fileName : `Main.${chosen.id}`;
  return chosen.needsCommand ? notify(words.needsCommand(chosen, name)) : { name, text, isGuessed: !choice.value && name !== fileName };
}

/** Whether the editor holds this source, in the same language. @param {Pick<Source, "name" | "text">} source */
export const holds = ({ name, text }) => isSameProgram(text, editor.text) && Boolean(language()?.extensions.test(name));

/** Puts another program in the editor. @param {string} text @param {string} name */
export function replace(text, name) {
  const before = read();
  put({ text, fileName: name }, true);
  if (before.text !== example()) earlier.add(before, "replaced");
}

/** @param {string} text */
export function applyFix(text) {
  const before = read();
  put({ ...before, text }, false);
  earlier.add(before, "fixed");
}

/** @param {string} text The program as it was before the fix. */
export function undoFix(text) {
  put({ ...read(), text }, false);
  earlier.refresh();
}

/** @param {Content} content @param {boolean} isWhollyNew */
function put(content, isWhollyNew) {
  editor.text = translated(content.text);
  [fileName, choice.value] = [content.fileName ?? "", languageOf(content.language ?? "")?.id ?? ""];
  changed(isWhollyNew);
}

/** @param {boolean} isWhollyNew */
function edited(isWhollyNew) {
  if (isWhollyNew) fileName = "";
  const [chosen, guessed] = [languageOf(choice.value), guess(editor.text, fileName)];
  // A C program is often meant to be judged as C++.
  const isOther = isWhollyNew && chosen && guessed && guessed !== chosen && !(chosen.id === "cpp" && guessed.id === "c");
  if (isOther) choice.value = "";
  changed(isWhollyNew);
  earlier.edited();
  if (isOther) notify(words.languageChanged(guessed.name), { label: words.keepLanguage(chosen.name), act: () => put({ ...read(), language: chosen.id }, false) });
}

/** @param {boolean} isWhollyNew */
function changed(isWhollyNew) {
  const isKept = keep("fileName", fileName) && keep("language", choice.value) && keep("text", editor.text);
  // Any other notice was about the program as it was.
  if (wasKept || isKept) notify(isKept ? undefined : words.notKept);
  wasKept = isKept;
  show();
  for (const listener of listeners) listener(isWhollyNew);
}

function show() {
  const isEmpty = !editor.text.trim();
  say(byId("guessed"), words.guessed(guess(editor.text, fileName)?.name));
  editor.highlight(language()?.id ?? "");
  byId("source").classList.toggle("empty", isEmpty);
  byId("judge").classList.toggle("primary", !isEmpty);
  byId("first-example").hidden = !isEmpty;
}

/** The first release kept one replaced program, and offered it until the next edit. */
function adoptReplaced() {
  const { before, after } = recallJson("replaced") ?? {};
  if (recall("earlierPrograms") || after !== editor.text || typeof before?.[0] !== "string") return;
  earlier.add({ text: before[0], fileName: before[1], language: before[2] }, "replaced");
}

choice.addEventListener("change", () => changed(false));
show();
adoptReplaced();
inLocale(byId("source"), () => translated(editor.text) !== editor.text && put(read(), false));
// Otherwise this tab's next edit would overwrite what was typed in another tab.
addEventListener("focus", () => {
  const stored = { text: recall("text"), fileName: recall("fileName"), language: recall("language") };
  if (wasKept && stored.text && !isSameProgram(stored.text, editor.text)) put(stored, false);
});
