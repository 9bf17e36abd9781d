// Gives a character a kit, and finds it again among all that they come to hold.
import { sum } from "../../rules/numbers.ts";
import type { Edit, NewItem, StoredEdit } from "../changes/edits.ts";
import { inForce, recordOf, type Change } from "../changes/record.ts";
import { replay } from "../changes/replay.ts";
import { holdingsOf } from "../changes/writer.ts";
import { stackOf } from "../gear/stacks.ts";
import { sameName } from "../input.ts";
import { fieldAt, type DataField } from "../models/fields.ts";

type Character = Actor.Implementation;

/** On each item that a creator gives, beside `startedWith`. Splitting a stack copies it. */
export interface Piece {
  /** The id that the item had at first. */
  readonly id: string;
  readonly count: number;
  /** When it was given, which tells one run from another. */
  readonly time: number;
}

/** By item id, how many of that item. */
export type Counts = ReadonlyMap<string, number>;

/** Gear is counted in its quantity, and a proficiency in its points. Anything else is one thing. */
const COUNTED = ["quantity", "points"] as const;

const valueAt = (data: object, path: string): unknown => foundry.utils.getProperty(data, path);

const countedIn = (data: object): (typeof COUNTED)[number] | undefined =>
  COUNTED.find((path) => typeof valueAt(data, `system.${path}`) === "number");

export function countOf(data: object): number {
  const path = countedIn(data);
  return path ? Number(valueAt(data, `system.${path}`)) : 1;
}

export const isNamesake = (one: Pick<NewItem, "type" | "name">, other: Pick<NewItem, "type" | "name">): boolean =>
  one.type === other.type && sameName(one.name, other.name);

/** A friend's kit has the friend's mark, even once it has been passed on. */
export const wasGivenTo = (actor: Character, data: object): boolean =>
  valueAt(data, "flags.errantry.startedWith") === actor.id;

export const pieceOf = (data: object): Piece | undefined =>
  valueAt(data, "flags.errantry.startedAs") as Piece | undefined;

/** Older kits have no `Piece`. */
const keyOf = (data: { readonly name: string }): string => pieceOf(data)?.id ?? data.name;

function marked(actor: Character, items: readonly NewItem[]): NewItem[] {
  const time = Date.now();
  return items.map((item, index) => {
    const _id = item._id ?? foundry.utils.randomID();
    const errantry = { startedWith: actor.id ?? "", startedAs: { id: _id, count: countOf(item), time } };
    return { ...item, _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY, flags: { errantry } };
  });
}

/** How many more points it can take, once so many have been taken back. */
function roomIn(item: Item.Implementation, taken: number): number {
  const { schema }: { schema?: DataField } = item.system;
  const field: unknown = fieldAt(schema, "points");
  return field instanceof foundry.data.fields.NumberField ? Number(field.max) - countOf(item._source) + taken : 0;
}

/** What is known is not learnt twice, though it takes the kit's points. `known` names what is left out. */
export function giving(actor: Character, items: readonly NewItem[], taken: Counts): { edits: Edit[]; known: string[] } {
  const takenOf = ({ id }: Item.Implementation): number => taken.get(id ?? "") ?? 0;
  const learnt = actor.items.filter((item) => !stackOf(item) && takenOf(item) < countOf(item._source));
  const known: string[] = [];
  const edits = marked(actor, items).flatMap((create, index): Edit[] => {
    // One that came with an id is named by another item.
    const own = !items[index]?._id && learnt.find((item) => isNamesake(item, create));
    if (!own) return [{ create }];
    const [item, points] = [own.id ?? "", Math.min(countOf(create), roomIn(own, takenOf(own)))];
    if (!points) known.push(create.name);
    // Creating what they have does nothing, but tells the next run how many of its points are the kit's.
    const share = foundry.utils.mergeObject(create, { _id: item, system: { points } }, { inplace: false }) as NewItem;
    return points ? [{ create: share }, { item, path: "points", add: points }] : [];
  });
  return { edits, known };
}

/** The creator's latest run and each change since, or nothing once the record has forgotten it. */
export function sinceMaking(actor: Character, calling: string): Change[] {
  const changes = inForce(recordOf(actor));
  const setsCalling = (edit: StoredEdit): boolean => "set" in edit && !edit.item && edit.path === calling;
  const at = changes.findLastIndex(({ edits }) => edits.some(setsCalling));
  return at < 0 ? [] : changes.slice(at);
}

