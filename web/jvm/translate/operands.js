// The instructions that move values: constants, locals, and the operand stack's own.

import { Tag } from "../class_file.js";
import { isWide } from "../descriptors.js";
import { unsupported } from "../endings.js";

/** @import { Emitter } from "./emitter.js" */
/** @import { Instruction, Instructions } from "./method.js" */

/** The types that have their own load and store instructions, in the opcodes' order. */
const TYPES = ["I", "J", "F", "D", "L"];

/** @param {number | bigint} value */
function literal(value) {
  const text = typeof value === "bigint" ? `${value}n` : Object.is(value, -0) ? "-0" : String(value);
  return text[0] === "-" ? `(${text})` : text;
}

/** @param {number | bigint} value @returns {Instruction} */
const number = (value, isWide = false) => (emitter) => emitter.pushSimple(literal(value), isWide);

/** @param {Emitter} emitter @param {number} index */
function loadConstant(emitter, index) {
  const tag = emitter.file.tag(index);
  if (tag > Tag.STRING) unsupported("java.lang.invoke");
  const value = emitter.machine.constant(emitter.file, index);
  emitter.pushSimple(typeof value === "object" ? emitter.name(value) : literal(value), tag === Tag.LONG || tag === Tag.DOUBLE);
}

/** @param {string} type @param {number} [local] Without it, the instruction's operand names the local. @returns {Instruction} */
const load = (type, local) => (emitter) => emitter.pushSimple(`l${local ?? emitter.readLocal()}`, isWide(type));

/** @param {Emitter} emitter @param {string} local @param {string} value */
function assign(emitter, local, value) {
  emitter.storeOperands(local);
  emitter.write(`${local}=${value};`);
}

/** @param {number} [local] @returns {Instruction} */
const store = (local) => (emitter) => assign(emitter, `l${local ?? emitter.readLocal()}`, emitter.pop());

/** @type {Instruction} */
function increment(emitter) {
  const local = `l${emitter.readLocal()}`;
  assign(emitter, local, `${local}+${literal(emitter.hasWideOperands ? emitter.cursor.s2() : emitter.cursor.s1())}|0`);
}

/** Removes the operands that fill some places of the stack. A long or a double fills two. @param {Emitter} emitter @param {number} places */
function take({ operands }, places) {
  let start = operands.length;
  while (places > 0) places -= operands[--start].isWide ? 2 : 1;
  return operands.splice(start);
}

/** Moves the top places of the stack below some others. @param {number} places @param {number} skipped @returns {Instruction} */
const insertBelow = (places, skipped, keepsTop = true) => (emitter) => {
  const top = take(emitter, places);
  if (skipped === 0) return void emitter.operands.push(...top, ...top);
  const moved = [...top, ...take(emitter, skipped), ...(keepsTop ? top : [])];
  emitter.write(`{const ${moved.map(({ text }, at) => `t${at}=${text}`)};`);
  moved.forEach(({ isWide }, at) => emitter.push(`t${at}`, isWide));
  emitter.write("}");
};

/** @type {Instructions} */
export const OPERANDS = [
  [0x00, () => {}, (emitter) => emitter.pushSimple("null")],
  [0x02, ...[-1, 0, 1, 2, 3, 4, 5].map((value) => number(value))],
  [0x09, number(0n, true), number(1n, true), number(0), number(1), number(2), number(0, true), number(1, true)],
  [0x10, (emitter) => number(emitter.cursor.s1())(emitter), (emitter) => number(emitter.cursor.s2())(emitter)],
  [0x12, (emitter) => loadConstant(emitter, emitter.cursor.u1())],
  [0x13, (emitter) => loadConstant(emitter, emitter.cursor.u2()), (emitter) => loadConstant(emitter, emitter.cursor.u2())],
  [0x15, ...TYPES.map((type) => load(type)), ...TYPES.flatMap((type) => [0, 1, 2, 3].map((local) => load(type, local)))],
  [0x36, ...TYPES.map(() => store()), ...TYPES.flatMap(() => [0, 1, 2, 3].map((local) => store(local)))],
  // pop and pop2; dup to dup2_x2; swap
  [0x57, (emitter) => void take(emitter, 1), (emitter) => void take(emitter, 2)],
  [0x59, ...[1, 2].flatMap((places) => [0, 1, 2].map((skipped) => insertBelow(places, skipped)))],
  [0x5f, insertBelow(1, 1, false)],
  [0x84, increment],
];
