import { t } from "../../foundry/i18n.ts";
import type { Range } from "../../rules/arguments.ts";
import { clamp } from "../../rules/numbers.ts";
import { Refusal } from "../input.ts";

interface Place {
  /** The id of one of the actor's items. Without it, the actor itself. */
  readonly item?: string;
  /** Within `system`. */
  readonly path: string;
}

/** Adds to a stored number, stopping at the ends of `range` (0 and no top, unless given). */
interface Addition extends Place {
  readonly add: number;
  readonly range?: Partial<Range>;
  /** The message with which to refuse the whole change, if there is too little to take. */
  readonly orRefuse?: string;
}

interface Replacement extends Place {
  readonly set: unknown;
  /** In an undo: the value to expect. One that has changed since is left alone. */
  readonly from?: unknown;
}

/** One step of a change to a character, as plain data. */
export type Edit = Addition | Replacement | { readonly create: object } | { readonly remove: string };

export interface Writes {
  /** By item id, with "" for the actor: flat updates. */
  readonly updates: Map<string, Record<string, unknown>>;
  readonly create: object[];
  readonly remove: string[];
  /** The edits that take all this back. */
  readonly reverse: Edit[];
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function planValue(actor: Actor.Implementation, edit: Addition | Replacement, writes: Writes): void {
  const { item = "", path } = edit;
  const source = (item ? actor.items.get(item) : actor)?._source;
  if (!source) return;
  const key = `system.${path}`;
  const update = writes.updates.get(item) ?? {};
  const before: unknown = (key in update ? update[key] : foundry.utils.getProperty(source, key)) ?? null;
  if ("add" in edit) {
    const from = Number(before);
    // A value that is already outside the range is not pulled into it.
    const { min = 0, max = Infinity } = edit.range ?? {};
    const to = clamp(from + edit.add, { min: Math.min(min, from), max: Math.max(max, from) });
    if (edit.orRefuse && to !== from + edit.add) throw new Refusal(edit.orRefuse);
    update[key] = to;
    writes.reverse.unshift({ item, path, add: from - to, range: { ...edit.range, ...(from > max && { max: from }) } });
  } else if (!("from" in edit) || same(edit.from, before)) {
    update[key] = edit.set;
    writes.reverse.unshift({ item, path, set: before, from: edit.set });
  }
  writes.updates.set(item, update);
}

/** Works from stored values, never from those that effects have modified. */
export function planWrites(actor: Actor.Implementation, edits: readonly Edit[]): Writes {
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: actor.name }));
  const writes: Writes = { updates: new Map(), create: [], remove: [], reverse: [] };
  for (const edit of edits) {
    if ("create" in edit) {
      const data = { _id: foundry.utils.randomID(), ...edit.create };
      if (actor.items.has(data._id)) continue;
      writes.create.push(data);
      writes.reverse.unshift({ remove: data._id });
    } else if ("remove" in edit) {
      const item = actor.items.get(edit.remove);
      if (!item) continue;
      writes.remove.push(edit.remove);
      writes.reverse.unshift({ create: item.toObject() });
    } else planValue(actor, edit, writes);
  }
  return writes;
}
