// The instructions that make objects and arrays, test their types, and use their fields and items.

import { isWide } from "../descriptors.js";
import { property } from "./script.js";

/** @import { JavaClass } from "../classes.js" */
/** @import { Emitter } from "./emitter.js" */
/** @import { Instruction, Instructions } from "./method.js" */

/** The types that have their own array instructions, in the opcodes' order. */
const ITEM_TYPES = ["I", "J", "F", "D", "L", "B", "C", "S"];
/** The operand of `newarray` is a position in this text. */
const NEW_ARRAY_TYPES = "    ZCFDBSIJ";

/** Leaves the array's items in `t`. @param {Emitter} emitter @param {string} array @param {string} index */
function checkIndex(emitter, array, index) {
  emitter.write(`t=${array}.data;if(${index}>>>0>=t.length)outOfBounds(${emitter.here},${index},t.length);`);
}

/** `heap.js` explains this. @param {Emitter} emitter @param {string} holder */
function beforeWrite(emitter, holder) {
  emitter.write(`if(${emitter.notNull(holder)}.isShared)save(${holder});`);
}

/** @param {string} type @returns {Instruction} */
const loadItem = (type) => (emitter) => {
  const [array, index] = emitter.popMany(2);
  checkIndex(emitter, emitter.notNull(array), index);
  emitter.push(`t[${index}]`, isWide(type));
};

/** @param {string} type @returns {Instruction} */
const storeItem = (type) => (emitter) => {
  const [array, index, value] = emitter.popMany(3);
  beforeWrite(emitter, array);
  checkIndex(emitter, array, index);
  if (type === "L") emitter.write(`if(${value}!==null&&${value}.class!==${array}.class.component)checkStore(${emitter.here},${array},${value});`);
  emitter.write(`t[${index}]=${value};`);
};

/** @param {Emitter} emitter */
function readField(emitter) {
  const { className, name } = emitter.file.reference(emitter.cursor.u2());
  return emitter.machine.loader.load(className).field(name);
}

/** @type {Instruction} */
function getStatic(emitter) {
  const { owner, key, descriptor } = readField(emitter);
  emitter.initialise(owner);
  emitter.push(emitter.name(owner.statics) + property(key), isWide(descriptor));
}

/** @type {Instruction} */
function putStatic(emitter) {
  const { owner, key } = readField(emitter);
  emitter.initialise(owner);
  beforeWrite(emitter, emitter.name(owner.statics));
  emitter.write(`${emitter.name(owner.statics)}${property(key)}=${emitter.pop()};`);
}

/** @type {Instruction} */
function getField(emitter) {
  const { key, descriptor } = readField(emitter);
  emitter.push(emitter.notNull(emitter.pop()) + property(key), isWide(descriptor));
}

/** @type {Instruction} */
function putField(emitter) {
  const [{ key }, [object, value]] = [readField(emitter), emitter.popMany(2)];
  const isBeingMade = object === "l0" && emitter.method.name === "<init>";
  if (!isBeingMade) beforeWrite(emitter, object);
  emitter.write(`${object}${property(key)}=${value};`);
}

/** @type {Instruction} */
function newObject(emitter) {
  const type = emitter.readClass();
  emitter.initialise(type);
  emitter.push(`new ${emitter.name(type.Instance)}()`);
}

/** @param {Emitter} emitter @param {JavaClass} type The array's. */
function newArray(emitter, type, dimensions = 1) {
  emitter.recordLine();
  emitter.push(`machine.newArray(${emitter.name(type)},${emitter.popMany(dimensions)})`);
}

/** @type {Instruction} */
function checkCast(emitter) {
  const [type, object] = [emitter.readClass(), emitter.operands[emitter.operands.length - 1].text];
  emitter.write(`if(${object}!==null&&!(${emitter.isInstance(object, type.name)}))badCast(${emitter.here},${object},${emitter.name(type)});`);
}

/** @type {Instruction} */
function instanceOf(emitter) {
  const [className, object] = [emitter.file.namedBy(emitter.cursor.u2()), emitter.pop()];
  emitter.push(`${object}!==null&&${emitter.isInstance(object, className)}?1:0`);
}

/** Only one thread runs at a time, so a lock is always free. @type {Instruction} */
const monitor = (emitter) => emitter.write(`${emitter.notNull(emitter.pop())};`);

/** @type {Instructions} */
export const OBJECTS = [
  [0x2e, ...ITEM_TYPES.map(loadItem)],
  [0x4f, ...ITEM_TYPES.map(storeItem)],
  [0xb2, getStatic, putStatic, getField, putField],
  [0xbb, newObject],
  [0xbc, (emitter) => newArray(emitter, emitter.machine.loader.load(`[${NEW_ARRAY_TYPES[emitter.cursor.u1()]}`))],
  [0xbd, (emitter) => newArray(emitter, emitter.machine.loader.arrayOf(emitter.readClass()))],
  [0xbe, (emitter) => emitter.push(`${emitter.notNull(emitter.pop())}.data.length`)],
  [0xc0, checkCast, instanceOf, monitor, monitor],
  [0xc5, (emitter) => newArray(emitter, emitter.readClass(), emitter.cursor.u1())],
];
