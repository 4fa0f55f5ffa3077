// Translates a method's bytecode into a JavaScript function. Jumps become the cases of a `switch` in a loop.

import { Flag } from "../class_file.js";
import { has } from "../classes.js";
import { isWide, signatureOf } from "../descriptors.js";
import { Unsupported, unsupported } from "../endings.js";
import { ARITHMETIC } from "./arithmetic.js";
import { CALLS } from "./calls.js";
import { Emitter, STEP } from "./emitter.js";
import { JUMPS } from "./jumps.js";
import { OBJECTS } from "./objects.js";
import { OPERANDS } from "./operands.js";

/** @import { Body, Method } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

/**
 * @typedef {(emitter: Emitter) => void} Instruction
 * @typedef {[firstOpcode: number, ...instructions: Instruction[]][]} Instructions Chapter 7 of the specification lists the opcodes.
 */

const WIDE = 0xc4;
const BY_OPCODE = new Map(
  [...OPERANDS, ...ARITHMETIC, ...JUMPS, ...OBJECTS, ...CALLS].flatMap(([first, ...all]) => all.map((instruction, at) => [first + at, instruction])),
);

/** @param {Method} method @param {Machine} machine @returns {Body} */
export function translate(method, machine) {
  const emitter = new Emitter(method, machine);
  const { maxLocals, maxStack, handlers, targets } = emitter.code;
  const { isProgram } = method.owner;
  const parameters = parametersOf(method);
  const locals = numbered("l", maxLocals);
  const variables = [...locals.filter((local) => !parameters.includes(local)), ...numbered("s", maxStack + 1), "t"];

  translateInstructions(emitter);
  let body = targets.size > 0 ? `switch(pc){case 0:${emitter.source}}` : emitter.source;
  // The program's methods also catch a halt, to tell what memory their locals hold.
  if (handlers.length > 0 || isProgram) body = `try{${body}}catch(e){s0=caught(e,${isProgram ? locals : ""});${chooseHandler(emitter)}throw e}`;
  if (targets.size > 0) body = `for(;;)${body}`;
  const opening = `var d=stack.depth+1,pc=0,${variables};methods[d]=${emitter.name(method)};${isProgram ? STEP : ""}`;
  // The name is for profilers.
  const name = `_${method.owner.name}_${method.name}`.replace(/\W/g, "_");
  return emitter.compile(`function${method.isRecursive ? "*" : ""} ${name}(${parameters}){${opening}${body}}`);
}

/** @param {Emitter} emitter */
function translateInstructions(emitter) {
  const { cursor, code } = emitter;
  const handlerEdges = new Set(code.handlers.flatMap(({ start, end }) => [start, end]));
  const lineStarts = [...code.lines.keys()].sort((a, b) => b - a);
  while (cursor.at < code.start + code.length) {
    const place = (emitter.place = cursor.at - code.start);
    while (lineStarts.length > 0 && lineStarts[lineStarts.length - 1] <= place) emitter.line = code.lines.get(lineStarts.pop() ?? 0) ?? 0;
    const widths = code.targets.get(place);
    if (widths && place > 0) {
      if (emitter.fallsThrough) emitter.storeOperands();
      emitter.write(`\ncase ${place}:`);
      emitter.operands = widths.map((isWide, at) => ({ text: `s${at}`, isWide }));
      emitter.fallsThrough = true;
    }
    if (handlerEdges.has(place)) emitter.write(`pc=${place};`);
    translateInstruction(emitter);
  }
}

/** An instruction that names a missing class fails only if it is run. @param {Emitter} emitter */
function translateInstruction(emitter) {
  const { cursor, code, place } = emitter;
  try {
    const first = cursor.u1();
    emitter.hasWideOperands = first === WIDE;
    const opcode = first === WIDE ? cursor.u1() : first;
    (BY_OPCODE.get(opcode) ?? unsupported(`opcode ${opcode}`))(emitter);
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    emitter.recordLine();
    emitter.leave(`unsupported(${JSON.stringify(error.message)});`);
    cursor.at = code.start + ([...code.targets.keys()].find((target) => target > place) ?? code.length);
  }
}

/** Gives the statements that jump to the handler of the exception in `s0`. @param {Emitter} emitter */
function chooseHandler(emitter) {
  const tests = emitter.code.handlers.map(({ start, end, target, className }) => {
    const isCaught = className === undefined ? "true" : emitter.isInstance("s0", className);
    return `if(pc>=${start}&&pc<${end}&&${isCaught}){pc=${target};continue}`;
  });
  return tests.join("");
}

/** @param {Method} method */
function parametersOf(method) {
  const names = has(method, Flag.STATIC) ? [] : ["l0"];
  let next = names.length;
  for (const type of signatureOf(method.descriptor).parameters) {
    names.push(`l${next}`);
    next += isWide(type) ? 2 : 1;
  }
  return names;
}

/** @param {string} prefix @param {number} count */
const numbered = (prefix, count) => Array.from({ length: count }, (_, number) => prefix + number);
