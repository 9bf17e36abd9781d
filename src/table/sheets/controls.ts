import { numeral, t } from "../../foundry/i18n.ts";
import { fieldAt, type DataField, type DataSchema } from "../models/fields.ts";
import type { SheetDocument, SheetView } from "./panels.ts";

const { BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** What the partial `errantry.sheet-control` draws. */
export interface Control {
  readonly id: string;
  readonly name: string;
  readonly kind: "number" | "text" | "choice" | "flag";
  readonly label: string;
  readonly value: unknown;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly { id: string; label: string; selected: boolean }[];
  /** The number with effects applied, where that differs from the stored one. */
  readonly effective?: string;
  /** Set when it edits one of the actor's items. */
  readonly itemId?: string | null;
}

export interface ControlOptions {
  readonly label?: string;
  /** Id to label, for a list that the schema cannot know. */
  readonly choices?: Readonly<Record<string, string>>;
  readonly item?: Item.Implementation;
}

interface FieldFacts {
  readonly label: string;
  readonly initial: unknown;
  readonly min: number;
  readonly max: number;
  readonly blank: boolean;
  readonly choices?: Readonly<Record<string, string>>;
}

const schemaOf = (document: SheetDocument): DataField => (document.system as unknown as { schema: DataField }).schema;

const childrenOf = (field: DataField): DataSchema => (field instanceof SchemaField ? (field.fields as DataSchema) : {});

/** The paths of a document's labelled numbers, lines, choices and flags, in the order of its schema. */
export function controlPaths(document: SheetDocument, parent = schemaOf(document), prefix = ""): string[] {
  return Object.entries(childrenOf(parent)).flatMap(([key, field]) => {
    const isSimple = [NumberField, StringField, BooleanField].some((kind) => field instanceof kind);
    if (!isSimple) return controlPaths(document, field, `${prefix}${key}.`);
    return field.label && !(field instanceof HTMLField) ? [prefix + key] : [];
  });
}

function listChoices(
  { choices = {}, blank }: FieldFacts,
  value: string,
  given?: FieldFacts["choices"],
): Control["choices"] {
  const listed = given
    ? Object.entries(given)
    : Object.entries(choices).map(([id, key]) => [id, game.i18n.localize(key)]);
  // A stored choice that has left its list stays on offer, so that looking at a sheet changes nothing.
  const labels = new Map([...(blank ? [["", t("Sheet.none")]] : []), ...listed] as [string, string][]);
  if (!labels.has(value)) labels.set(value, value);
  return Array.from(labels, ([id, label]) => ({ id, label, selected: id === value }));
}

/** The input for a path within `system`. It holds the stored value: an effect's must never be saved back. */
export function control(view: SheetView, path: string, { label, choices, item }: ControlOptions = {}): Control {
  const document = item ?? view.document;
  const field = fieldAt(schemaOf(document), path);
  if (!field) throw new Error(`The ${document.type} model has no field at ${path}.`);
  const facts = field as unknown as FieldFacts;
  const name = `system.${path}`;
  const value: unknown = foundry.utils.getProperty(document._source, name) ?? facts.initial;
  const common = {
    id: view.id(item?.id ?? "field", path),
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
  const effective = current === value ? undefined : numeral(current);
  return { ...common, kind: "number", min: facts.min, max: facts.max, effective };
}

/** What a button with `data-action="roll"` needs. */
export interface RollButton {
  readonly id: string;
  readonly label: string;
  readonly options: string;
}

export const rollButton = (view: SheetView, name: string, options: Readonly<Record<string, string>>): RollButton => ({
  id: view.id("roll", ...Object.values(options)),
  label: t("Sheet.roll", { name }),
  options: JSON.stringify(options),
});
