import { instances } from "../applications/application.ts";
import { closeContextMenu } from "../applications/context-menu.ts";
import { closest } from "../applications/dom.ts";
import { game } from "../core/game.ts";

function closeWindows(): void {
  for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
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

/** As in Foundry, no key does anything while one of these has the focus, not even Escape. */
const TAKES_KEYS = "input, select, textarea, [contenteditable=true], form button";

function onKey(event: KeyboardEvent): void {
  if (event.repeat || closest(event, TAKES_KEYS)) return;
  if (event.key === "Escape") {
    if (event.type === "keydown" && !closeContextMenu()) closeWindows();
    return;
  }
  // Foundry takes Tab to select the next token. Here that spares the playground's own controls.
  if (event.key === "Tab" && closest(event, `.${game.system.id}`)) event.preventDefault();
  runBindings(event);
}

export function activateKeyboard(): void {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
