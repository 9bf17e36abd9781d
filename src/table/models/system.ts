import type { DataSchema } from "./fields.ts";

/** What a schema stores. */
export type Stored<Schema extends DataSchema> = foundry.data.fields.SchemaField.SourceData<Schema>;

/** Any part of some stored data, for an update. */
export type Patch<Data> = Data extends readonly (infer Entry)[]
  ? readonly Patch<Entry>[]
  : Data extends object
    ? { readonly [Key in keyof Data]?: Patch<Data[Key]> }
    : Data;

/** The dotted paths at which some stored data holds a `Value`. */
export type Path<Data, Value = unknown> = Data extends object
  ? {
      [Key in keyof Data & string]: Data[Key] extends readonly unknown[] | string | number | boolean | null
        ? Data[Key] extends Value
          ? Key
          : never
        : `${Key}.${Path<Data[Key], Value>}`;
    }[keyof Data & string]
  : never;

export type ModelClass<System> = abstract new (...parameters: never) => System;

/** The data of a document that can only be of this model. */
export function systemOf<System>(
  { system, type }: { system: unknown; type: string },
  model: ModelClass<System>,
): System {
  if (system instanceof model) return system;
  throw new Error(`A ${type} has no ${model.name}.`);
}

/** The models of an actor's items of one kind, in the order of the sheet. Each one's item is its `parent`. */
export function itemsOf<System>(actor: Actor.Implementation, model: ModelClass<System>): System[] {
  return actor.items
    .filter(({ system }) => system instanceof model)
    .sort((one, other) => one.sort - other.sort)
    .map((item) => systemOf(item, model));
}

/** Whether a GM keeps this actor's figures, or this item, from this user. It takes an entry of a compendium's index too. */
export const isSecret = (document: object | undefined): boolean =>
  !game.user.isGM && foundry.utils.getProperty(document ?? {}, "system.hidden") === true;

/** By path within `system`: the most that a value may be just now. A model that has such values gives its `maxima`. */
export type Maxima = Readonly<Record<string, number>>;

export const maximaOf = ({ system }: { readonly system: unknown }): Maxima =>
  (system as { readonly maxima?: Maxima } | undefined)?.maxima ?? {};

/** For `prepareData`, once effects have changed the maxima. */
export function holdToMaxima(document: { readonly system: object }): void {
  const { getProperty, setProperty } = foundry.utils;
  for (const [path, most] of Object.entries(maximaOf(document)))
    if (Number(getProperty(document.system, path)) > most) setProperty(document.system, path, most);
}
