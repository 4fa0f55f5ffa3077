// Threads, one at a time. A thread runs from start to end when another joins it, or else after `main`. A real JVM may do the same.
// Nothing can wait or sleep, as no other thread could run meanwhile.

import { isObject } from "../heap.js";

/** @import { JavaObject } from "../classes.js" */
/** @import { Machine } from "../machine.js" */

/** Values of `Thread.threadStatus`. */
const Status = { TERMINATED: 2, RUNNABLE: 5 };

const nothing = () => {};

/** @param {Machine} machine @returns {import("./index.js").NativeTable} */
export const threads = (machine) => ({
  "java/lang/Thread": {
    currentThread: () => machine.process.runningThreads.at(-1) ?? machine.mainThread,
    start0(thread) {
      thread.$threadStatus = Status.RUNNABLE;
      // The library's own background threads, such as the one that handles weak references, have nothing to do here.
      const isLibrarys = thread.$daemon && !thread.class.isProgram && thread.class.name !== "java/lang/Thread";
      if (!isLibrarys) machine.process.waitingThreads.add(thread);
    },
    // `join` waits while this is true.
    isAlive(thread) {
      if (machine.process.waitingThreads.has(thread)) runThread(machine, thread);
      return Number(thread.$threadStatus === Status.RUNNABLE);
    },
    setPriority0: nothing,
    setNativeName: nothing,
  },
  "java/lang/Object": { notify: nothing, notifyAll: nothing },
});

/** Runs the program's `main`, and then the threads that keep a JVM alive. Returns whether `main` threw. @param {Machine} machine @param {() => void} main */
export function runAllThreads(machine, main) {
  machine.heap.writable(machine.mainThread).$threadStatus = Status.RUNNABLE;
  const hasThrown = runToEnd(machine, machine.mainThread, main);
  for (const thread of machine.process.waitingThreads) if (!thread.$daemon) runThread(machine, thread);
  return hasThrown;
}

/** @param {Machine} machine @param {JavaObject} thread */
function runThread(machine, thread) {
  const { stack, process } = machine;
  const { base } = stack;
  process.waitingThreads.delete(thread);
  process.runningThreads.push(thread);
  stack.base = stack.depth;
  runToEnd(machine, thread, () => machine.callVirtual(thread, "run()V"));
  stack.base = base;
  process.runningThreads.pop();
}

/** @param {Machine} machine @param {JavaObject} thread @param {() => void} work */
function runToEnd(machine, thread, work) {
  let hasThrown = false;
  try {
    work();
  } catch (error) {
    if (!isObject(error)) throw error;
    hasThrown = true;
    machine.call("java/lang/Thread", "dispatchUncaughtException(Ljava/lang/Throwable;)V", thread, error);
  }
  thread.$threadStatus = Status.TERMINATED;
  return hasThrown;
}
