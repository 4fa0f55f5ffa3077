// Java, in the JVM of `web/jvm`. The same worker compiles a program and runs it.

import { Archive } from "../../jvm/archive.js";
import { Compiler } from "../../jvm/compiler.js";
import { Unsupported } from "../../jvm/endings.js";
import { Launcher } from "../../jvm/launcher.js";
import { Meter } from "../meter.js";
import { inSlices, serve } from "../protocol.js";

/** @import { Compiled, Program, Recipe, Trial } from "../protocol.js" */

/** Baekjoon sets these, and some programs read a file where they are not set. */
const PROPERTIES = { ONLINE_JUDGE: "1", BOJ: "1" };

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);

serve(async (files) => {
  const [library, api] = [new Archive(await files["library.classes"].arrayBuffer()), new Archive(await files["api.classes"].arrayBuffer())];
  const [compiler, launcher] = [new Compiler(library, api), new Launcher(library, PROPERTIES)];
  let inputFile = "";

  /** @param {Recipe} recipe @returns {Compiled} */
  function compile({ name, text, flags }) {
    const { messages, classFiles } = compiler.compile(name, text, flags.includes("--release=11") ? 11 : 17);
    return { said: messages, classFiles };
  }

  /** @param {Program} program */
  function load(program) {
    launcher.load(program.classFiles ?? new Map(), program.mainClass);
    inputFile = program.inputFile;
    return "";
  }

  /** @param {Trial} trial */
  function play(trial) {
    const input = encode(trial.input);
    const files = new Map([[inputFile, input]]);
    if (trial.file) files.set(trial.file[0], encode(trial.file[1]));
    let meter = new Meter(trial);
    const end = launcher.run(() => {
      meter = new Meter(trial);
      return { input, files, write: meter.write.bind(meter), mustStop: () => meter.isOver() };
    }, trial.megabytes * 2 ** 20);
    if (end === "outOfMemory") meter.overrun = end;
    return meter.played(end === "stopped" ? "outOfTime" : end);
  }

  /** An edit may lead a variant to something that the JVM lacks. That variant fails, and the search for a fix goes on. @param {Trial} trial */
  function playOrFail(trial) {
    try {
      return play(trial);
    } catch (error) {
      if (!(error instanceof Unsupported && trial.file)) throw error;
      return new Meter(trial).played({ code: 1 });
    }
  }

  return { compile, ...inSlices({ load, play: playOrFail }) };
});
