import { deepClone, isPlainObject } from "../../objects.ts";
import type { Data } from "../../protocol.ts";

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
} as const satisfies Data;

/** Objects merge, arrays are joined and anything else is replaced. Changes `target` and returns it. */
export function mergeOptions(target: Data, other: Data): Data {
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) current.push(...deepClone(value as unknown[]));
    else if (isPlainObject(current) && isPlainObject(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}
