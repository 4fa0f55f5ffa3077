// Explains why the page cannot start, in a browser that is too old for it or after a failed download.
// This script is part of the page itself, and is written in ES5, so that it runs where the main script cannot be parsed.

/** @param {string} id */
function showInstead(id) {
  /** @type {HTMLElement} */ (document.getElementById(id)).removeAttribute("hidden");
  /** @type {HTMLElement} */ (document.getElementById("app")).setAttribute("hidden", "");
}

/** Only a browser that has module workers reads `type`. Throwing there keeps the worker from starting. */
function hasModuleWorkers() {
  var signal = new Error();
  try {
    new Worker("data:,", Object.defineProperty({}, "type", { get: function () { throw signal; } })).terminate();
    return false;
  } catch (error) {
    return error === signal;
  }
}

if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function" || !hasModuleWorkers()) {
  showInstead("too-old");
} else {
  var reason = "too-old";
  addEventListener("error", function (event) {
    if (event.target === document.getElementById("script")) reason = "not-loaded";
  }, true);
  // By now the main script has run, if it can.
  addEventListener("load", function () {
    if (document.querySelector("#app[inert]")) showInstead(reason);
  });
}
