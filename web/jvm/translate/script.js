// Turns generated JavaScript into a function. The code can name any value that it is given here, and everything in `support.js`.

/** @import { Body } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

export class Script {
  /** @type {Map<unknown, string>} */
  #names = new Map();

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
  }

  /** Gives the name by which the code can use a value. @param {unknown} value */
  name(value) {
    let name = this.#names.get(value);
    if (!name) this.#names.set(value, (name = `k${this.#names.size}`));
    return name;
  }

  /** A test of whether an object, which is not null, is an instance of a class. @param {string} object @param {string} className */
  isInstance(object, className) {
    const { loader } = this.machine;
    // A class that is missing has no instances.
    if (className[0] !== "[" && !loader.canLoad(className)) return "false";
    const type = loader.load(className);
    return type.component ? `${object}.class.isSubtypeOf(${this.name(type)})` : `${object}.${type.marker}===true`;
  }

  /** @param {string} source A function expression. @returns {Body} */
  compile(source) {
    const { support } = this.machine;
    const maker = new Function(...Object.keys(support), ...this.#names.values(), `"use strict";return(${source})`);
    return maker(...Object.values(support), ...this.#names.keys());
  }
}

/** The JavaScript for a property. A Java name can hold characters that a JavaScript name cannot. @param {string} key */
export const property = (key) => `[${JSON.stringify(key)}]`;
