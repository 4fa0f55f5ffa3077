// One game of a compiled program: its files, its hooks and its end.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import { Meter } from "../meter.js";
import { Unsupported, isStackOverflow } from "../protocol.js";
import { FAULTS, THROWING } from "./hooks.js";
import { CHECK_IN } from "./loops.js";
import { signpostsIn } from "./signposts.js";

/** @import { Played, Program, Trial } from "../protocol.js" */

const PAGE = 1 << 16;
/** The signal that Linux would send for each trap. Any other trap is an `abort`. @type {[RegExp, string][]} */
const SIGNALS = [[/zero|integer overflow|unrepresentable/i, "SIGFPE"], [/bounds|null|signature/i, "SIGSEGV"]];

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** A sanitizer check or a library assertion has failed. */
class Complaint extends Error {}

export class Process {
  /** Set before any hook is called. */
  #memory = /** @type {WebAssembly.Memory} */ ({});
  #allocated = 0;

  /** @param {Program} program @param {Trial} trial */
  constructor(program, trial) {
    this.program = program;
    this.meter = new Meter(trial);
  }

  /** @param {WebAssembly.Module} module @returns {Promise<Played>} */
  async run(module) {
    const wasi = new WASI(["Main"], [], this.#descriptors(), { debug: false });
    const exit = (/** @type {number} */ code) => (code === CHECK_IN ? this.#check() : wasi.wasiImport.proc_exit(code));
    const system = { ...wasi.wasiImport, proc_exit: exit };
    /** @type {any} */
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system, env: this.#hooks() });
    this.#memory = instance.exports.memory;
    try {
      return this.meter.played({ code: wasi.start(instance) & 255 });
    } catch (error) {
      if (error instanceof Unsupported) throw error;
      return isStackOverflow(error) ? this.meter.played("tooDeep") : this.#crashed(/** @type {Error} */ (error));
    }
  }

  /** @param {Error} error */
  #crashed(error) {
    // Safari adds a quotation of the calling code.
    const [words] = error.message.split(" (evaluating ");
    const signal = SIGNALS.find(([sign]) => sign.test(words))?.[1] ?? "SIGABRT";
    if (!this.program.isSanitized) return this.meter.played({ killed: signal });
    this.meter.write(2, `\n${error instanceof Complaint ? error.message : `assertion failed: ${signal}`}\n`);
    const stack = error.stack ?? "";
    // Signposts mark only calls. For a bad access they would blame the line that called the faulty function.
    const isAtCall = error instanceof Complaint || signal === "SIGABRT";
    const addresses = stack.match(/(?<=wasm-function\[\d+\]:)0x\w+/g) ?? (isAtCall ? signpostsIn(stack) : undefined);
    return { ...this.meter.played({ killed: signal }), addresses };
  }

  /** @param {number} [bytes] */
  #check(bytes) {
    if (this.meter.isOver(bytes)) throw new Error("stopped");
  }

  #hooks() {
    /** @type {Set<number>} */
    const reported = new Set();
    /** @type {(words: string, stops: boolean) => (place: number, index: number) => void} */
    const fault = (words, stops) => (place, index) => {
      if (reported.has(place)) return;
      reported.add(place);
      const [file, line] = new Uint32Array(this.#memory.buffer, place, 2);
      const complaint = `${this.#textAt(file)}:${line}: runtime error: ${words.replace("INDEX", String(index))}`;
      if (stops) throw new Complaint(complaint);
      this.meter.write(2, `\n${complaint}\n`);
    };
    const handlers = Object.entries(FAULTS).flatMap(([name, words]) => [
      [name, fault(words, name.endsWith("missing_return"))],
      [`${name}_abort`, fault(words, true)],
    ]);
    const throwing = () => {
      if (/\bcatch\s*\(/.test(this.program.text)) throw new Unsupported("catch");
      this.meter.write(2, "terminate called after throwing an exception\n");
      throw new Error("abort");
    };
    return {
      ...Object.fromEntries(handlers),
      ...Object.fromEntries(THROWING.map((name) => [name, throwing])),
      baem_complain: (/** @type {number} */ message) => {
        // Drop the start of the message, which names one of the library's headers.
        if (this.program.isSanitized) throw new Complaint(`assertion failed: ${this.#textAt(message).replace(/.*failed: /s, "")}`);
      },
      __wrap_sbrk: (/** @type {number} */ bytes) => {
        this.#check((this.#allocated += bytes));
        return this.#memory.grow(bytes / PAGE) * PAGE;
      },
    };
  }

  /** @param {number} address */
  #textAt(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  #descriptors() {
    const { input, file } = this.meter.trial;
    /** @param {number} descriptor */
    const stream = (descriptor) => new ConsoleStdout((bytes) => {
      this.meter.write(descriptor, bytes);
      this.#check();
    });
    const game = new File(encode(input));
    const standardOutput = Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: stream(1) }) });
    const root = new PreopenDirectory("/", new Map());
    place(root.dir, "dev/stdin", game);
    place(root.dir, "dev/stdout", standardOutput);
    place(root.dir, this.program.inputFile, game);
    if (file) place(root.dir, file[0], new File(encode(file[1])));
    return [new OpenFile(game), stream(1), stream(2), root];
  }
}

/** @param {Directory} folder @param {string} path @param {File} file */
function place(folder, path, file) {
  const [name, ...rest] = path.split("/").filter((part) => part !== ".");
  if (rest.length === 0) return void folder.contents.set(name, file);
  const known = folder.contents.get(name);
  const inner = known instanceof Directory ? known : new Directory([]);
  folder.contents.set(name, inner);
  place(inner, rest.join("/"), file);
}
