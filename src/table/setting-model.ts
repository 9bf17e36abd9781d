import { migrateOnLoad } from "./migration/on-load.ts";
import { isData, type Data } from "./migration/steps.ts";
import type { DataSchema } from "./models/fields.ts";

type Source<Schema extends DataSchema> = foundry.data.fields.SchemaField.SourceData<Schema>;

type Members<Value> = {
  readonly [Key in keyof Value as undefined extends Value[Key] ? never : Key]: Frozen<Value[Key]>;
} & {
  readonly [Key in keyof Value as undefined extends Value[Key] ? Key : never]?: Frozen<Value[Key]>;
};

type Frozen<Value> = Value extends readonly (infer Element)[]
  ? readonly Frozen<Element>[]
  : Value extends object
    ? Members<Value>
    : Value;

/** A schema's data as JSON holds it: a sparse field with no value has no key. */
export type Plain<Schema extends DataSchema> = Members<Source<Schema>>;

/** The model of a setting. Cleaning mends a damaged value in memory, and the stored one stays until the next change. */
export class SettingModel<Schema extends DataSchema> extends foundry.abstract.DataModel<Schema> {
  /** The setting's stored name. */
  static key = "";

  static override migrateData(source: Data): Data {
    const { value } = migrateOnLoad("Setting", { key: this.key, value: source });
    return super.migrateData(isData(value) ? value : {});
  }
}

function dropUndefined(data: object): void {
  for (const [key, value] of Object.entries<unknown>({ ...data })) {
    if (value === undefined) Reflect.deleteProperty(data, key);
    else if (value && typeof value === "object") dropUndefined(value);
  }
}

/** Foundry may leave a key that holds `undefined`, which would win in a spread. */
export function plainData<Schema extends DataSchema>(model: SettingModel<Schema>): Plain<Schema> {
  const data = model.toObject();
  dropUndefined(data);
  return data;
}
