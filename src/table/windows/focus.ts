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

/** Where the focus goes if an element is gone: the id in a `data-focus-fallback`, or else its card or dialog. */
function fallbackFor(element: Element): string[] {
  const holder = element.closest<HTMLElement>('[data-focus-fallback], [tabindex="-1"]');
  const id = holder?.dataset.focusFallback;
  return id ? [`#${CSS.escape(id)}`] : holder ? [selectorFor(holder)] : [];
}

/**
 * Notes the focus and the caret, if they are under the root. Call the result after a redraw or a dialog to put them
 * back. It does nothing if the user has moved on.
 */
export function keepFocus(root: Element): () => void {
  const page = root.ownerDocument;
  const focused = root.contains(page.activeElement) && page.activeElement !== page.body ? page.activeElement : null;
  const selectors = focused ? [selectorFor(focused), ...fallbackFor(focused)] : [];
  const { selectionStart, selectionEnd, selectionDirection } = (focused ?? {}) as Partial<HTMLInputElement>;
  let hasCaret = typeof selectionStart === "number";
  return () => {
    const [same, fallback] = selectors.map((selector) => page.querySelector<HTMLInputElement>(selector));
    const next = focused?.isConnected ? (focused as HTMLInputElement) : (same ?? fallback);
    if (!next || (page.activeElement !== page.body && page.activeElement !== next)) return;
    next.focus({ preventScroll: true });
    if (!hasCaret || next !== same) return;
    next.setSelectionRange(selectionStart ?? 0, selectionEnd ?? 0, selectionDirection ?? undefined);
    hasCaret = false;
  };
}
