// The code editor, with the report's lines marked.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

import { followIndents } from "./indents.js";
import { inLocale } from "./locale.js";
import * as words from "./words.js";

/** @import { Extension, StateEffectType } from "@codemirror/state" */

/** @type {Record<string, Extension>} */
const SYNTAXES = { py: pythonLanguage, js: javascriptLanguage, c: cpp(), cpp: cpp(), java: javaLanguage };

/** @type {StateEffectType<number[]>} */
const markLines = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update(marked, { effects, changes, newDoc }) {
    const lines = effects.findLast((effect) => effect.is(markLines))?.value;
    if (!lines) return marked.map(changes);
    const mark = (/** @type {number} */ line) => Decoration.line({ class: "marked" }).range(newDoc.line(line).from);
    return Decoration.set(lines.filter((/** @type {number} */ line) => line <= newDoc.lines).map(mark), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const SET_BY_PAGE = "page";

/** Whether an edit leaves nothing of the old text but spaces. @param {import("@codemirror/view").ViewUpdate} update */
function keepsNothing({ changes, startState }) {
  let kept = "";
  changes.iterGaps((from, _, length) => (kept += startState.sliceDoc(from, from + length)));
  return !kept.trim();
}

export class Editor {
  #syntax = new Compartment();
  #labels = new Compartment();
  #language = "";

  /** `onEdit` hears only of the user's own edits. @param {HTMLElement} parent @param {string} text @param {(isWhollyNew: boolean) => void} onEdit */
  constructor(parent, text, onEdit) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        // The page handles Ctrl-Enter and dropped files, so the editor must not.
        keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab]),
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        [minimalSetup, lineNumbers(), bracketMatching(), indentOnInput(), followIndents, EditorView.lineWrapping],
        [syntaxHighlighting(classHighlighter), marks, this.#syntax.of([]), this.#labels.of([])],
        EditorView.updateListener.of((update) => {
          if (update.docChanged && update.transactions.some((one) => !one.isUserEvent(SET_BY_PAGE))) onEdit(keepsNothing(update));
        }),
      ],
    });
    inLocale(parent, (locale) => {
      const labels = [placeholder(words.placeholder[locale]), EditorView.contentAttributes.of({ "aria-label": words.editor[locale] })];
      this.view.dispatch({ effects: this.#labels.reconfigure(labels) });
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Replaces the text as one undo step. The parts that are the same at the start and the end are left alone. */
  set text(given) {
    const [old, text] = [this.text, given.replace(/\r\n?/g, "\n")];
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      selection: { anchor: from },
      annotations: isolateHistory.of("full"),
      userEvent: SET_BY_PAGE,
    });
    this.#reveal(from);
  }

  /** @param {string} language */
  highlight(language) {
    if (language === this.#language) return;
    this.#language = language;
    // This may be called in the middle of an update.
    queueMicrotask(() => this.view.dispatch({ effects: this.#syntax.reconfigure(SYNTAXES[language] ?? []) }));
  }

  /** Marks the lines, and scrolls the first into view. @param {number[]} lines */
  mark(lines) {
    const { doc } = this.view.state;
    this.view.dispatch({ effects: markLines.of(lines) });
    if (lines[0] <= doc.lines) this.#reveal(doc.line(lines[0]).from);
  }

  /** Scrolls the editor, and never the page. @param {number} position */
  #reveal(position) {
    const { scrollDOM } = this.view;
    const top = this.view.lineBlockAt(position).top;
    if (top < scrollDOM.scrollTop || top > scrollDOM.scrollTop + scrollDOM.clientHeight - 60) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}
