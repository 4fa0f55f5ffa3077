// Runs compiled C and C++, with a new instance for each game.

import { inSlices, serve } from "../protocol.js";
import { withCountedLoops } from "./loops.js";
import { Process } from "./process.js";
import { withSignposts } from "./signposts.js";

/** @import { Program } from "../protocol.js" */

// The user's frame may be below many frames of the library.
Object.assign(Error, { stackTraceLimit: 100 });

/** Only Safari's engine gives an error a `line`. The others can end any worker, and their stacks need the code to stay where it is. */
const isSafari = "line" in new Error();
/** @param {Uint8Array<ArrayBuffer>} binary */
const compile = (binary) => WebAssembly.compile(isSafari ? withCountedLoops(binary) : binary);

serve(() => {
  /** @type {{ program: Program, binary: Uint8Array, module: WebAssembly.Module, signposted?: WebAssembly.Module }} */
  let loaded;
  return inSlices({
    async load(program) {
      const binary = program.binary ?? new Uint8Array();
      loaded = { program, binary, module: await compile(binary) };
      return "";
    },
    async play(trial) {
      const played = await new Process(loaded.program, trial).run(loaded.module);
      if (!trial.isFresh || typeof played.end === "string" || played.addresses?.length !== 0) return played;
      loaded.signposted ??= await compile(withSignposts(loaded.binary));
      const { addresses } = await new Process(loaded.program, trial).run(loaded.signposted);
      return { ...played, addresses };
    },
  });
});
