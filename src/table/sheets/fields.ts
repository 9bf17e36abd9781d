import { numeral, t } from "../../foundry/i18n.ts";
import { amountAt } from "../amounts.ts";
import { fieldAt, type DataField, type DataSchema } from "../models/fields.ts";
import type { Path } from "../models/system.ts";
import type { Sheet, SheetDocument } from "./context.ts";

const { BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** What the partial `errantry.sheet-field` draws. */
export interface SheetField {
  readonly id: string;
  readonly name: string;
  readonly kind: "number" | "text" | "choice" | "flag";
  readonly label: string;
  readonly value: unknown;
  readonly min?: number;
  readonly max?: number;
  /** Whether a number with a sign is added to it. */
  readonly isAmount?: boolean;
  readonly choices?: readonly { id: string; label: string; selected: boolean }[];
  /** The number with effects applied, where that differs from the stored one. */
  readonly effective?: string;
  /** Set when it edits one of the actor's items. */
  readonly itemId?: string | null;
}

export interface FieldOptions {
  readonly label?: string;
  /** Id to label, for a list that the schema cannot know. */
  readonly choices?: Readonly<Record<string, string>>;
}

interface FieldFacts {
  readonly label: string;
  readonly initial: unknown;
  readonly min: number;
  readonly max: number;
  readonly blank: boolean;
  readonly choices?: Readonly<Record<string, string>>;
}

const schemaOf = (document: SheetDocument): DataField =>
  (document.system as { readonly schema?: object }).schema as DataField;

const childrenOf = (field: DataField): DataSchema => (field instanceof SchemaField ? (field.fields as DataSchema) : {});

/** The paths of a document's labelled numbers, lines, choices and flags, in the order of its schema. */
function fieldPaths(document: SheetDocument, parent = schemaOf(document), prefix = ""): string[] {
  return Object.entries(childrenOf(parent)).flatMap(([key, field]) => {
    const isSimple = [NumberField, StringField, BooleanField].some((kind) => field instanceof kind);
    if (!isSimple) return fieldPaths(document, field, `${prefix}${key}.`);
    return field.label && !(field instanceof HTMLField) ? [prefix + key] : [];
  });
}

function listChoices(
  { choices = {}, blank }: FieldFacts,
  value: string,
  given?: FieldFacts["choices"],
): SheetField["choices"] {
  const listed = given
    ? Object.entries(given)
    : Object.entries(choices).map(([id, key]) => [id, game.i18n.localize(key)]);
  // A stored choice that has left its list stays on offer, so that looking at a sheet changes nothing.
  const labels = new Map([...(blank ? [["", t("Sheet.none")]] : []), ...listed] as [string, string][]);
  if (!labels.has(value)) labels.set(value, value);
  return Array.from(labels, ([id, label]) => ({ id, label, selected: id === value }));
}

/** It holds the stored value: an effect's must never be saved back. */
function inputFor(
  sheet: Sheet,
  document: SheetDocument,
  path: string,
  { label, choices }: FieldOptions = {},
): SheetField {
  const item = document === sheet.document ? undefined : document;
  const field = fieldAt(schemaOf(document), path);
  if (!field) throw new Error(`The ${document.type} model has no field at ${path}.`);
  const facts = field as typeof field & FieldFacts;
  const name = `system.${path}`;
  const value: unknown = foundry.utils.getProperty(document._source, name) ?? facts.initial;
  const common = {
    id: sheet.idFor(item?.id ?? "field", path),
    name,
    value,
    label: label ?? game.i18n.localize(facts.label),
    itemId: item?.id,
  };
  if (field instanceof BooleanField) return { ...common, kind: "flag" };
  if (choices ?? facts.choices)
    return { ...common, kind: "choice", choices: listChoices(facts, value as string, choices) };
  if (!(field instanceof NumberField)) return { ...common, kind: "text" };
  const current = foundry.utils.getProperty(document, name) as number;
  const amount = amountAt(document, path);
  const shown = amount?.value ?? value;
  const effective = current === shown ? undefined : numeral(current);
  return {
    ...common,
    kind: "number",
    value: shown,
    min: facts.min,
    max: facts.max,
    isAmount: Boolean(amount),
    effective,
  };
}

/** The input for an amount that a game works out, and that no field stores. Null if the document has none there. */
export function amountField(sheet: Sheet, path: string): SheetField | null {
  const amount = amountAt(sheet.document, path);
  if (!amount) return null;
  const { label, value, range } = amount;
  return {
    id: sheet.idFor("field", path),
    name: `system.${path}`,
    kind: "number",
    label,
    value,
    ...range,
    isAmount: true,
  };
}

export interface Model {
  readonly _source: object;
}

/** A path within a model's stored data, such as "hp.value". */
export type FieldPath<System extends Model> = Path<System["_source"]>;

/** The input for one field of the sheet's own document. */
export const field = <System extends Model>(
  sheet: Sheet<System>,
  path: FieldPath<System>,
  options?: FieldOptions,
): SheetField => inputFor(sheet, sheet.document, path, options);

/** The input for one field of an item on the sheet. */
export const itemField = <System extends Model & { readonly parent: Item.Implementation }>(
  sheet: Sheet,
  system: System,
  path: FieldPath<System>,
): SheetField => inputFor(sheet, system.parent, path);

/** Checkboxes come last, where they share a row. */
export const flagsLast = (fields: readonly SheetField[]): SheetField[] =>
  fields.toSorted((one, other) => Number(one.kind === "flag") - Number(other.kind === "flag"));

/** An input for each labelled field of the document's schema. `options` adjusts some of them, by path. */
export const schemaFields = (sheet: Sheet, options: Readonly<Record<string, FieldOptions>> = {}): SheetField[] =>
  flagsLast(fieldPaths(sheet.document).map((path) => inputFor(sheet, sheet.document, path, options[path])));
