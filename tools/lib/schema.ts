// Stand-ins for foundry.data.fields that only remember how they were made, and what the generated files need of them.

export interface Model {
  defineSchema(): Schema;
}

type Schema = Record<string, unknown>;

interface Options {
  initial?: unknown;
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  choices?: unknown;
}

/** These take their contents first and their options second. */
const RECORDS = ["SchemaField", "EmbeddedDataField"];
const COLLECTIONS = ["ArrayField", "SetField", "TypedObjectField"];

/** What each kind holds when it names no initial value. Any other kind starts as null. */
const EMPTY: Record<string, unknown> = {
  BooleanField: false,
  HTMLField: "",
  ArrayField: [],
  SetField: [],
  ObjectField: {},
  TypedObjectField: {},
};

class Field {
  readonly kind: string;
  readonly contents: unknown;
  readonly options: Options;

  constructor(kind: string, args: unknown[]) {
    this.kind = kind;
    this.contents = [...RECORDS, ...COLLECTIONS, "TypedSchemaField"].includes(kind) ? args.shift() : undefined;
    this.options = args[0] ?? {};
  }
}

export const fieldClasses = new Proxy(
  {},
  {
    get: (_target, kind: string) =>
      class extends Field {
        constructor(...args: unknown[]) {
          super(kind, args);
        }
      },
  },
);

function fieldsOf(source: unknown): [string, Field][] {
  const schema = typeof source === "function" ? (source as unknown as Model).defineSchema() : (source as Schema);
  const entries = Object.entries(schema);
  if (typeof schema !== "object") throw new Error("Its schema must be a plain object; join schemas with `...`.");
  return entries.map(([key, field]) => {
    if (!(field instanceof Field)) throw new Error(`"${key}" is not one of foundry.data.fields.`);
    return [key, field];
  });
}

function initialValue({ kind, contents, options }: Field): unknown {
  const { initial, required, nullable, blank, choices } = options;
  if (initial !== undefined)
    return typeof initial === "function" ? (initial as (data: object) => unknown)({}) : initial;
  if (nullable) return null;
  if (RECORDS.includes(kind)) return initialValues(contents);
  if (kind === "StringField" && required && (blank ?? !choices)) return "";
  return EMPTY[kind] ?? null;
}

/** The source data of a new document of this model or schema. */
export function initialValues(source: unknown): Record<string, unknown> {
  return Object.fromEntries(fieldsOf(source).map(([key, field]) => [key, initialValue(field)]));
}

function htmlPathsIn({ kind, contents }: Field, path: string): string[] {
  if (kind === "HTMLField") return [path];
  if (RECORDS.includes(kind)) return htmlPaths(contents).map((inner) => `${path}.${inner}`);
  if (contents instanceof Field) return htmlPathsIn(contents, `${path}.*`);
  if (kind !== "TypedSchemaField") return [];
  return Object.values(contents as Schema).flatMap((variant) =>
    htmlPathsIn(variant instanceof Field ? variant : new Field("SchemaField", [variant]), path),
  );
}

/** The paths that Foundry's server must sanitise, with `*` for each entry of a collection. */
export function htmlPaths(source: unknown): string[] {
  return [...new Set(fieldsOf(source).flatMap(([key, field]) => htmlPathsIn(field, key)))];
}
