import { ANY_COUNT, type Range } from "../../rules/arguments.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

export type DataSchema = foundry.data.fields.DataSchema;
export type DataField = foundry.data.fields.DataField.Any;

interface Present<Value> {
  required: true;
  nullable: false;
  initial: Value;
}

/** Null means "not set". */
interface Optional {
  required: true;
  nullable: true;
  initial: null;
}

/** Left out of the stored data while it has no value. */
interface Sparse {
  required: false;
  nullable: false;
  initial: undefined;
}

export type Whole = foundry.data.fields.NumberField<Present<number>>;
export type Flag = foundry.data.fields.BooleanField<Present<boolean>>;
export type Line = foundry.data.fields.StringField<Present<string>>;
export type Prose = foundry.data.fields.HTMLField<Present<string>>;
export type Choice<Id extends string> = foundry.data.fields.StringField<Present<string>, Id, Id, Id>;
export type OptionalWhole = foundry.data.fields.NumberField<Optional>;
export type OptionalFlag = foundry.data.fields.BooleanField<Optional>;
export type OptionalChoice<Id extends string> = foundry.data.fields.StringField<
  Optional,
  Id | null,
  Id | null,
  Id | null
>;
export type OptionalNumber = foundry.data.fields.NumberField<Optional>;
export type SparseWhole = foundry.data.fields.NumberField<Sparse>;
export type SparseFlag = foundry.data.fields.BooleanField<Sparse>;
export type SparseLine = foundry.data.fields.StringField<Sparse>;
export type Group<Schema extends DataSchema> = foundry.data.fields.SchemaField<Schema>;
export type Keyed<Element extends DataField> = foundry.data.fields.TypedObjectField<Element>;
export type List<Element extends DataField> = foundry.data.fields.ArrayField<Element>;
export type Rows<Schema extends DataSchema> = List<Group<Schema>>;
export type SparseRows<Schema extends DataSchema> = foundry.data.fields.ArrayField<
  Group<Schema>,
  Sparse & { min: number }
>;
export type Numbered = Group<Record<`${number}`, Line>>;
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

class ChoiceField<Id extends string> extends StringField<Present<string>, Id, Id, Id> {
  protected override _cleanType(value: Id, options?: CleanOptions, ...state: []): Id {
    return mend(this, super._cleanType(value, options, ...state), options);
  }
}

interface FieldOptions<Value> {
  /** A language key under `ERRANTRY`. A field with none is on no form. */
  readonly label?: string;
  readonly initial?: Value;
}

function present<Value>(label: string | undefined, initial: Value): Present<Value> & { label: string } {
  return { required: true, nullable: false, initial, label: label ? `ERRANTRY.${label}` : "" };
}

/** A count, unless it is given other ends. */
export function wholeField(options: FieldOptions<number> & Partial<Range> = {}): Whole {
  const { label, initial = 0, min = ANY_COUNT.min, max = ANY_COUNT.max } = options;
  return new WholeField({ ...present(label, initial), integer: true, min, max });
}

export const flagField = ({ label, initial = false }: FieldOptions<boolean> = {}): Flag =>
  new BooleanField<Present<boolean>>(present(label, initial));

export const lineField = ({ label, initial = "" }: FieldOptions<string> = {}): Line =>
  new StringField<Present<string>>(present(label, initial));

export const proseField = (label: string): Prose => new HTMLField<Present<string>>(present(label, ""));

/** One of `ids`. On a form, each is named by the key `<names>.<id>`. An initial value of "" lets it be left unchosen. */
export function choiceField<const Id extends string, Initial extends NoInfer<Id> | "">(
  ids: readonly Id[],
  initial: Initial,
  { label, names }: { label?: string; names?: string } = {},
): Choice<Id | Initial> {
  const choices = names ? Object.fromEntries(ids.map((id) => [id, `ERRANTRY.${names}.${id}`])) : [...ids];
  const options = { ...present<string>(label, initial), blank: initial === "", choices };
  return new ChoiceField<Id | Initial>(options);
}

const optional = (options: object): Optional => ({
  required: true,
  nullable: true,
  initial: null,
  ...options,
});

export const optionalWholeField = ({ min, max }: Range): OptionalWhole =>
  new NumberField(optional({ integer: true, min, max }));

export const optionalNumberField = (): OptionalNumber => new NumberField(optional({}));

export const optionalFlagField = (): OptionalFlag => new BooleanField(optional({}));

export const optionalChoiceField = <const Id extends string>(ids: readonly Id[]): OptionalChoice<Id> =>
  new StringField(optional({ choices: [...ids] }));

export const groupField = <Schema extends DataSchema>(schema: Schema): Group<Schema> => new SchemaField<Schema>(schema);

/** An update replaces the whole list. What two users may add to at once belongs in a keyed field. */
export const listField = <Element extends DataField>(element: Element): List<Element> => new ArrayField(element);

export const rowsField = <Schema extends DataSchema>(schema: Schema): Rows<Schema> => listField(groupField(schema));

const sparse = (options: object = {}): Sparse => ({ required: false, nullable: false, initial: undefined, ...options });

export const sparseWholeField = (): SparseWhole => new NumberField(sparse({ integer: true }));

export const sparseFlagField = (): SparseFlag => new BooleanField(sparse());

export const sparseLineField = (): SparseLine => new StringField(sparse());

export const sparseRowsField = <Schema extends DataSchema>(schema: Schema, { min = 0 } = {}): SparseRows<Schema> =>
  new ArrayField(groupField(schema), { ...sparse(), min });

/** A group with one field for each id. */
export const eachField = <Id extends string, Field extends DataField>(
  ids: readonly Id[],
  field: (id: Id) => Field,
): Group<Record<Id, Field>> => groupField(Object.fromEntries(ids.map((id) => [id, field(id)])) as Record<Id, Field>);

/** Lines under the keys 1, 2 and so on. Unlike a list's, each is saved by itself. */
export const numberedLines = (count: number): Numbered =>
  groupField(Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 1, lineField()])));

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

/** For a tally or a span of time, which no rule limits. */
export const ENDLESS: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

export const HP: Range = { min: 0, max: 9999 };

export const hpField = (initial: number): Bar =>
  groupField({
    value: wholeField({ label: "Models.hp", initial, ...HP }),
    max: wholeField({ label: "Models.hpMax", initial, ...HP }),
  });
