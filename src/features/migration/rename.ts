import { dataIn, isData, valueAt, type Context, type Data, type Step } from "../../table/migration/steps.ts";

const isWithin = (path: string, parent: string): boolean => `${path}.`.startsWith(`${parent}.`);

/** Removes a value, and each group that it leaves empty. */
function remove(data: Data, [key = "", ...rest]: readonly string[]): void {
  const inner = data[key];
  if (rest.length && isData(inner)) remove(inner, rest);
  if (!rest.length || foundry.utils.isEmpty(inner)) Reflect.deleteProperty(data, key);
}

/** What is already under the new name is the newer, since someone played before the world was upgraded. */
function move(data: Data, from: string, to: string, { keepOld = false } = {}): void {
  const old = valueAt(data, from);
  if (old === undefined) return;
  const moved = foundry.utils.expandObject({ [to]: foundry.utils.deepClone(old) });
  foundry.utils.mergeObject(data, moved, { overwrite: false });
  if (!keepOld) remove(data, from.split("."));
}

/**
 * Renames a field of some subtypes, or of some settings, and all that points at it: effects, token bars and undo
 * records. Paths are within `system`, or within the setting's value. Those subtypes may never use the old name again.
 */
export function renameField(
  kind: "Actor" | "Item" | "ChatMessage" | "Setting",
  types: readonly string[],
  from: string,
  to: string,
): Step {
  if (isWithin(from, to) || isWithin(to, from))
    throw new Error(`Cannot rename "${from}" to "${to}": one holds the other.`);

  /** Data of an unknown type is taken to be ours, unless another type still has the old name. */
  const applies = ({ type, hasField }: Context): boolean => (type ? types.includes(type) : !hasField(kind, from));

  function repoint(holder: unknown, key: string, prefix = ""): void {
    const path = valueAt(holder, key);
    if (isData(holder) && typeof path === "string" && isWithin(path, prefix + from))
      holder[key] = prefix + to + path.slice(prefix.length + from.length);
  }

  function moveField(data: Data, context: Context): void {
    const values = data[kind === "Setting" ? "value" : "system"];
    if (!isData(values)) return;
    // In doubt it goes under both names, and the schema keeps the right one once the type is known.
    if (applies(context) || !context.type) move(values, from, to, { keepOld: !applies(context) });
  }

  function followInEdit(edit: Data, context: Context): void {
    const { item, path } = edit;
    if (kind === (item ? "Item" : "Actor") && typeof path === "string" && applies(context)) repoint(edit, "path");
  }

  function followInEffect(effect: Data, context: Context): void {
    const changes = [effect.changes, valueAt(effect, "system.changes")].flatMap(dataIn);
    if (applies(context)) for (const change of changes) repoint(change, "key", "system.");
  }

  function followInBars({ bar1, bar2 }: Data, context: Context): void {
    if (applies(context)) for (const bar of [bar1, bar2]) repoint(bar, "attribute");
  }

  return {
    [kind]: moveField,
    Edit: followInEdit,
    ...(kind === "Actor" && { ActiveEffect: followInEffect, Token: followInBars }),
  };
}
