// The library's methods that are written in JavaScript: the native ones, and a few whose Java code needs what this JVM lacks.

import { Flag } from "../class_file.js";
import { has } from "../classes.js";
import { unsupported } from "../endings.js";
import { atomics } from "./atomics.js";
import { files } from "./files.js";
import { language } from "./language.js";
import { reflection } from "./reflection.js";
import { system } from "./system.js";
import { threads } from "./threads.js";

/** @import { Body, Method } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

/** @typedef {Record<string, Record<string, Body>>} NativeTable By class, and then by a method's name, or by its name and descriptor. */

/** These classes need state that HotSpot sets up. Without it they would throw, and the program would be blamed. */
const NOT_SET_UP = /^java\/lang\/(invoke\/|(ClassLoader|Module|ModuleLayer|SecurityManager)$)/;
/** These only tell HotSpot's C code about a class. */
const REGISTRATIONS = ["registerNatives", "initIDs"];

export class Natives {
  /** @type {Map<string, Body>} */
  #bodies = new Map();

  /** @param {Machine} machine */
  constructor(machine) {
    for (const table of [language, system, reflection, atomics, threads, files]) this.add(table(machine));
  }

  /** @param {NativeTable} table */
  add(table) {
    for (const [className, methods] of Object.entries(table)) {
      for (const [name, body] of Object.entries(methods)) this.#bodies.set(`${className}.${name}`, body);
    }
  }

  /** Gives nothing if the method's own bytecode is to be run. @param {Method} method @returns {Body | undefined} */
  find(method) {
    const { owner, name, signature } = method;
    const body = this.#bodies.get(`${owner.name}.${signature}`) ?? this.#bodies.get(`${owner.name}.${name}`);
    if (body || !(has(method, Flag.NATIVE | Flag.ABSTRACT) || NOT_SET_UP.test(owner.name))) return body;
    return REGISTRATIONS.includes(name) || name === "<clinit>" ? () => {} : () => unsupported(`${owner.name}.${name}`);
  }
}
