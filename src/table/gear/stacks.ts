// Takes gear from a stack and adds it to one, as edits. Each game's model says what its gear is like, as `portable`.
import { t } from "../../foundry/i18n.ts";
import { ANY_COUNT } from "../../rules/arguments.ts";
import { lastPlace } from "../actors.ts";
import { applyChange } from "../changes/changes.ts";
import type { Edit, NewItem, StoredEdit } from "../changes/edits.ts";
import { ItemModel, type Portable } from "../models/item.ts";

/** An item that is gear, as it was at one moment. */
export interface Stack extends Portable {
  readonly item: Item.Implementation;
  readonly id: string;
  readonly name: string;
  readonly count: number;
}

/** Any more of what wears stay in one stack, so that a slip of the keyboard cannot flood a sheet. */
export const MOST_APART = 20;

export function stackOf(item: Item.Implementation | undefined): Stack | null {
  const system: unknown = item?.system;
  const portable = system instanceof ItemModel ? system.portable : null;
  if (!item || !portable) return null;
  return { ...portable, item, id: item.id ?? "", name: item.name, count: portable.quantity ?? 1 };
}

export const stackName = (name: string, count: number): string =>
  count === 1 ? name : t(count ? "Stack.several" : "Stack.none", { name, count });

const valuesOf = ({ item }: Stack): Record<string, unknown> =>
  foundry.utils.flattenObject(item._source.system as object) as Record<string, unknown>;

/** Equal for gear that differs only in its quantity and in how far the one in use is spent. */
function likeness(stack: Stack, changes: object = {}): string {
  const { item, fresh } = stack;
  const values = Object.entries({ ...valuesOf(stack), ...fresh, ...changes, quantity: 0 });
  const sorted = values.sort(([one], [other]) => one.localeCompare(other));
  return JSON.stringify([item.type, stack.name, item.effects.map(({ name }) => name), sorted]);
}

/** The entries of `fresh` that the one in use no longer matches. */
const spentValues = (stack: Stack): [string, unknown][] =>
  Object.entries(stack.fresh ?? {}).filter(([path, value]) => valuesOf(stack)[path] !== value);

/** Gear on its way to a character. */
export interface Arrival {
  readonly stack: Stack;
  readonly count: number;
  /** Changes to its `system`, such as its new place. */
  readonly changes?: object;
  /** In place of its own picture. */
  readonly img?: string;
}

export function canJoin({ stack, count, changes }: Arrival, other: Stack): boolean {
  if (stack.quantity === undefined || stack.wears || spentValues(stack).length) return false;
  if (other.item === stack.item || other.isClosed || other.count + count > ANY_COUNT.max) return false;
  return likeness(stack, changes) === likeness(other);
}

export const stackToJoin = (actor: Actor.Implementation, arrival: Arrival): Stack | undefined =>
  actor.items.contents.flatMap((item) => stackOf(item) ?? []).find((other) => canJoin(arrival, other));

/** More of what is already carried joins its stack, unless `joined` is null. Each thing that wears stays apart. */
export function gainEdits(
  actor: Actor.Implementation,
  arrival: Arrival,
  joined: Stack | null = stackToJoin(actor, arrival) ?? null,
): Edit[] {
  const { stack, count, changes, img = stack.item.img } = arrival;
  const data = foundry.utils.mergeObject(stack.item.toObject(), {
    name: stack.name,
    img,
    system: changes ?? {},
    folder: null,
  });
  // The marks belong to the record of whoever had it before.
  delete data.flags.errantry?.reflects;
  const counts = stack.wears && count > 1 && count <= MOST_APART ? Array.from({ length: count }, () => 1) : [count];
  return counts.flatMap((add, index): Edit[] => {
    const item = joined?.id ?? foundry.utils.randomID();
    const create = { ...data, _id: item, sort: lastPlace(actor) + index } as NewItem;
    if (stack.quantity === undefined) return [{ create }];
    // Each gain could begin the stack, so undoing one leaves the others.
    const empty = foundry.utils.mergeObject(create, { system: { quantity: 0 } }, { inplace: false }) as NewItem;
    return [{ create: empty }, { item, path: "quantity", add }];
  });
}

/** The one in use goes first, and leaves the rest fresh. It holds only while that one is as it was when copied. */
export function lossEdits(stack: Stack, count: number): Edit[] {
  const { id: item, name, fresh = {} } = stack;
  const ifGone = t("Stack.gone", { name });
  if (stack.quantity === undefined) return [{ remove: item, ifGone }];
  const orRefuse = stack.count > 1 ? t("Stack.tooFew", { name }) : ifGone;
  const edits: StoredEdit[] = [
    { item, path: "quantity", add: -count, orRefuse, ifGone },
    ...Object.keys(fresh).map((path) => ({ item, path, expect: valuesOf(stack)[path] })),
    ...spentValues(stack).map(([path, set]) => ({ item, path, set })),
    { remove: item, ifEmpty: true },
  ];
  return edits as Edit[];
}

/** For a change that needs no card, since it is put right by dragging. Later Undos still take account of it. */
export const rearrange = (actor: Actor.Implementation, text: string, edits: readonly Edit[]): Promise<boolean> =>
  applyChange(actor, { card: "", key: foundry.utils.randomID() }, () => ({ text, edits }));

/** Moves some of a character's own gear into another stack, or with null into a new one. */
export function restack(actor: Actor.Implementation, arrival: Arrival, joined: Stack | null): Promise<boolean> {
  const { stack, count } = arrival;
  const text = t(joined ? "Stack.joined" : "Stack.split", { name: stackName(stack.name, count) });
  return rearrange(actor, text, [...lossEdits(stack, count), ...gainEdits(actor, arrival, joined)]);
}
