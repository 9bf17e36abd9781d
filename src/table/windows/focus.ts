const TELLING = ["name", "data-action", "data-control", "data-row", "data-key", "data-message-id", "tabindex"];

function describe(element: Element): string {
  const names = element.matches("button, [type=radio]") ? [...TELLING, "value"] : TELLING;
  const tests = names
    .filter((name) => element.hasAttribute(name))
    .map((name) => `[${name}="${CSS.escape(element.getAttribute(name) ?? "")}"]`);
  return element.localName + tests.join("");
}

/** A selector that finds the same element in a fresh drawing, whether or not it has an id. */
export function selectorFor(element: Element): string {
  if (element.id) return `#${CSS.escape(element.id)}`;
  const scope = element.parentElement?.closest("[id], [data-message-id]");
  return scope ? `${selectorFor(scope)} ${describe(element)}` : describe(element);
}

const CONTENT = ".errantry > .window-content";

/** Where the focus goes if an element is gone, nearest first: the id in a `data-focus-fallback`, its card, its window. */
function fallbacksFor(element: Element): string[] {
  const holder = element.parentElement?.closest<HTMLElement>(`[data-focus-fallback], [tabindex="-1"], ${CONTENT}`);
  if (!holder) return [];
  const id = holder.dataset.focusFallback;
  return [id ? `#${CSS.escape(id)}` : selectorFor(holder), ...fallbacksFor(holder)];
}

/** Puts the keyboard at the top of a window, from where Tab reaches its first control. */
export function focusWindow(frame: HTMLElement): void {
  const content = frame.querySelector<HTMLElement>(CONTENT);
  if (content) takesFocus(content);
}

/** A control that is now disabled, or folded away, does not. */
function takesFocus(element: HTMLElement): boolean {
  if (element.matches(CONTENT)) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return element === element.ownerDocument.activeElement;
}

/**
 * Notes the focus and the caret, if they are under the root. Call the result after a redraw or a dialog to put them
 * back. It does nothing if the user has moved on.
 */
export function keepFocus(root: Element): () => void {
  const page = root.ownerDocument;
  const focused = root.contains(page.activeElement) && page.activeElement !== page.body ? page.activeElement : null;
  const selectors = focused ? [selectorFor(focused), ...fallbacksFor(focused)] : [];
  const { selectionStart, selectionEnd, selectionDirection } = (focused ?? {}) as Partial<HTMLInputElement>;
  let hasCaret = typeof selectionStart === "number";
  // A module's control comes back after ours do, so a second call may find what the first could not.
  let next: HTMLInputElement | null | undefined;
  return () => {
    const [same, ...fallbacks] = selectors.map((selector) => page.querySelector<HTMLInputElement>(selector));
    const kept = focused?.isConnected ? (focused as HTMLInputElement) : same;
    if (![page.body, kept, next].some((place) => place === page.activeElement)) return;
    next = [kept, ...fallbacks].find((place) => place && takesFocus(place));
    if (!hasCaret || !next || next !== same) return;
    next.setSelectionRange(selectionStart ?? 0, selectionEnd ?? 0, selectionDirection ?? undefined);
    hasCaret = false;
  };
}
