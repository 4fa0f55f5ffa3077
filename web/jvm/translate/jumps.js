// The instructions that jump, return or throw.

/** @import { Emitter } from "./emitter.js" */
/** @import { Instruction, Instructions } from "./method.js" */

/** In the opcodes' order. */
const COMPARISONS = ["===", "!==", "<", ">=", ">", "<="];

/** @param {string} operator @param {string} [literal] Without it, two operands are compared. @returns {Instruction} */
const branch = (operator, literal) => (emitter) => {
  const [left, right = literal] = emitter.popMany(literal ? 1 : 2);
  emitter.storeOperands();
  emitter.write(`if(${left}${operator}${right})${emitter.jump(emitter.cursor.s2())}`);
};

/** @param {Emitter} emitter @param {number} offset */
function goTo(emitter, offset) {
  emitter.storeOperands();
  emitter.leave(emitter.jump(offset));
}

/** @param {(read: () => number) => [key: number, offset: number][]} readCases @returns {Instruction} */
const switchOn = (readCases) => (emitter) => {
  const { cursor, code, place } = emitter;
  const value = emitter.pop();
  emitter.storeOperands();
  // The table starts at a multiple of four.
  cursor.at = code.start + ((place + 4) & ~3);
  const otherwise = cursor.s4();
  const cases = readCases(cursor.s4).map(([key, offset]) => `case ${key}:${emitter.jump(offset)}`);
  emitter.leave(`switch(${value}){${cases.join("")}default:${emitter.jump(otherwise)}}`);
};

const tableSwitch = switchOn((read) => {
  const [low, high] = [read(), read()];
  return Array.from({ length: high - low + 1 }, (_, at) => [low + at, read()]);
});
const lookupSwitch = switchOn((read) => Array.from({ length: read() }, () => [read(), read()]));

/** @type {Instruction} */
const returnValue = (emitter) => emitter.leave(`return ${emitter.pop()};`);

/** @type {Instructions} */
export const JUMPS = [
  [0x99, ...COMPARISONS.map((operator) => branch(operator, "0")), ...COMPARISONS.map((operator) => branch(operator))],
  [0xa5, branch("==="), branch("!=="), (emitter) => goTo(emitter, emitter.cursor.s2())],
  [0xaa, tableSwitch, lookupSwitch],
  [0xac, returnValue, returnValue, returnValue, returnValue, returnValue, (emitter) => emitter.leave("return;")],
  [0xbf, (emitter) => emitter.leave(`throw ${emitter.notNull(emitter.pop())};`)],
  [0xc6, branch("===", "null"), branch("!==", "null"), (emitter) => goTo(emitter, emitter.cursor.s4())],
];
