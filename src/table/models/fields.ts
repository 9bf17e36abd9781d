import { ANY_COUNT, type Range } from "../../rules/arguments.ts";

const { BooleanField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

export type DataSchema = foundry.data.fields.DataSchema;
export type DataField = foundry.data.fields.DataField.Any;

interface Present<Value> {
  required: true;
  nullable: false;
  initial: Value;
}

export type Whole = foundry.data.fields.NumberField<Present<number>>;
export type Flag = foundry.data.fields.BooleanField<Present<boolean>>;
export type Line = foundry.data.fields.StringField<Present<string>>;
export type Prose = foundry.data.fields.HTMLField<Present<string>>;
export type Choice<Id extends string> = foundry.data.fields.StringField<Present<string>, Id, Id, Id>;
export type Group<Schema extends DataSchema> = foundry.data.fields.SchemaField<Schema>;
export type Keyed<Element extends DataField> = foundry.data.fields.TypedObjectField<Element>;
export type Bar = Group<{ value: Whole; max: Whole }>;

type CleanOptions = foundry.data.fields.DataField.CleanOptions;

/** A strict validation throws in v14. */
const LENIENT: object = { strict: false };

/**
 * One bad stored value would make Foundry drop the whole document, so it gives way to the initial value. In an update,
 * which is partial, it is left for validation to refuse, and the stored value stays.
 */
function mend<Value>(field: Pick<DataField, "validate" | "initial">, value: Value, options?: CleanOptions): Value {
  return !options?.partial && field.validate(value, LENIENT) ? (field.initial as Value) : value;
}

class WholeField extends NumberField<Present<number> & Range & { integer: true; label: string }> {
  protected override _cleanType(value: number, options?: CleanOptions, ...state: []): number {
    return mend(this, super._cleanType(value, options, ...state), options);
  }
}

class ChoiceField extends StringField<
  Present<string> & { blank: boolean; choices: Record<string, string>; label: string }
> {
  protected override _cleanType(value: string, options?: CleanOptions, ...state: []): string {
    return mend(this, super._cleanType(value, options, ...state), options);
  }
}

/** Each helper takes its label as a language key under `ERRANTRY`, or "" for a field that no form shows. */
function present<Value>(label: string, initial: Value): Present<Value> & { label: string } {
  return { required: true, nullable: false, initial, label: label && `ERRANTRY.${label}` };
}

export const wholeField = (label: string, initial = 0, { min, max }: Range = ANY_COUNT): Whole =>
  new WholeField({ ...present(label, initial), integer: true, min, max });

export const flagField = (label: string, initial = false): Flag =>
  new BooleanField<Present<boolean>>(present(label, initial));

export const lineField = (label: string, initial = ""): Line =>
  new StringField<Present<string>>(present(label, initial));

export const proseField = (label: string): Prose => new HTMLField<Present<string>>(present(label, ""));

/** One of `ids`, each named by the key `<names>.<id>`. An initial value of "" lets it be left unchosen. */
export function choiceField<Id extends string, Initial extends NoInfer<Id> | "">(
  label: string,
  initial: Initial,
  ids: readonly Id[],
  names: string,
): Choice<Id | Initial> {
  const choices = Object.fromEntries(ids.map((id) => [id, `ERRANTRY.${names}.${id}`]));
  return new ChoiceField({ ...present(label, initial), blank: initial === "", choices }) as never;
}

export const groupField = <Schema extends DataSchema>(schema: Schema): Group<Schema> =>
  new SchemaField(schema) as never;

/** A group with one field for each id. */
export const eachField = <Id extends string, Field extends DataField>(
  ids: readonly Id[],
  field: (id: Id) => Field,
): Group<Record<Id, Field>> => groupField(Object.fromEntries(ids.map((id) => [id, field(id)])) as Record<Id, Field>);

/** Values under any ids. Updates merge, so two users can each add one at the same time. */
export const keyedField = <Element extends DataField>(element: Element): Keyed<Element> =>
  new TypedObjectField(element);

/** Foundry's own `getField` finds nothing under a keyed field (foundryvtt#13249). */
export function fieldAt(schema: DataField | undefined, path: string): DataField | undefined {
  return path.split(".").reduce((parent, key) => {
    if (parent instanceof TypedObjectField) return parent.element as DataField;
    return parent instanceof SchemaField ? (parent.fields as DataSchema)[key] : undefined;
  }, schema);
}

export const HP: Range = { min: 0, max: 9999 };

export const hpField = (initial: number): Bar =>
  groupField({ value: wholeField("Models.hp", initial, HP), max: wholeField("Models.hpMax", initial, HP) });