const createdBy = ({ edits }: Change): { id: string; data: { name: string } }[] =>
  edits.flatMap((edit) => ("create" in edit ? { id: String(edit.create._id), data: edit.create } : []));

/** What a change adds to each stack, or takes from it, in order. */
const stepsOf = ({ edits }: Change): { id: string; by: number }[] =>
  edits.flatMap((edit) => {
    if ("create" in edit) return countedIn(edit.create) ? [] : { id: String(edit.create._id), by: 1 };
    if ("remove" in edit) return edit.ifEmpty ? [] : { id: edit.remove, by: -Infinity };
    return "add" in edit && edit.item && edit.path === "quantity" ? { id: edit.item, by: edit.add } : [];
  });

/** Format 1 recorded only the ids of what it made, so a stack's first size is worked back from the present. */
function countBefore(actor: Character, item: string, later: readonly Change[]): number {
  const data = actor.items.get(item)?._source;
  if (!data || !countedIn(data)) return 1;
  const steps = later.flatMap(stepsOf).filter(({ id, by }) => id === item && Number.isFinite(by));
  return Math.max(0, countOf(data) - sum(steps.map(({ by }) => by)));
}

/** How big the change would have found the stack, had nothing been done that has since been undone. */
function foundBy(actor: Character, { id, at = id }: Change, item: string): number {
  const record = recordOf(actor);
  return Number(replay(record, inForce(record), holdingsOf(actor).now, at).values.get({ item, path: "quantity" }));
}

/** Follows the kit from stack to stack. What leaves a stack is the kit's first, so what was got elsewhere stays. */
function traced(actor: Character, making: Change, later: readonly Change[]): Counts {
  const held = new Map(
    createdBy(making).map(({ id, data }) => {
      const count = countedIn(data) ? countOf(data) : countBefore(actor, id, later);
      return [id, { key: keyOf(data), count }];
    }),
  );
  // What has left the character, and may be handed back.
  const away = new Map<string, number>();
  for (const change of later) {
    // A number that was typed lower shows only in what the next change found.
    for (const { item = "", path } of change.result?.moves ?? []) {
      const stack = held.get(item);
      if (stack && path === "quantity") stack.count = Math.min(stack.count, foundBy(actor, change, item));
    }
    let inHand: { key: string; count: number } | undefined;
    for (const { id, by } of stepsOf(change)) {
      const stack = held.get(id) ?? { key: "", count: 0 };
      const arrival = createdBy(change).find((each) => each.id === id && wasGivenTo(actor, each.data));
      const key = by < 0 ? stack.key : (inHand?.key ?? (arrival ? keyOf(arrival.data) : ""));
      const moved = by < 0 ? Math.max(by, -stack.count) : Math.min(by, inHand?.count ?? away.get(key) ?? 0);
      if (by < 0) inHand = { key, count: 0 };
      if (inHand) inHand.count -= moved;
      if (!moved) continue;
      held.set(id, { key, count: stack.count + moved });
      away.set(key, (away.get(key) ?? 0) - moved);
    }
  }
  return new Map(Array.from(held, ([id, { count }]) => [id, count]));
}

/** With no record to go by: as many of each marked thing as the latest run gave. */
export function byMarks(items: readonly Item.Implementation[]): Counts {
  const latest = Math.max(...items.map((item) => pieceOf(item)?.time ?? 0));
  const left = new Map<string, number>();
  const counts = new Map<string, number>();
  for (const item of items) {
    const { id = "", count = Infinity, time = 0 } = pieceOf(item) ?? {};
    if (time < latest) continue;
    const due = left.get(id) ?? count;
    const taken = Math.min(due, countOf(item._source));
    counts.set(item.id ?? "", taken);
    left.set(id, due - taken);
  }
  return counts;
}

/** What the character still has of a creator's giving, or null if nothing shows that one has run. */
export function givenTo(actor: Character, calling: string): Counts | null {
  const [making, ...later] = sinceMaking(actor, calling);
  if (making) return traced(actor, making, later);
  const items = actor.items.filter((item) => wasGivenTo(actor, item));
  return items.length ? byMarks(items) : null;
}

export const takingBack = (actor: Character, counts: Counts): Edit[] =>
  [...counts].flatMap(([item, count]): Edit[] => {
    const data = actor.items.get(item)?._source;
    if (!data) return [];
    const path = countedIn(data);
    if (count >= countOf(data)) return [{ remove: item }];
    return path && count ? [{ item, path, add: -count }] : [];
  });
