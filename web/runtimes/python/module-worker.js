// Pyodide refuses to load in a classic worker, which is the only kind that a sandbox can start. It would need a module worker
// only to import its other half, and that is bundled here. It tells the kinds apart by whether `importScripts` works.

Object.assign(globalThis, {
  importScripts() {
    throw new TypeError("importScripts is not available");
  },
});
