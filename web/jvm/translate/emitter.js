// Collects the JavaScript of one method, and follows its operand stack.
//
// In the generated code, `l2` is a local, `s2` is an operand, `k2` is a value from `Script`, `t` is for a moment's use, `d` is the method's
// depth in the call stack, and `pc` is the place in the bytecode that is jumped to.

import { Script } from "./script.js";

/** @import { ClassFile } from "../class_file.js" */
/** @import { JavaClass, Method } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

/** Counts a step, so that a program that never ends can be stopped. */
export const STEP = "if(--machine.stepsLeft<0)machine.checkLimits();";

export class Emitter extends Script {
  source = "";
  /** The place of the instruction that is being translated. */
  place = 0;
  line = 0;
  /** Whether the next instruction can be reached from this one. */
  fallsThrough = true;
  /** Whether `wide` came before this instruction. */
  hasWideOperands = false;
  /** A literal or a local stays as its own text until it must be stored, which halves the code. @type {{ text: string, isWide: boolean }[]} */
  operands = [];

  /** @param {Method} method @param {Machine} machine */
  constructor(method, machine) {
    super(machine);
    this.method = method;
    this.file = /** @type {ClassFile} */ (method.owner.file);
    this.code = this.file.code(method);
    this.cursor = this.file.cursor(this.code.start);
  }

  /** The arguments that tell a function in `support.js` where it is called from. */
  get here() {
    return `d,${this.line}`;
  }

  /** @param {string} statements */
  write(statements) {
    this.source += statements;
  }

  /** Writes a statement that does not go on to the next. @param {string} statement */
  leave(statement) {
    this.write(statement);
    this.fallsThrough = false;
  }

  /** Evaluates an expression now, and pushes its value. @param {string} expression */
  push(expression, isWide = false) {
    const text = `s${this.operands.length}`;
    this.write(`${text}=${expression};`);
    this.operands.push({ text, isWide });
  }

  /** Pushes a literal, a `k` name or a local, without writing anything. @param {string} text */
  pushSimple(text, isWide = false) {
    this.operands.push({ text, isWide });
  }

  pop() {
    return this.popMany(1)[0];
  }

  /** @param {number} count @returns {string[]} The deepest operand first. */
  popMany(count) {
    return this.operands.splice(this.operands.length - count).map(({ text }) => text);
  }

  /** Stores operands in their `s` variables. @param {string} [only] The text of the operands to store. Without it, all are stored. */
  storeOperands(only) {
    this.operands = this.operands.map((operand, at) => {
      if (operand.text === `s${at}` || (only && operand.text !== only)) return operand;
      this.write(`s${at}=${operand.text};`);
      return { ...operand, text: `s${at}` };
    });
  }

  /** Gives the statements of a jump. The operands must be stored first. @param {number} offset */
  jump(offset) {
    return `{${offset <= 0 ? STEP : ""}pc=${this.place + offset};continue}`;
  }

  /** Gives an expression for an object, which throws if the object is null. @param {string} object */
  notNull(object) {
    const isThis = object === "l0" && this.method.isVirtual;
    return isThis || object[0] === "k" ? object : `(${object}??nullPointer(${this.here}))`;
  }

  /** Must come before each call, for stack traces. */
  recordLine() {
    this.write(`lines[stack.depth=d]=${this.line};`);
  }

  /** @param {JavaClass} type */
  initialise(type) {
    if (type !== this.method.owner) this.write(`if(!${this.name(type.statics)}.isStarted)initialise(${this.here},${this.name(type)});`);
  }

  /** Reads the index of a local. */
  readLocal() {
    return this.hasWideOperands ? this.cursor.u2() : this.cursor.u1();
  }

  readClass() {
    return this.machine.loader.load(this.file.namedBy(this.cursor.u2()));
  }
}
