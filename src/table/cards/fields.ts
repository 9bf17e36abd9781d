import { ANY_SCORE, type Range } from "../../rules/arguments.ts";

type Field = foundry.data.fields.DataField.Any;
type DataSchema = foundry.data.fields.DataSchema;

const fields = foundry.data.fields;

export const text = (): Field => new fields.StringField({ required: true, initial: "" });

export const flag = (initial: boolean | null = false): Field =>
  new fields.BooleanField({ nullable: initial === null, initial });

/** With no initial value the field starts as null, which means "not set". */
export const integer = (range: Range = ANY_SCORE, initial: number | null = null): Field =>
  new fields.NumberField({ required: true, integer: true, nullable: initial === null, initial, ...range });

export const choice = (choices: readonly string[], initial: string | null = null): Field =>
  new fields.StringField({ required: true, choices: [...choices], nullable: initial === null, initial });

export const group = (schema: DataSchema): Field => new fields.SchemaField(schema);

export const list = (schema: DataSchema): Field => new fields.ArrayField(new fields.SchemaField(schema));

/** Keyed by id, so that two users can each add one at the same moment. */
export const keyed = (schema: DataSchema): Field => new fields.TypedObjectField(new fields.SchemaField(schema));

export const texts = (): Field => new fields.ArrayField(text() as foundry.data.fields.StringField);
