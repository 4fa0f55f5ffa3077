// Runs a compiled program, as the `java` command does. Each run starts from the same state, as if in a new process.

import { Flag } from "./class_file.js";
import { has } from "./classes.js";
import { STRING } from "./descriptors.js";
import { Halt, Unsupported, unsupported } from "./endings.js";
import { Machine } from "./machine.js";
import { runAllThreads } from "./natives/threads.js";
import { Process } from "./process.js";
import { isStackOverflow, moveRecursionToHeap } from "./recursion.js";

/** @import { Archive } from "./archive.js" */
/** @import { Environment } from "./process.js" */

/**
 * @typedef {{ code: number } | "stopped" | "outOfMemory" | "tooDeep"} End
 * A run is "tooDeep" if it recurses through the library's methods until the browser's stack is full.
 */

const MAIN = `main([${STRING})V`;
/** HotSpot makes objects far faster. If a stopped run has gained this many in its second half, it would have filled HotSpot's memory first. */
const STEADY_GROWTH = 1 << 17;
/** How much more a run may allocate, at most, after it was measured. */
const MOST_GROWTH = 16;

export class Launcher {
  #machine;
  #mainClass = "";

  /** @param {Archive} library @param {Record<string, string>} properties System properties, as from `-D`. */
  constructor(library, properties = {}) {
    const machine = (this.#machine = new Machine(library));
    for (const pair of Object.entries(properties)) {
      machine.call("java/lang/System", `setProperty(${STRING}${STRING})${STRING}`, ...pair.map((text) => machine.string(text)));
    }
    machine.call("jvm/WarmUp", "run()V");
    machine.heap.keep();
    machine.heap.share(machine.mainThread);
  }

  /** @param {Map<string, Uint8Array>} classFiles @param {string} mainClass Such as `example.Main`. */
  load(classFiles, mainClass) {
    this.#machine.loader.setProgram(classFiles);
    this.#mainClass = mainClass.replaceAll(".", "/");
  }

  /**
   * Throws `Unsupported` if the program needs what this JVM lacks.
   * @param {() => Environment} newEnvironment The program may be started again, to recurse deeper or to be measured later. Only the last counts.
   * @param {number} mostBytes
   * @returns {End}
   */
  run(newEnvironment, mostBytes) {
    const { heap, stack } = this.#machine;
    for (let allocationLimit = mostBytes; ; ) {
      heap.restore(allocationLimit);
      stack.clear();
      this.#machine.process = new Process(newEnvironment());
      try {
        return { code: this.#runMain() };
      } catch (thrown) {
        if (isStackOverflow(thrown, this.#machine)) {
          if (!moveRecursionToHeap(this.#machine)) return "tooDeep";
        } else if (!(thrown instanceof Halt)) {
          throw new Unsupported(this.#calledByProgram() ?? (thrown instanceof Error ? thrown.message : "java.lang.Throwable"), { cause: thrown });
        } else if (thrown.reason === "allocationLimit") {
          const held = heap.measure(thrown).bytes + thrown.amount;
          if (held > mostBytes) return "outOfMemory";
          // If what it holds keeps growing at this rate, it will be half as much again as the limit.
          allocationLimit *= Math.min(MOST_GROWTH, (1.5 * mostBytes) / held);
        } else {
          return this.#endAfter(thrown);
        }
      }
    }
  }

  /** @param {Halt} halt @returns {End} */
  #endAfter(halt) {
    const { heap, process } = this.#machine;
    if (halt.reason === "exited") return { code: halt.amount & 255 };
    // The program may have been waiting for another thread to do something.
    if (process.waitingThreads.size > 0) unsupported("java.lang.Thread");
    return halt.reason === "outOfMemory" || heap.measure(halt).recentObjects >= STEADY_GROWTH ? "outOfMemory" : "stopped";
  }

  /** The library's method that the program is in. Its name says more to a student than the name of what is missing deep inside it. */
  #calledByProgram() {
    const frames = this.#machine.stack.frames(Infinity);
    const method = frames[frames.findIndex(({ method }) => method.owner.isProgram) - 1]?.method;
    return method && (method.name[0] === "<" ? method.owner.javaName : `${method.owner.javaName}.${method.name}`);
  }

  /** Returns the exit code. */
  #runMain() {
    const machine = this.#machine;
    const complaint = this.#whyNotRunnable();
    if (complaint) {
      machine.process.environment.write(2, new TextEncoder().encode(`Error: ${complaint} ${this.#mainClass.replaceAll("/", ".")}\n`));
      return 1;
    }
    const hasThrown = runAllThreads(machine, () => machine.call(this.#mainClass, MAIN, machine.array(STRING, [])));
    machine.call("java/lang/Shutdown", "shutdown()V");
    return Number(hasThrown);
  }

  #whyNotRunnable() {
    const { loader } = this.#machine;
    if (!loader.canLoad(this.#mainClass)) return "Could not find or load main class";
    const main = [...loader.load(this.#mainClass).supertypes].map(({ methods }) => methods.get(MAIN)).find((method) => method);
    return main && has(main, Flag.PUBLIC) && has(main, Flag.STATIC) ? undefined : "Main method not found in class";
  }
}
