// Safari cannot end a worker that is in a WebAssembly loop: it would spin until the tab is closed. So in a copy of the program,
// the loops count their rounds, and call out now and then to be checked.

import { Binary, OP, SECTION, find, joined, listed, padded, sized } from "./binary.js";

/** The call is to `proc_exit`, with this code. Every program imports that function, and a new import would renumber all the others. */
export const CHECK_IN = 0x3190_3190;
const ROUNDS_PER_CHECK = 1 << 12;
const [I32, MUTABLE, NO_RESULT] = [0x7f, 1, 0x40];

/** @param {Uint8Array} original A linked program, which imports only functions. */
export function withCountedLoops(original) {
  const binary = new Binary(original);
  const imports = binary.read(SECTION.imports).list((reader) => ({ module: reader.sized(), name: reader.sized(), kind: reader.number(), type: reader.number() }));
  const exit = imports.findIndex(({ name }) => new TextDecoder().decode(name) === "proc_exit");
  if (exit < 0) return binary.bytes;
  const rounds = padded(binary.read(SECTION.globals).number());
  binary.append(SECTION.globals, [[I32, MUTABLE, OP.const, 0, OP.end]]);
  const counting = [
    ...[OP.globalGet, ...rounds, OP.const, 1, OP.add, OP.globalSet, ...rounds],
    ...[OP.globalGet, ...rounds, OP.const, ...padded(ROUNDS_PER_CHECK - 1), OP.and, OP.eqz],
    ...[OP.if, NO_RESULT, OP.const, ...padded(CHECK_IN), OP.call, ...padded(exit), OP.end],
  ];
  const bodies = binary.read(SECTION.code).list((reader) => {
    const body = reader.sized();
    const cuts = [0, ...find(body, OP.loop).map(({ end }) => end)];
    return sized(joined(cuts.flatMap((cut, index) => [index > 0 ? counting : [], body.subarray(cut, cuts[index + 1])])));
  });
  binary.sections.set(SECTION.code, listed(bodies));
  return binary.bytes;
}
