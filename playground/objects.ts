/** Work on plain data that the server and the pages must do alike. */
import type { Data } from "./protocol.ts";

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);
const ID_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
}

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_ALPHABET.charAt(byte % ID_ALPHABET.length)).join("");
}

/** Copies arrays, dates and plain objects. As in Foundry, any other object is shared, Sets and Maps included. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isPlainObject(original)) return original;
  const copy: Data = { ...original };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function sameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => sameValue(x, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && sameValue(a[key], b[key]));
}

export function getProperty(object: object, path: string): unknown {
  if (path in object) return (object as Data)[path];
  let value: unknown = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  const target = keys.reduce((parent, key) => (parent[key] ??= {}) as Data, object as Data);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

/** A difference marks a deletion as `-=key` and a replacement as `==key`, whichever generation wrote it. */
export function splitKey(key: string): { operator: "-=" | "==" | ""; name: string } {
  const operator = key.slice(0, 2);
  return operator === "-=" || operator === "==" ? { operator, name: key.slice(2) } : { operator: "", name: key };
}

/** Objects merge and everything else, arrays included, is replaced. Changes `target` and returns it. */
export function applyDiff<T extends Data>(target: T, diff: Data): T {
  const result: Data = target;
  for (const [key, value] of Object.entries(diff)) {
    const { operator, name } = splitKey(key);
    if (UNSAFE_KEYS.has(name)) continue;
    const current = operator === "==" ? undefined : result[name];
    if (operator === "-=") Reflect.deleteProperty(result, name);
    else if (isPlainObject(value)) result[name] = applyDiff(isPlainObject(current) ? current : {}, value);
    else result[name] = deepClone(value);
  }
  return target;
}
