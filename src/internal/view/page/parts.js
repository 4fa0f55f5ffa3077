// Finds the parts of markup that baem wrote, and fills in its wordings.

/**
 * The element itself, or the first inside it, that matches. The type suits an input and any other part.
 * @type {(element: Element, selector: string) => HTMLInputElement}
 */
export function part(element, selector) {
  const found = element.matches(selector) ? element : element.querySelector(selector);
  if (!found) throw new Error(`baem's markup has no ${selector}`);
  return /** @type {HTMLInputElement} */ (found);
}

/** @type {(template: string, ...values: unknown[]) => string} */
export const fill = (template, ...values) => template.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
