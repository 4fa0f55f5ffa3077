// Runs compiled C and C++, with a new instance for each game.

import { inSlices, serve } from "../protocol.js";
import { Process } from "./process.js";

/** @import { Program } from "../protocol.js" */

// The user's frame may be below many frames of the library.
Object.assign(Error, { stackTraceLimit: 50 });

serve(() => {
  /** @type {{ program: Program, module: WebAssembly.Module }} */
  let loaded;
  return inSlices({
    async load(program) {
      loaded = { program, module: await WebAssembly.compile(program.binary ?? new Uint8Array()) };
      return "";
    },
    play: (trial) => new Process(loaded.program, trial).run(loaded.module),
  });
});
