// Safari's stacks name WebAssembly's functions, but give no addresses. So in a copy of the program, each call goes through
// a small function of its own, a signpost, whose name is the address of the call.

import { Binary, OP, Reader, SECTION, find, joined, listed, padded, sized } from "./binary.js";

const FUNCTION_NAMES = 1;
const PADDED_CALL_BYTES = 6;

/** The addresses that a stack's signposts name. @param {string} stack */
export const signpostsIn = (stack) => stack.match(/(?<=signpost_)0x[\da-f]+/g) ?? [];

/** @param {string} text */
const word = (text) => sized(new TextEncoder().encode(text));

/** @param {Uint8Array} original A linked program, which imports only functions. */
export function withSignposts(original) {
  const bytes = original.slice();
  const binary = new Binary(bytes);
  const numbers = (/** @type {Reader} */ reader) => reader.list(() => reader.number());
  const types = binary.read(SECTION.types).list((reader) => ({ form: reader.number(), parameters: numbers(reader), results: numbers(reader) }));
  const imported = binary.read(SECTION.imports).number();
  const typesOfFunctions = numbers(binary.read(SECTION.functions));
  const calls = binary.read(SECTION.code).list((reader) => reader.sized())
    .flatMap((body) => find(body, OP.call).filter(({ start, end }) => end - start === PADDED_CALL_BYTES).map(({ start }) => body.byteOffset + start))
    .map((address) => ({ address, callee: new Reader(bytes.subarray(address + 1)).number() }))
    .filter(({ callee }) => callee >= imported);

  const signposts = calls.map(({ address, callee }, count) => {
    const [index, type] = [imported + typesOfFunctions.length + count, typesOfFunctions[callee - imported]];
    bytes.set(padded(index), address + 1);
    const passing = types[type].parameters.flatMap((_, parameter) => [OP.localGet, ...padded(parameter)]);
    return {
      type: padded(type),
      body: sized([0, ...passing, OP.call, ...padded(callee), OP.end]),
      name: joined([padded(index), word(`signpost_0x${address.toString(16)}`)]),
    };
  });
  binary.append(SECTION.functions, signposts.map(({ type }) => type));
  binary.append(SECTION.code, signposts.map(({ body }) => body));
  binary.sections.set(SECTION.custom, joined([word("name"), [FUNCTION_NAMES], sized(listed(signposts.map(({ name }) => name)))]));
  return binary.bytes;
}
