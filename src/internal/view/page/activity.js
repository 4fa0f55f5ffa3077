// Shows what a program did in a second: its variables, and the lines that ran.

import { part } from "./parts.js";

/**
 * @typedef {object} Activity
 * @property {string[]} variables
 * @property {Record<number, string>} source The text of each line that ever ran.
 * @property {number[][]} paths Each different list of lines that ran in a second.
 * @property {[path: number, changes: [variable: number, value: string][]][]} seconds
 */

/** @type {(tag: string, text: string) => HTMLElement} */
const withText = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @type {(element: Element, activity: Activity, second: number) => void} */
export function drawActivity(element, { variables, source, paths, seconds }, second) {
  const [path, changes] = seconds[second] ?? [];
  const values = new Map(seconds.slice(0, second + 1).flatMap(([, changes]) => changes));
  const rows = variables.flatMap((name, variable) => {
    const value = values.get(variable);
    if (value === undefined) return [];
    const row = withText("li", `${name} = ${value}`);
    row.classList.toggle("changed", second > 0 && !!changes?.some(([changed]) => changed === variable));
    return [row];
  });
  part(element, ".values").replaceChildren(...rows);
  part(element, ".lines").replaceChildren(...(paths[path] ?? []).map((line) => {
    const row = withText("li", source[line]);
    row.prepend(withText("span", String(line)));
    return row;
  }));
}
