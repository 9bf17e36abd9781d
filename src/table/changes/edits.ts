import type { DataModelConfig } from "fvtt-types/configuration";
import { t } from "../../foundry/i18n.ts";
import type { Range } from "../../rules/arguments.ts";
import { Refusal } from "../input.ts";
import type { Path } from "../models/system.ts";
import { moved, replay, withHandEdits, woundBack, type Step } from "./replay.ts";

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
  set: unknown;
  /** In an undo: the value to expect. One that has changed since is left alone. */
  readonly from?: unknown;
}

export type NewItem = Item.CreateData & { readonly _id?: string | null };

/** An edit as a record keeps it. */
export type StoredEdit = Addition | Replacement | { readonly create: NewItem } | { readonly remove: string };

type ModelOf<Name extends "Actor" | "Item"> = DataModelConfig[Name][keyof DataModelConfig[Name]];
type DataOf<Model> = Model extends abstract new (...parameters: never) => { _source: infer Data } ? Data : never;

/** A path at which some actor, or some item, stores a `Value`. */
type PlaceOf<Value> =
  | { readonly item?: never; readonly path: Path<DataOf<ModelOf<"Actor">>, Value> }
  | { readonly item: string; readonly path: Path<DataOf<ModelOf<"Item">>, Value> };

/** One step of a change to a character, as plain data. */
export type Edit =
  | (PlaceOf<number> & Omit<Addition, keyof Place>)
  | (PlaceOf<number> & { readonly set: number })
  | (PlaceOf<string> & { readonly set: string })
  | (PlaceOf<boolean> & { readonly set: boolean })
  | { readonly create: NewItem }
  | { readonly remove: string };

export interface Writes {
  /** By item id, with "" for the actor: flat updates. */
  readonly updates: Map<string, Record<string, unknown>>;
  readonly create: Item.CreateData[];
  readonly remove: string[];
  /** The edits that take all this back. */
  readonly reverse: StoredEdit[];
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

const storedAt = (actor: Actor.Implementation, { item, path }: Place): unknown =>
  foundry.utils.getProperty((item ? actor.items.get(item) : actor)?._source ?? {}, `system.${path}`) ?? null;

const editsAt = (edits: readonly StoredEdit[], { item = "", path }: Place): StoredEdit[] =>
  edits.filter((edit) => "path" in edit && edit.item === item && edit.path === path);

const isStep = (edit: StoredEdit): edit is Addition & Step => "asked" in edit;

export const stepsAt = (edits: readonly StoredEdit[], place: Place): (Addition & Step)[] =>
  editsAt(edits, place).filter(isStep);

/** The reverse edits of later changes, oldest first, and what was typed by hand into the numbers of this one. */
export function editsSince(
  actor: Actor.Implementation,
  reverse: readonly StoredEdit[],
  later: readonly StoredEdit[],
): StoredEdit[] {
  const own = reverse.filter(isStep).filter((step) => stepsAt(reverse, step)[0] === step);
  return [
    ...later.filter((edit) => !isStep(edit) || !stepsAt(own, edit).length),
    ...own.flatMap((step) => withHandEdits(step, stepsAt(later, step), Number(storedAt(actor, step)))),
  ];
}

export const buriedIn = ({ name }: Actor.Implementation): Refusal => new Refusal(t("Refusal.buried", { name }));

function planValue(
  actor: Actor.Implementation,
  edit: Addition | Replacement,
  writes: Writes,
  since: StoredEdit[],
): void {
  const { item = "", path } = edit;
  if (item && !actor.items.has(item)) return;
  const key = `system.${path}`;
  const update = writes.updates.get(item) ?? {};
  const now = key in update ? update[key] : storedAt(actor, edit);
  if ("add" in edit) {
    const { add: asked, orRefuse } = edit;
    const steps = stepsAt(since, edit);
    const from = woundBack(Number(now), steps);
    const to = moved(from, asked, edit.range);
    if (orRefuse && to !== from + asked) throw new Refusal(orRefuse);
    update[key] = replay(to, steps);
    if (update[key] === null) throw buriedIn(actor);
    const range = { ...edit.range, ...(from > (edit.range?.max ?? from) && { max: from }) };
    const step: Step = { add: from - to, from: to, asked, range, ...(orRefuse && { inFull: true }) };
    writes.reverse.unshift({ item, path, ...step });
  } else {
    // A later change that set the same value stands, and has this to go back to.
    const heir = editsAt(since, edit).find((each) => "set" in each);
    const before = heir ? heir.set : now;
    if ("from" in edit && !same(edit.from, before)) return;
    if (heir) heir.set = edit.set;
    else update[key] = edit.set;
    writes.reverse.unshift({ item, path, set: before, from: edit.set });
  }
  writes.updates.set(item, update);
}

/**
 * Works from stored values, never from those that effects have modified. The edits are made as if before those in
 * `since`, which are updated to suit.
 */
export function planWrites(actor: Actor.Implementation, edits: readonly StoredEdit[], since: StoredEdit[]): Writes {
  if (!actor.isOwner) throw new Refusal(t("Refusal.notYourActor", { name: actor.name }));
  const writes: Writes = { updates: new Map(), create: [], remove: [], reverse: [] };
  for (const edit of edits) {
    if ("create" in edit) {
      const data = { ...edit.create, _id: edit.create._id ?? foundry.utils.randomID() };
      if (actor.items.has(data._id)) continue;
      writes.create.push(data);
      writes.reverse.unshift({ remove: data._id });
    } else if ("remove" in edit) {
      const item = actor.items.get(edit.remove);
      if (!item) continue;
      writes.remove.push(edit.remove);
      writes.reverse.unshift({ create: item.toObject() });
    } else planValue(actor, edit, writes, since);
  }
  return writes;
}
