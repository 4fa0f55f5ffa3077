// What every runtime is given and gives back. `src/host.rs` has the same shapes.

import { expose } from "comlink";

/**
 * @typedef {object} Recipe
 * @property {string} language As a file's extension.
 * @property {string} name
 * @property {string} text
 * @property {string} mainClass
 * @property {string} inputFile
 * @property {string[]} flags
 * @property {boolean} mayUsePrecompiledHeader
 * @property {boolean} isSanitized
 * @property {number} milliseconds
 *
 * @typedef {{ binary?: Uint8Array<ArrayBuffer>, classFiles?: Map<string, Uint8Array> }} Built A compiler makes one of these, if it can.
 * @typedef {Built & { said: string }} Compiled
 * @typedef {Recipe & Built} Program
 *
 * @typedef {object} Trial
 * @property {string} input
 * @property {[name: string, text: string] | null} file
 * @property {number} milliseconds
 * @property {number} megabytes
 * @property {number} maxOutput
 * @property {boolean} isFresh
 *
 * @typedef {"outOfTime" | "outOfMemory" | "tooMuchOutput"} Overrun
 * @typedef {{ code: number } | { killed: string } | Overrun | "tooDeep"} End
 *
 * @typedef {object} Played
 * @property {End} end
 * @property {string} output
 * @property {string} errors
 * @property {number} milliseconds
 * @property {string[]} [addresses] The stack of a sanitizer build, when a check stopped it.
 * @property {boolean} [isSpent] Whether the runtime cannot play another game.
 *
 * @typedef {object} Runtime
 * @property {(program: Program) => string | Promise<string>} load Returns a syntax error, or nothing.
 * @property {(trial: Trial) => Played | Promise<Played>} play
 *
 * @typedef {ReturnType<typeof inSlices>} Player A runtime, as its worker serves it.
 *
 * @typedef {Record<string, Blob>} Files
 */

/** @type {Files} */
let given = {};
// A sandbox has no network, so `fetch` serves the given files. It is replaced early, as some packages save `fetch` when they load.
globalThis.fetch = async (address) => new Response(given[String(address).replace(/.*\//, "")]);

/**
 * Starts a runtime in this worker, once `page/launcher.js` has sent its files and its port.
 * @param {(files: Files) => Promise<object> | object} start
 */
export function serve(start) {
  const reply = postMessage.bind(globalThis);
  /** @param {MessageEvent<Files>} event */
  const begin = async ({ data: files, ports: [port] }) => {
    given = files;
    try {
      expose(await start(files), port);
      reply(null);
    } catch (error) {
      reply(String(error));
    }
  };
  addEventListener("message", begin, { once: true });
}

/** A message starts no further game after this many milliseconds, as the judge may not need the result. */
const SLICE = 50;

/** @type {Played} */
const SYNTAX_ERROR = { end: { code: 1 }, output: "", errors: "", milliseconds: 0 };

/** Lets one message carry many games. @param {Runtime} runtime */
export function inSlices({ load, play }) {
  /** @type {Program} */
  let program;
  /** The variant that is loaded, and its syntax error. @type {{ text: string, error: string } | undefined} */
  let variant;
  /** A trial's file may be a variant that takes the place of the script. @param {Trial} trial */
  async function playTrial(trial) {
    const [name, text = ""] = trial.file ?? [];
    if (name === program.name && text !== variant?.text) variant = { text, error: await load({ ...program, text }) };
    return variant?.error ? SYNTAX_ERROR : play(trial);
  }
  return {
    /** @param {Program} given */
    load(given) {
      [program, variant] = [given, undefined];
      return load(given);
    },
    /** @param {Trial[]} trials */
    async play(trials) {
      const [start, results] = [performance.now(), /** @type {Played[]} */ ([])];
      for (const trial of trials) {
        const played = await playTrial(trial);
        results.push(played);
        if (trial.isFresh || played.isSpent || performance.now() - start > SLICE) break;
      }
      return results;
    },
  };
}

/** The program needs something that Baekjoon has and a browser lacks, so no verdict can be given. */
export class Unsupported extends Error {
  name = "Unsupported";
}

/** @param {unknown} error */
export const isStackOverflow = (error) => error instanceof Error && /call stack|too much recursion/.test(error.message);
