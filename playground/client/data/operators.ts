/** Update operators. v13 spells them as key prefixes and v14 as values; inside the playground they are prefixes. */
import { isPlainObject, sameValue, splitKey } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import { generation } from "../core/generation.ts";
import { deprecated } from "../core/strict.ts";

const VALUE = Symbol("value");

export class ForcedDeletion {
  readonly [VALUE] = null;

  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

export class ForcedReplacement {
  readonly [VALUE]: unknown;

  constructor(value: unknown) {
    this[VALUE] = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** From this generation's spelling to prefixes. Keys with no value are dropped, as JSON would drop them. */
export function toPrefixes(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const { operator } = splitKey(key);
    if (operator && generation === 14) deprecated(`The update key "${key}"`);
    if (operator === "-=" && value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = value[VALUE];
    else if (value !== undefined) result[key] = isPlainObject(value) ? toPrefixes(value) : value;
  }
  return result;
}

export function fromPrefixes(diff: Data): Data {
  if (generation === 13) return diff;
  const entries = Object.entries(diff).map(([key, value]): [string, unknown] => {
    const { operator, name } = splitKey(key);
    if (operator) return [name, operator === "-=" ? new ForcedDeletion() : new ForcedReplacement(value)];
    return [key, isPlainObject(value) ? fromPrefixes(value) : value];
  });
  return Object.fromEntries(entries);
}

/** The difference that turns `before` into `after`. What `forced` sets or replaces is kept even where nothing changed. */
export function changesBetween(before: Data, after: Data, forced: Data = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(before)) {
    if (value !== undefined && after[key] === undefined) diff[`-=${key}`] = null;
  }
  for (const [key, value] of Object.entries(after)) {
    const [old, asked] = [before[key], forced[key]];
    if (`==${key}` in forced) diff[`==${key}`] = value;
    else if (isPlainObject(old) && isPlainObject(value)) {
      const inner = changesBetween(old, value, isPlainObject(asked) ? asked : {});
      if (Object.keys(inner).length > 0) diff[key] = inner;
    } else if (value !== undefined && (key in forced || !sameValue(old, value))) diff[key] = value;
  }
  return diff;
}
