import { instances } from "../applications/application.ts";
import { closeContextMenu } from "../applications/context-menu.ts";
import { closest } from "../applications/dom.ts";
import { game } from "../core/game.ts";

function closeTopWindow(): void {
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  const top = windows.sort((a, b) => (a.position.zIndex ?? 0) - (b.position.zIndex ?? 0)).at(-1);
  void top?.close({ closeKey: true });
}

function runBindings(event: KeyboardEvent): void {
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const modifiers = Object.entries(held).flatMap(([name, down]) => (down ? [name] : []));
  const up = event.type === "keyup";
  const context = {
    event,
    key: event.code,
    modifiers,
    up,
    isAlt: held.Alt,
    isControl: held.Control,
    isShift: held.Shift,
  };
  for (const action of game.keybindings.actions.values()) {
    const bound = [...(action.uneditable ?? []), ...(action.editable ?? [])].some(
      (binding) => binding.key === event.code && (binding.modifiers ?? []).toSorted().join() === modifiers.join(),
    );
    if (!bound || (action.restricted && !game.user.isGM)) continue;
    if ((up ? action.onUp : action.onDown)?.(context)) {
      event.preventDefault();
      return;
    }
  }
}

function onKey(event: KeyboardEvent): void {
  if (event.repeat) return;
  if (event.key === "Escape") {
    if (event.type === "keydown" && !closeContextMenu()) closeTopWindow();
  } else if (!closest(event, "input, select, textarea, [contenteditable=true], form button")) {
    // Foundry takes Tab to select the next token. Here that spares the playground's own controls.
    if (event.key === "Tab" && closest(event, `.${game.system.id}`)) event.preventDefault();
    runBindings(event);
  }
}

export function activateKeyboard(): void {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
