// Small helpers over the page's elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} id @param {() => unknown} action */
export const onClick = (id, action) => byId(id).addEventListener("click", () => action());

/** Takes the focus from a button that has done its job, so that Space does not press the button again. @param {string} id */
export function passFocusTo(id) {
  if (!document.activeElement?.matches("textarea, .cm-content")) byId(id).focus({ preventScroll: true });
}

/** The first click may put another control under the pointer, such as Apply in place of Undo. A player's buttons do repeat. */
export function ignoreSecondClicks() {
  addEventListener("click", (event) => {
    const { detail, target } = event;
    if (detail < 2 || !(target instanceof Element) || target.closest(".player") || !target.closest("button, label")) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
