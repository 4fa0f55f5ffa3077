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
  addEventListener("error", function (event) {
    if (!document.querySelector("#app[inert]")) return;
    // An extension or an app may add scripts of its own, whose errors do not matter.
    if (event.target === document.getElementById("script")) showInstead("not-loaded");
    else if (/-page\.js$/.test(event.filename)) showInstead("too-old");
  }, true);
}
