// Python, on Pyodide. `browser.py` is the other half.

// This must come before Pyodide.
import "./module-worker.js";

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import { Meter } from "../meter.js";
import { Unsupported, inSlices, isStackOverflow, serve } from "../protocol.js";
import { requireWebAssembly } from "../support.js";
import { Heap } from "./heap.js";

const SIGINT = 2;
/**
 * The interpreter polls for signals very often. Only some polls read the clock, which is slow, and this gives the handler time to finish.
 */
const LOOKS_PER_READING = 32;

serve(async (files) => {
  // Pyodide would only log the failure, and never finish loading.
  requireWebAssembly(await files["pyodide.asm.wasm"].arrayBuffer());
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: await files["pyodide-lock.json"].text(),
    args: ["-W", "ignore"],
    env: { PYTHONHASHSEED: "0" },
    async fsInit(disk, { sitePackages }) {
      for (const name of ["browser.py", "host.py"]) disk.writeFile(`${sitePackages}/${name}`, await files[name].text());
    },
  });

  /** @type {Meter | undefined} */
  let meter;
  /** @param {number} descriptor */
  const stream = (descriptor) => ({
    write: (/** @type {Uint8Array} */ bytes) => (meter?.write(descriptor, bytes), bytes.length),
  });
  pyodide.setStdout(stream(1));
  pyodide.setStderr(stream(2));
  const harness = pyodide.pyimport("browser");
  const [load, play] = [harness.load.copy(), harness.play.copy()];

  const heap = new Heap(/** @type {any} */ (pyodide)._module);
  let looks = 0;
  // Setting the signal from another thread needs special HTTP headers. So a getter checks the limits whenever the signal is read.
  const signal = {
    get 0() {
      return ++looks % LOOKS_PER_READING === 0 && meter?.isOver(heap.used) ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signal));

  return inSlices({
    load: ({ name, text, inputFile }) => load(name, text, inputFile),
    play(trial) {
      heap.beginGame(trial.megabytes * 2 ** 20);
      const own = (meter = new Meter(trial));
      try {
        const { code, lacking } = JSON.parse(play(trial.input));
        if (lacking) throw new Unsupported(lacking);
        own.isOver(heap.used);
        return { ...own.played({ code }), isSpent: !heap.endGame(own.overrun === "outOfMemory") };
      } catch (error) {
        if (error instanceof Unsupported) throw error;
        return { ...own.played(isStackOverflow(error) ? "tooDeep" : { code: 1 }), isSpent: true };
      } finally {
        meter = undefined;
      }
    },
  });
});
