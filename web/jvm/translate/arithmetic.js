// The instructions that compute with numbers, convert them and compare them.

import { isWide } from "../descriptors.js";

/** @import { Instruction, Instructions } from "./method.js" */

/** The types that have their own arithmetic, in the opcodes' order. */
const TYPES = ["I", "J", "F", "D"];
const WHOLE_TYPES = ["I", "J"];

/** Wraps or rounds an expression's value to fit a type. @type {Record<string, (value: string) => string>} */
const FIT = {
  I: (value) => `${value}|0`,
  J: (value) => `BigInt.asIntN(64,${value})`,
  F: (value) => `Math.fround(${value})`,
  D: (value) => value,
};

/** The conversions between the types, in the opcodes' order. @type {Record<string, (value: string) => string>} */
export const CONVERSIONS = {
  IJ: (value) => `BigInt(${value})`,
  IF: FIT.F,
  ID: FIT.D,
  JI: (value) => `Number(BigInt.asIntN(32,${value}))`,
  JF: (value) => `toFloat(${value})`,
  JD: (value) => `Number(${value})`,
  FI: (value) => `toInt(${value})`,
  FJ: (value) => `toLong(${value})`,
  FD: FIT.D,
  DI: (value) => `toInt(${value})`,
  DJ: (value) => `toLong(${value})`,
  DF: FIT.F,
  IB: (value) => `${value}<<24>>24`,
  IC: (value) => `${value}&65535`,
  IS: (value) => `${value}<<16>>16`,
};

/** @param {string} type The result's. @param {(value: string) => string} expression @returns {Instruction} */
const unary = (type, expression) => (emitter) => emitter.push(expression(emitter.pop()), isWide(type));

/** @param {string} type The result's. @param {(left: string, right: string) => string} expression @returns {Instruction} */
const binary = (type, expression) => (emitter) => {
  const [left, right] = emitter.popMany(2);
  emitter.push(expression(left, right), isWide(type));
};

/** @param {string} operator @param {string} type @returns {Instruction} */
const arithmetic = (operator, type) => (emitter) => {
  const [left, right] = emitter.popMany(2);
  if ("/%".includes(operator) && WHOLE_TYPES.includes(type)) emitter.write(`if(!${right})divisionByZero(${emitter.here});`);
  // The product of two ints may be too large for a double to hold exactly.
  emitter.push(operator === "*" && type === "I" ? `Math.imul(${left},${right})` : FIT[type](left + operator + right), isWide(type));
};

/** @param {string} operator @param {string} type */
function shift(operator, type) {
  if (type === "I") return binary(type, (value, bits) => FIT.I(value + operator + bits));
  if (operator === ">>>") return binary(type, (value, bits) => FIT.J(`BigInt.asUintN(64,${value})>>BigInt(${bits}&63)`));
  return binary(type, (value, bits) => FIT.J(`${value}${operator}BigInt(${bits}&63)`));
}

/** @param {number} ifNaN */
const comparison = (ifNaN) => binary("I", (left, right) => `${left}>${right}?1:${left}<${right}?-1:${left}===${right}?0:${ifNaN}`);

/** @type {Instructions} */
export const ARITHMETIC = [
  [0x60, ...[..."+-*/%"].flatMap((operator) => TYPES.map((type) => arithmetic(operator, type)))],
  [0x74, ...TYPES.map((type) => unary(type, (value) => FIT[type](`-${value}`)))],
  [0x78, ...["<<", ">>", ">>>"].flatMap((operator) => WHOLE_TYPES.map((type) => shift(operator, type)))],
  [0x7e, ...[..."&|^"].flatMap((operator) => WHOLE_TYPES.map((type) => binary(type, (left, right) => left + operator + right)))],
  [0x85, ...Object.entries(CONVERSIONS).map(([types, expression]) => unary(types[1], expression))],
  // lcmp, fcmpl, fcmpg, dcmpl, dcmpg
  [0x94, ...[0, -1, 1, -1, 1].map(comparison)],
];
