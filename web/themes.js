// Rewrites the site's colours for browsers from before 2024, which lack `light-dark()`.

/**
 * Each pair of colours becomes a variable, which follows the root's `data-theme`, or else the system's theme.
 * @param {string} style
 */
export function withoutLightDark(style) {
  /** @type {Map<string, string[]>} */
  const pairs = new Map();
  const rewritten = style.replace(/light-dark\(\s*#(\w+),\s*#(\w+)\s*\)/g, (_, light, dark) => {
    pairs.set(`--c${light}-${dark}`, [light, dark]);
    return `var(--c${light}-${dark})`;
  });
  if (rewritten.includes("light-dark(")) throw new Error("light-dark() must be given two hexadecimal colours");
  const [light, dark] = [0, 1].map((side) => Array.from(pairs, ([name, colours]) => `${name}:#${colours[side]}`).join(";"));
  return `${rewritten}:root{${light}}:root[data-theme=dark]{${dark}}@media (prefers-color-scheme:dark){:root:not([data-theme=light]){${dark}}}\n`;
}
