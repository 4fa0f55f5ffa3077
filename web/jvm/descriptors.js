// Java's types, as a class file writes them: `I` is int, `[I` is int[], and `Ljava/lang/String;` is String.

/** @typedef {{ name: string, box: string, Data?: new (length: number) => any, bytes: number }} Primitive */

/** A long is a BigInt, and every other primitive value is a number. @type {Record<string, Primitive | undefined>} */
export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean", Data: Int8Array, bytes: 1 },
  B: { name: "byte", box: "java/lang/Byte", Data: Int8Array, bytes: 1 },
  C: { name: "char", box: "java/lang/Character", Data: Uint16Array, bytes: 2 },
  S: { name: "short", box: "java/lang/Short", Data: Int16Array, bytes: 2 },
  I: { name: "int", box: "java/lang/Integer", Data: Int32Array, bytes: 4 },
  J: { name: "long", box: "java/lang/Long", Data: BigInt64Array, bytes: 8 },
  F: { name: "float", box: "java/lang/Float", Data: Float32Array, bytes: 4 },
  D: { name: "double", box: "java/lang/Double", Data: Float64Array, bytes: 8 },
  V: { name: "void", box: "java/lang/Void", bytes: 0 },
};

export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

/** @param {string} descriptor */
export const isPrimitive = (descriptor) => descriptor.length === 1;

/** Whether a value takes two places among a method's locals and operands. @param {string} descriptor */
export const isWide = (descriptor) => descriptor === "J" || descriptor === "D";

/** The JavaScript for a field's first value. @param {string} descriptor */
export const zeroOf = (descriptor) => (descriptor === "J" ? "0n" : isPrimitive(descriptor) ? "0" : "null");

/** @param {string} descriptor A method's. */
export function signatureOf(descriptor) {
  const types = descriptor.match(/\[*(?:L[^;]*;|[A-Z])/g) ?? [];
  return { parameters: types.slice(0, -1), result: types[types.length - 1] };
}
