import { deprecated, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

const DEPRECATED_HOOKS = new Set(["renderChatMessage", "getChatLogEntryContext"]);
const entries = new Map<string, Entry[]>();
let lastId = 0;

function on(hook: string, fn: Listener, { once = false } = {}): number {
  if (DEPRECATED_HOOKS.has(hook)) deprecated(`The ${hook} hook`);
  entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, fn, once }]);
  return lastId;
}

function off(hook: string, listener: Listener | number): void {
  const kept = entries.get(hook)?.filter(({ id, fn }) => id !== listener && fn !== listener);
  entries.set(hook, kept ?? []);
}

/** As in Foundry, one listener's error does not stop the rest. Here it also counts as an uncaught error. */
function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) off(hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook: string, fn: Listener): number => on(hook, fn, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean =>
    (entries.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
});
