// The instructions that call methods.

import { isWide, signatureOf } from "../descriptors.js";
import { VAR_HANDLE } from "../natives/atomics.js";
import { linkCallSite } from "./call_sites.js";
import { property } from "./script.js";

/** @import { Emitter } from "./emitter.js" */
/** @import { Instruction, Instructions } from "./method.js" */

/** @param {Emitter} emitter @param {string} callee @param {string[]} values @param {string} descriptor */
function call(emitter, callee, values, descriptor) {
  const { result } = signatureOf(descriptor);
  emitter.recordLine();
  // `recursion.js` explains `activate`.
  const expression = emitter.method.isRecursive ? `(t=${callee}).activate?yield t.activate(${values}):t(${values})` : `${callee}(${values})`;
  if (result === "V") emitter.write(`${expression};`);
  else emitter.push(expression, isWide(result));
}

/** @param {Emitter} emitter @param {string} descriptor */
const popArguments = (emitter, descriptor) => emitter.popMany(signatureOf(descriptor).parameters.length);

/** @param {"virtual" | "special" | "static" | "interface"} kind @returns {Instruction} */
const invoke = (kind) => (emitter) => {
  const { className, name, descriptor } = emitter.file.reference(emitter.cursor.u2());
  if (kind === "interface") emitter.cursor.u2();
  const values = popArguments(emitter, descriptor);
  // A VarHandle's methods take any arguments, so they have no descriptor to look up.
  if (className === VAR_HANDLE && kind === "virtual") {
    return call(emitter, `${emitter.notNull(emitter.pop())}.operation(${JSON.stringify(name)})`, values, descriptor);
  }
  const method = emitter.machine.loader.load(className).method(name + descriptor);
  if (kind === "static") {
    emitter.initialise(method.owner);
    return call(emitter, `${emitter.name(method)}.run`, values, descriptor);
  }
  const object = emitter.pop();
  if (kind !== "special" && method.isVirtual) return call(emitter, emitter.notNull(object) + property(method.key), [object, ...values], descriptor);
  call(emitter, `${emitter.name(method)}.run`, [name === "<init>" ? object : emitter.notNull(object), ...values], descriptor);
};

/** @type {Instruction} */
function invokeDynamic(emitter) {
  const { machine, method } = emitter;
  const site = emitter.file.callSite(emitter.cursor.u2());
  emitter.cursor.u2();
  /** @type {{ run: import("../classes.js").Body }} */
  const linked = { run: (...values) => (linked.run = linkCallSite(site, method.owner, machine))(...values) };
  call(emitter, `${emitter.name(linked)}.run`, popArguments(emitter, site.descriptor), site.descriptor);
}

/** @type {Instructions} */
export const CALLS = [[0xb6, invoke("virtual"), invoke("special"), invoke("static"), invoke("interface"), invokeDynamic]];
