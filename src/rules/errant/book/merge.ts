// Importing again. Each document remembers a fingerprint of what the book last gave each field, so a field that no
// longer matches is the GM's.
import { hashOf } from "../../hash.ts";
import { decoded } from "./markdown.ts";

/** A document as the book would have it. */
export interface Draft {
  readonly id: string;
  /** By path. They follow the book until the GM changes them. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** By path. Only a new document gets them, as with its folder. */
  readonly initial?: Readonly<Record<string, unknown>>;
  readonly children?: readonly Draft[];
  /** Whether other files add children too, so that one that is missing here has not left the book. */
  readonly isShared?: boolean;
}

export interface Marks {
  /** Keyed by path, with a slash for each dot. */
  readonly fields?: Readonly<Record<string, string>>;
  /** True for each child that the book gave. */
  readonly children?: Readonly<Record<string, boolean>>;
}

/** A document's source. */
export interface Stored {
  readonly _id: string | null;
  readonly flags: { readonly errantry?: { readonly book?: Marks } };
}

export type Changes = Record<string, unknown>;

const FLAG = "flags.errantry.book";
const markKey = (path: string): string => path.replaceAll(".", "/");

/** The server writes HTML out again in its own way, which is no change. */
function fingerprint(value: unknown): string {
  if (typeof value !== "string") return hashOf(JSON.stringify(value ?? null));
  const text = decoded(value).replace(/&#(x[\da-f]+|\d+);/gi, (_all, code: string) =>
    String.fromCharCode(Number(`0${code}`)),
  );
  return hashOf(text.replaceAll(" />", ">").replace(/\s+/g, " ").trim());
}

const valueAt = (source: object, path: string): unknown =>
  path
    .split(".")
    .reduce<unknown>((at, key) => (at && typeof at === "object" ? Reflect.get(at, key) : undefined), source);

/** By path, without the children. */
export function dataOf({ id, fields, initial, children = [] }: Draft): Changes {
  const marks: Marks = {
    fields: Object.fromEntries(Object.entries(fields).map(([path, value]) => [markKey(path), fingerprint(value)])),
    children: Object.fromEntries(children.map((child) => [child.id, true])),
  };
  return { _id: id, ...initial, ...fields, [FLAG]: marks };
}

function isUntouched(stored: Stored): boolean {
  const marks = Object.entries(stored.flags.errantry?.book?.fields ?? {});
  return marks.every(([key, mark]) => fingerprint(valueAt(stored, key.replaceAll("/", "."))) === mark);
}

function mergeFields({ fields }: Draft, stored: Stored): Changes {
  const changes: Changes = {};
  for (const [path, value] of Object.entries(fields)) {
    const [was, now] = [stored.flags.errantry?.book?.fields?.[markKey(path)], fingerprint(value)];
    const held = valueAt(stored, path);
    const isTheBooks = was === undefined ? !held : fingerprint(held) === was;
    if (now === was || (!isTheBooks && fingerprint(held) !== now)) continue;
    Object.assign(changes, { [path]: value, [`${FLAG}.fields.${markKey(path)}`]: now });
  }
  return changes;
}

export interface Merge {
  readonly changes: Changes;
  /** What to do with its children. */
  readonly create: readonly Draft[];
  readonly update: readonly Changes[];
  readonly remove: readonly string[];
  /** Whether it has changes of the GM's. */
  readonly isKept: boolean;
}

/** A child that the GM deleted stays deleted. One that has left the book goes, unless the GM has changed it. */
export function merge(draft: Draft, stored: Stored, storedChildren: readonly Stored[] = []): Merge {
  const given = stored.flags.errantry?.book?.children ?? {};
  const held = new Map(storedChildren.map((child) => [child._id ?? "", child]));
  const children = draft.children ?? [];
  const changes = mergeFields(draft, stored);
  const update = children.flatMap((child) => {
    const source = held.get(child.id);
    const own = source ? mergeFields(child, source) : {};
    return Object.keys(own).length ? { _id: child.id, ...own } : [];
  });
  const hasLeft = (id: string): boolean => !draft.isShared && Boolean(given[id]) && children.every((c) => c.id !== id);
  const remove = [...held].flatMap(([id, child]) => (hasLeft(id) && isUntouched(child) ? id : []));
  for (const { id } of children) if (!given[id]) changes[`${FLAG}.children.${id}`] = true;
  // One that has gone already was removed by an import that was cut short.
  const gone = Object.keys(given).filter((id) => hasLeft(id) && !held.has(id));
  for (const id of [...remove, ...gone]) changes[`${FLAG}.children.${id}`] = false;
  const isKept =
    ![stored, ...storedChildren].every(isUntouched) || children.some(({ id }) => given[id] && !held.has(id));
  return { changes, create: children.filter(({ id }) => !given[id] && !held.has(id)), update, remove, isKept };
}
