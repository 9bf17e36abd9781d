/** The rich-text editor's buttons are core's own. */
const BUTTON = ":is(button, [role=button]):not(prose-mirror *)";

const buttonAt = ({ target }: Event): HTMLElement | null => (target as Element).closest(BUTTON);

/**
 * Makes a double click on any button under the root count once, unless the button has `data-repeat`. The second click
 * would pay again, or land on whatever has replaced the button.
 */
export function ignoreDoubleClicks(root: HTMLElement): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || !buttonAt(event)?.matches(":not([data-repeat])")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // The second press would take the focus from a dialog that the first has opened.
  root.addEventListener("mousedown", ignore, { capture: true });
  root.addEventListener("click", ignore, { capture: true });
}

/**
 * Also gives the keyboard back to Foundry after a click or a drag. Core skips its key bindings while a form's button has the
 * focus, and Space would press the button again. A click made by a key has no `detail`, and keeps its place.
 */
export function guardButtons(root: HTMLElement): void {
  ignoreDoubleClicks(root);
  root.addEventListener("click", (event) => event.detail && buttonAt(event)?.blur(), { capture: true });
  for (const type of ["auxclick", "dragend"])
    root.addEventListener(type, () => root.querySelector<HTMLElement>(`${BUTTON}:focus`)?.blur(), { capture: true });
}
