// Tells a browser that is too old from a fault of the site. The page has its own message for an error named "OldBrowser".

/** @param {string} lacking */
export const oldBrowser = (lacking) => Object.assign(new Error(lacking), { name: "OldBrowser" });

/** Safari's Lockdown Mode, for one, turns WebAssembly off. @param {ArrayBuffer} binary */
export function requireWebAssembly(binary) {
  if (!globalThis.WebAssembly?.validate(binary)) throw oldBrowser("WebAssembly");
}

/**
 * Whether an error at a runtime's start means that the browser cannot read the runtime's code.
 * @param {string} words The error's name and message.
 */
export const isFromOldBrowser = (words) => /^(Uncaught )?(OldBrowser|CompileError|SyntaxError)\b/.test(words);
