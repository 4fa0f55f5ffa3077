// Finds the parts of markup that baem wrote, and fills in its message templates.

/**
 * The element itself if it matches, or else its first matching descendant. The return type covers every kind of part.
 * @type {(element: Element, selector: string) => HTMLInputElement}
 */
export function part(element, selector) {
  const found = element.matches(selector) ? element : element.querySelector(selector);
  if (!found) throw new Error(`baem's markup has no ${selector}`);
  return /** @type {HTMLInputElement} */ (found);
}

/** @type {(template: string, ...values: unknown[]) => string} */
export const fill = (template, ...values) => template.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
