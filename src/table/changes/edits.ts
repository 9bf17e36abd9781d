// What an edit is, and what it does to plain values.
import type { Range } from "../../rules/arguments.ts";
import { clamp } from "../../rules/numbers.ts";
import type { Path } from "../models/system.ts";

import type { DataModelConfig } from "fvtt-types/configuration";

export interface Place {
  /** The id of one of the actor's items or Active Effects. Without it, the actor itself. */
  readonly item?: string;
  /** Within `system`. With an item, "" is the item itself: false while it is absent. */
  readonly path: string;
}

interface Addition {
  /** Stops at the ends of `range`, which are 0 and no top unless given. */
  readonly add: number;
  readonly range?: Partial<Range>;
  /** The message with which to refuse the whole change, if it cannot be added in full. */
  readonly orRefuse?: string;
  /** The message with which to refuse it if its item is absent. */
  readonly ifGone?: string;
}

/** Changes nothing. The change was worked out from this value, and does not hold without it. */
interface Condition<Value> {
  readonly expect: Value;
  readonly orRefuse?: string;
  /** Only the wording of its line depends on it, so an earlier change may later be undone from under it. */
  readonly forWording?: true;
}

/** One of `calculations`, on several numbers at once. */
interface Calculation<Where> {
  readonly calculate: string;
  readonly places: readonly Where[];
  readonly amount: number;
  readonly orRefuse: string;
}

export type NewItem = Item.CreateData & { readonly _id?: string | null };

/** An Active Effect is told from an item by its `statuses`. It is only ever created or removed. */
export interface NewEffect {
  readonly _id?: string | null;
  readonly name: string;
  readonly statuses: readonly string[];
}

/** Creating an item that the actor already has does nothing. With `ifEmpty`, one that has a quantity left stays. */
type ItemEdit =
  | { readonly create: NewItem | NewEffect }
  | { readonly remove: string; readonly ifEmpty?: true; readonly ifGone?: string };

/** An edit as the record keeps it. */
export type StoredEdit =
  (Place & (Addition | Condition<unknown> | { readonly set: unknown })) | Calculation<Place> | ItemEdit;

type ModelOf<Name extends "Actor" | "Item"> = DataModelConfig[Name][keyof DataModelConfig[Name]];
type DataOf<Model> = Model extends abstract new (...parameters: never) => { _source: infer Data } ? Data : never;

/** A path at which some actor, or some item, stores a `Value`. */
export type PlaceOf<Value> =
  | { readonly item?: never; readonly path: Path<DataOf<ModelOf<"Actor">>, Value> }
  | { readonly item: string; readonly path: Path<DataOf<ModelOf<"Item">>, Value> };

/** One step of a change to a character, as plain data. */
export type Edit =
  | (PlaceOf<number> & (Addition | Condition<number | Partial<Range>> | { readonly set: number }))
  | (PlaceOf<string> & (Condition<string> | { readonly set: string }))
  | (PlaceOf<boolean> & (Condition<boolean> | { readonly set: boolean }))
  | Calculation<PlaceOf<number>>
  | ItemEdit;

/** Gives the new numbers, or null if it cannot be done. */
export type Calculate = (numbers: readonly number[], amount: number) => readonly number[] | null;

/** A game's own sums, such as paying with change. Their names are stored in worlds. */
export const calculations: Record<string, Calculate> = {};

export type Read = (place: Place) => unknown;

export const keyOfPlace = ({ item = "", path }: Place): string => `${item}:${path}`;

/** A character's values, with some of them changed. */
export class Values {
  readonly #under: Read;
  /** Each place that has been read or set. */
  readonly known = new Map<string, { readonly place: Place; value: unknown }>();

  constructor(under: Read) {
    this.#under = under;
  }

  get({ item = "", path }: Place): unknown {
    const place = { item, path };
    const known = this.known.get(keyOfPlace(place));
    if (known) return known.value;
    // An item that has just been created has only its data to read from.
    const data = item && path ? this.get({ item, path: "" }) : null;
    const value: unknown =
      typeof data === "object" && data ? (foundry.utils.getProperty(data, `system.${path}`) ?? 0) : this.#under(place);
    this.set(place, value);
    return value;
  }

  set({ item = "", path }: Place, value: unknown): void {
    this.known.set(keyOfPlace({ item, path }), { place: { item, path }, value });
  }
}

/** A value that is already outside the range is not pulled into it. */
export const moved = (value: number, by: number, { min = 0, max = Infinity }: Partial<Range> = {}): number =>
  clamp(value + by, { min: Math.min(min, value), max: Math.max(max, value) });

function meets(value: unknown, expected: unknown): boolean {
  if (typeof expected !== "object") return value === expected;
  const { min = -Infinity, max = Infinity } = expected as Partial<Range>;
  return Number(value) >= min && Number(value) <= max;
}

/** Makes an edit. Gives null if it held, and otherwise its refusal, which is "" if it has no words of its own. */
export function makeEdit(edit: StoredEdit, values: Values): string | null {
  if ("ifEmpty" in edit && values.get({ item: edit.remove, path: "quantity" })) return null;
  if ("create" in edit || "remove" in edit) {
    const place = { item: "create" in edit ? String(edit.create._id) : edit.remove, path: "" };
    const held = values.get(place);
    values.set(place, "create" in edit && (held || edit.create));
    return "remove" in edit && !held ? (edit.ifGone ?? "") : null;
  }
  if ("calculate" in edit) {
    const numbers = calculations[edit.calculate]?.(
      edit.places.map((place) => Number(values.get(place))),
      edit.amount,
    );
    edit.places.forEach((place, index) => numbers && values.set(place, numbers[index]));
    return numbers ? null : edit.orRefuse;
  }
  if (edit.item && !values.get({ item: edit.item, path: "" })) return ("ifGone" in edit && edit.ifGone) || "";
  const value = values.get(edit);
  if ("expect" in edit) return meets(value, edit.expect) ? null : (edit.orRefuse ?? "");
  values.set(edit, "set" in edit ? edit.set : moved(Number(value), edit.add, edit.range));
  return "add" in edit && edit.orRefuse && values.get(edit) !== Number(value) + edit.add ? edit.orRefuse : null;
}
