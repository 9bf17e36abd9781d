/** `foundry.utils`: every export here is one of its members. */
import { deepClone, getProperty, isPlainObject, sameValue, setProperty, splitKey } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import { unsupported } from "./strict.ts";

export { deepClone, getProperty, randomID, setProperty } from "../../objects.ts";
export { Collection } from "./collection.ts";

/** "Object" is a plain object. An instance of a class that Foundry does not list is "Unknown". */
export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  const known = { Array, Set, Map, Promise, Error, HTMLElement };
  return Object.entries(known).find(([, kind]) => value instanceof kind)?.[0] ?? "Unknown";
}

export function hasProperty(object: object, path: string): boolean {
  const dot = path.lastIndexOf(".");
  const parent = dot < 0 ? object : getProperty(object, path.slice(0, dot));
  return path in object || (typeof parent === "object" && parent !== null && path.slice(dot + 1) in parent);
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isPlainObject(value) ? expandObject(value) : value;
}

export function expandObject(object: object): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

/** What `other` has that differs from `original`. With `inner`, only keys that both have. */
export function diffObject(original: object, other: object, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = (original as Data)[key];
    if (inner && !(key in original)) continue;
    if (isPlainObject(before) && isPlainObject(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!sameValue(before, value)) diff[key] = value;
  }
  return diff;
}

const MERGE_DEFAULTS = { insertKeys: true, insertValues: true, overwrite: true, recursive: true, inplace: true };
type MergeOptions = typeof MERGE_DEFAULTS;

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (!Object.hasOwn(target, key)) {
      if (insert || splitKey(key).operator) target[key] = value;
    } else if (options.recursive && isPlainObject(current) && isPlainObject(value)) {
      mergeInto(current, value, options, options.insertValues);
    } else if (options.overwrite) target[key] = value;
  }
  return target;
}

export function mergeObject<T extends object, U extends object>(
  original: T,
  other: U = {} as U,
  given: Partial<MergeOptions> = {},
): T & U {
  for (const key of Object.keys(given)) if (!(key in MERGE_DEFAULTS)) unsupported(`mergeObject's ${key} option`);
  const options = { ...MERGE_DEFAULTS, ...given };
  const target = (options.inplace ? original : deepClone(original)) as Data;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) Reflect.deleteProperty(target, key);
    Object.assign(target, expanded);
  }
  const dotted = Object.keys(other).some((key) => key.includes("."));
  return mergeInto(target, dotted ? expandObject(other) : deepClone(other as Data), options, options.insertKeys) as T &
    U;
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  });
}

export function readTextFromFile(file: File): Promise<string> {
  return file.text();
}

/** Runs tasks in the order they were added, at most `max` at a time. */
export class Semaphore {
  max: number;
  #waiting: (() => void)[] = [];
  #active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get active(): number {
    return this.#active;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.#active < this.max) this.#active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#active--;
    }
  }
}

const SORT_GAP = 100_000;

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

/** The updates that put `source` beside `target`: one if there is a gap for it, otherwise one for each sibling. */
export function performIntegerSort<T extends object>(
  source: T,
  { target = null, siblings = [], sortKey = "sort", sortBefore }: SortOptions<T> = {},
): { target: T; update: Record<string, number> }[] {
  const sortOf = (entry: T): number => Number(getProperty(entry, sortKey));
  const before = sortBefore ?? sortOf(source) > (target ? sortOf(target) : 0);
  const order = siblings.toSorted((a, b) => sortOf(a) - sortOf(b));
  const index = target ? order.indexOf(target) + (before ? 0 : 1) : before ? order.length : 0;
  const [low, high] = [order[index - 1], order[index]].map((entry) => entry && sortOf(entry));
  const only = (sort: number): { target: T; update: Record<string, number> }[] => [
    { target: source, update: { [sortKey]: sort } },
  ];
  if (high === undefined) return only((low ?? 0) + SORT_GAP);
  if (low === undefined) return only(high - SORT_GAP);
  if (high - low > 1) return only(Math.round((low + high) / 2));
  return order
    .toSpliced(index, 0, source)
    .map((entry, place) => ({ target: entry, update: { [sortKey]: (place + 1) * SORT_GAP } }));
}
