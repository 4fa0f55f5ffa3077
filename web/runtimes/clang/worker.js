// The compiler for C and C++. A compiled program runs in another worker, which is cheap to restart.

import { serve } from "../protocol.js";
import { compile, locate, warmUp } from "./compile.js";

/**
 * @typedef {object} Compiler
 * @property {(recipe: import("../protocol.js").Recipe, precompiled?: Blob) => ReturnType<typeof compile>} compile
 * @property {typeof locate} locate
 */

serve(async (files) => {
  await warmUp();
  const headers = { catchAll: await files["stdc++.h"].text(), assertionHandler: await files.__assertion_handler.text() };
  /** @type {Compiler} */
  const compiler = {
    compile: async (recipe, precompiled) => compile(recipe, headers, precompiled && new Uint8Array(await precompiled.arrayBuffer())),
    locate,
  };
  return compiler;
});
