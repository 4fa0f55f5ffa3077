// The user's program: its text, its language, and the ways that it gets into the editor.

import { byId, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { LANGUAGES, guess, languageOf } from "./languages.js";
import { say } from "./locale.js";
import { keep, recall } from "./saved.js";
import { notify, work } from "./status.js";
import * as words from "./words.js";

const MAX_BYTES = 1 << 20;

/** Fires a "change" event when the program changes. */
export const draft = new EventTarget();
export const editor = new Editor(byId("editor"), recall("text"), changed);
let fileName = recall("fileName");
let wasKept = true;

const choice = byId("language");
const language = () => languageOf(choice.value) ?? guess(editor.text, fileName);

/** The source to judge. If there is no such source, tells the user why and returns nothing. */
export function source() {
  const [text, chosen] = [editor.text, language()];
  if (!text.trim()) return notify(words.noSource);
  if (!chosen) return notify(words.noLanguage);
  const name = chosen.extensions.test(fileName) ? fileName : `Main.${chosen.id}`;
  return chosen.needsCommand ? notify(words.needsCommand(chosen.name, name)) : { name, text, isGuessed: !choice.value && name !== fileName };
}

/** @param {boolean} isWhollyNew */
function changed(isWhollyNew) {
  if (isWhollyNew) fileName = "";
  const isKept = keep("fileName", fileName) && keep("language", choice.value) && keep("text", editor.text);
  if (!isKept && wasKept) notify(words.notKept);
  wasKept = isKept;
  showLanguage();
  draft.dispatchEvent(new Event("change"));
}

function showLanguage() {
  say(byId("guessed"), words.guessed(guess(editor.text, fileName)?.name));
  editor.highlight(language()?.id ?? "");
}

/** @param {string} text @param {string} name @param {string} chosen */
function put(text, name, chosen) {
  editor.text = text;
  [fileName, choice.value] = [name, chosen];
  changed(false);
}

/** @param {string} text @param {string} name */
export function replace(text, name) {
  const before = [editor.text, fileName, choice.value];
  put(text, name, "");
  if (!before[0].trim() || before[0] === editor.text) return;
  keep("replaced", JSON.stringify({ before, after: editor.text }));
  offerBack(before);
}

/** Offers to restore the replaced program. The offer survives judging and a reload, until the next edit. @param {string[]} before */
function offerBack([text, name, chosen]) {
  notify(words.replaced, () => put(text, name, chosen));
  draft.addEventListener("change", () => notify(), { once: true });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const decoded = async (/** @type {import("comlink").Remote<import("../judge/worker.js").Judge>} */ judge) =>
    file.size > MAX_BYTES ? "\0" : judge.decode(new Uint8Array(await file.arrayBuffer()));
  const text = await work(decoded);
  if (text?.includes("\0")) notify(words.notSource(file.name));
  else if (text !== undefined) replace(text, file.name);
}

choice.append(...LANGUAGES.map(({ id, name }) => new Option(name, id)));
choice.value = languageOf(recall("language"))?.id ?? "";
choice.addEventListener("change", () => changed(false));
showLanguage();
const replaced = JSON.parse(recall("replaced") || "{}");
if (replaced.after === editor.text) offerBack(replaced.before);
// Otherwise this tab's next edit would overwrite what was typed in another tab.
addEventListener("focus", () => {
  if (wasKept && recall("text") && recall("text") !== editor.text) put(recall("text"), recall("fileName"), recall("language"));
});

onClick("open", () => byId("file").click());
byId("file").addEventListener("change", () => open(byId("file").files?.[0]).then(() => (byId("file").value = "")));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  open(file);
});
