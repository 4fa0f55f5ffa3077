// JavaScript, on the browser's own engine, with as much of Node as a solution uses.

import { Meter } from "../meter.js";
import { Unsupported, inSlices, isStackOverflow, serve } from "../protocol.js";
import { Game } from "./game.js";
import { rewrite } from "./rewrite.js";
import { evaluate } from "./script.js";
import { sortAsNodeDoes } from "./sorting.js";

/** @import { Program, Trial } from "../protocol.js" */
/** @import { Script } from "./script.js" */

/** The globals that start with a lower-case letter and exist in Node too. */
const NODES_OWN = /^(globalThis|undefined|eval|is[A-Z]\w+|parse\w+|(un)?escape|(en|de)codeURI\w*|atob|btoa|performance|structuredClone|queueMicrotask|constructor)$/;
/** An array this long cannot fit in the memory limit. Length is checked because a worker cannot measure its memory. */
const LONGEST_ARRAY = 2 ** 24;

/** @type {Game | undefined} */
let game;

/** A program may assign to `name` or `location` and never declare it. */
function removeBrowsersGlobals() {
  for (let owner = globalThis; owner !== EventTarget.prototype; owner = Object.getPrototypeOf(owner)) {
    const names = Object.getOwnPropertyNames(owner).filter((name) => /^[a-z]/.test(name) && !NODES_OWN.test(name));
    for (const name of names) Reflect.deleteProperty(owner, name);
  }
}

function boundArrays() {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    if (this.length === LONGEST_ARRAY) game?.check(Infinity);
    return push.apply(this, items);
  };
}

/** @param {Program} program @param {boolean} isDeep */
function compile({ name, text }, isDeep) {
  const isModule = name.endsWith(".mjs");
  const opening = isModule ? `async function () { "use strict";` : "function (exports, require, module, __filename, __dirname) {";
  return evaluate(`(baem$) => ${opening}${rewrite(text, { isModule, isDeep })}\n}`, name);
}

/** A syntax error, worded as Node words it. @param {any} error @param {Program} program */
function syntaxError(error, { name, text }) {
  const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
  if (!error.loc) return message;
  const { line, column } = error.loc;
  return `${name}:${line}\n${text.split("\n")[line - 1]}\n${" ".repeat(column)}^\n\n${message}`;
}

serve(() => {
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    game?.crash(event.reason);
  });
  removeBrowsersGlobals();
  boundArrays();
  sortAsNodeDoes();
  const ownGlobals = new Set(Object.getOwnPropertyNames(globalThis));

  /** @type {{ program: Program, script: Script, isDeep: boolean }} */
  let loaded;

  /** @param {Trial} trial */
  async function playOnce(trial) {
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    game = new Game(loaded.program, loaded.script, new Meter(trial));
    await game.play();
    if (game.error instanceof Unsupported) throw game.error;
    return game.meter.played(isStackOverflow(game.error) && !game.calls.isFull ? "tooDeep" : { code: game.code });
  }

  return inSlices({
    load(program) {
      try {
        loaded = { program, script: compile(program, false), isDeep: false };
        return "";
      } catch (error) {
        return syntaxError(error, program);
      }
    },
    async play(trial) {
      const played = await playOnce(trial);
      if (played.end !== "tooDeep" || loaded.isDeep) return played;
      loaded = { program: loaded.program, script: compile(loaded.program, true), isDeep: true };
      return playOnce(trial);
    },
  });
});
