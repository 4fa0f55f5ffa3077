// The built-in modules that a solution may require.

import { Buffer } from "buffer";
import events from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";

import { Unsupported } from "../protocol.js";
import { createInterface, readable } from "./streams.js";

/** @import { Game } from "./game.js" */

export const FOLDER = "/judge";

/**
 * Adds stubs for the members that Node has and the imitation lacks, so that using one is not taken for a bug in the program.
 * @template {object} T @param {string} name @param {T} imitation @returns {T}
 */
export function withNodesMembers(name, imitation) {
  for (const member of NODES_MEMBERS[name].filter((member) => !(member in imitation))) {
    const lacking = () => {
      throw new Unsupported(`${name}.${member}`);
    };
    Object.assign(imitation, { [member]: lacking });
  }
  return imitation;
}

/** @param {Game} game @returns {(name: string) => unknown} The game's `require`. */
export function modulesOf(game) {
  /** @type {Record<string, () => object>} */
  const makers = {
    buffer: () => ({ Buffer }),
    console: () => console,
    events: () => events,
    fs: () => fileSystem(game),
    "fs/promises": () => fileSystem(game).promises,
    os: () => ({ EOL: "\n", platform: () => "linux" }),
    path: () => ({ ...path, resolve: (/** @type {string[]} */ ...parts) => path.resolve(FOLDER, ...parts) }),
    process: () => game.process,
    readline: () => ({ createInterface, promises: { createInterface } }),
    "readline/promises": () => ({ createInterface }),
    util: () => ({ format, inspect }),
  };
  /** @type {Record<string, object>} */
  const made = {};
  return (given) => {
    const name = given.replace(/^node:/, "");
    if (!Object.hasOwn(NODES_MEMBERS, name)) throw new Error(`Cannot find module '${given}'`);
    // An editor often adds a `require` that is never used.
    return (made[name] ??= withNodesMembers(name, makers[name]?.() ?? unusable(name)));
  };
}

/** @param {string} name */
const unusable = (name) => () => {
  throw new Unsupported(name);
};

/** @param {Game} game */
function fileSystem(game) {
  const { input } = game.meter.trial;
  const bytes = Buffer.from(input);
  let position = 0;
  /** @type {Record<string, number>} */
  const descriptors = { "/dev/stdin": 0, [path.join(FOLDER, game.program.inputFile)]: 0, "/dev/stdout": 1, "/dev/stderr": 2 };
  /** @param {string | number} file */
  const find = (file) => (typeof file === "number" ? file : descriptors[path.resolve(FOLDER, file)]);
  /** @param {string | number} file */
  const openSync = (file) => {
    const error = () => Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
    if (find(file) === undefined) throw error();
    return find(file);
  };
  /** @param {string | number} file @param {any} [options] */
  const readFileSync = (file, options) => {
    openSync(file);
    return (options?.encoding ?? typeof options === "string") ? input : Buffer.from(input);
  };
  /** A write to any other file is taken to be a log, and is dropped. @param {string | number} file @param {string | Uint8Array} written */
  const writeSync = (file, written) => {
    if (find(file)) game.write(find(file), written);
    return written.length;
  };
  return {
    openSync,
    closeSync() {},
    existsSync: (/** @type {string} */ file) => find(file) !== undefined,
    readFileSync,
    /** @param {string | number} file @param {any[]} rest */
    readFile: (file, ...rest) => void game.later(() => rest.at(-1)(null, readFileSync(file, rest.at(-2)))),
    /** @param {number} _ @param {Uint8Array} into */
    readSync(_, into, offset = 0, length = into.length - offset) {
      const piece = bytes.subarray(position, (position += length));
      into.set(piece, offset);
      return piece.length;
    },
    /** @param {string} file @param {{ fd?: number }} [options] */
    createReadStream: (file, options) => readable(game, String(readFileSync(options?.fd ?? file))),
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    promises: { readFile: async (/** @type {string} */ file, /** @type {unknown} */ options) => readFileSync(file, options) },
  };
}
