/** The fields that documents have and that systems do not make themselves. */
import { isId, isPlainObject, randomID } from "../../objects.ts";
import { DOCUMENTS, embeddedNames, FOLDER_DOCUMENT_TYPES, subtypesOf } from "../../protocol.ts";
import type { Data, DocumentName } from "../../protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import type { Schema } from "../data/container-fields.ts";
import { SHARED } from "../data/data-model.ts";
import type { DataModel } from "../data/data-model.ts";
import type { CleanOptions, ValidateOptions, Verdict } from "../data/field.ts";
import { DataField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import { worldCollection } from "./collections.ts";
import type { Document } from "./document.ts";

let unprepared = 0;

/** Builds documents without preparing them, for a parent or a world that will prepare them once it is whole. */
export function withoutPreparing<T>(build: () => T): T {
  unprepared++;
  try {
    return build();
  } finally {
    unprepared--;
  }
}

export function mayPrepare(): boolean {
  return unprepared === 0;
}

export function modelFor(name: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[name].dataModels[String(type)];
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }

  override _cast(value: unknown): string {
    return typeof value === "object" ? (value as Document).id : (value as string);
  }

  override _validateType(value: unknown): Verdict {
    return isId(value) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class ForeignDocumentField extends DocumentIdField {
  #name: DocumentName;

  constructor(name: DocumentName, options: Data = {}) {
    super(options);
    this.#name = name;
  }

  override initialize(id: string | null): () => Document | null {
    return () => worldCollection(this.#name).get(id) ?? null;
  }
}

export class JSONField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(value: unknown): Verdict {
    JSON.parse(value as string);
    return undefined;
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

class TypeDataField extends ObjectField {
  #name: DocumentName;

  constructor(name: DocumentName) {
    super();
    this.#name = name;
  }

  override getInitialValue(source?: Data): unknown {
    return this._cleanType({}, { source });
  }

  override _cleanType(data: Data, { source, partial }: CleanOptions): Data {
    return modelFor(this.#name, source?.type)?.cleanData(data, { partial }) ?? data;
  }

  override _validateType(data: unknown, { source, ...options }: ValidateOptions): Verdict {
    const model = modelFor(this.#name, source?.type);
    const failure = model?.schema.validate(data, options);
    if (!failure && !options.partial) model?.validateJoint(data as Data);
    return failure;
  }

  override initialize(data: Data, parent: DataModel): unknown {
    const model = modelFor(this.#name, parent._source.type);
    return model ? new model(data, { parent, [SHARED]: true }) : super.initialize(data);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }
}

/** Each embedded document keeps its identity for as long as its id is in the parent's source. */
class EmbeddedCollectionField extends DataField {
  #name: DocumentName;

  constructor(name: DocumentName) {
    super({ required: true, initial: [], readonly: true });
    this.#name = name;
  }

  override _cleanType(list: Iterable<Data>): Data[] {
    const { documentClass } = CONFIG[this.#name];
    return Array.from(list, (entry) => {
      const data = isPlainObject(entry) ? structuredClone(entry) : (entry as DataModel).toObject();
      return documentClass.cleanData(documentClass.migrateData({ ...data, _id: data._id ?? randomID() }));
    });
  }

  override _validateType(list: Data[], { fallback }: ValidateOptions): Verdict {
    const { schema } = CONFIG[this.#name].documentClass;
    return list.map((source) => schema.validate(source, { fallback })).find(Boolean);
  }

  override initialize(sources: Data[], parent: DataModel): Collection<Document> {
    const { collection: key } = DOCUMENTS[this.#name];
    const collection = Object.hasOwn(parent, key)
      ? (Reflect.get(parent, key) as Collection<Document>)
      : new Collection<Document>();
    const known = new Map(collection.entries());
    collection.clear();
    withoutPreparing(() => {
      for (const [index, source] of sources.entries()) {
        const existing = known.get(source._id as string);
        const document = existing ?? new CONFIG[this.#name].documentClass(source, { parent, [SHARED]: true });
        sources[index] = Object.assign(document._source, source);
        existing?.reset();
        collection.set(document.id, document);
      }
    });
    return collection;
  }

  override toObject(collection: Collection<Document>): Data[] {
    return collection.map((document) => document.toObject(false));
  }
}

export function nameField(): StringField {
  return new StringField({ required: true, blank: false, label: "Name" });
}

export function integerField(initial: number): NumberField {
  return new NumberField({ required: true, nullable: false, integer: true, initial });
}

/** The fields that follow from a document's row in the table. */
export function commonFields(name: DocumentName): Schema {
  const { coreTypes, owner } = DOCUMENTS[name];
  const schema: Schema = { _id: new DocumentIdField({ readonly: true }) };
  if (coreTypes) {
    const choices = (): string[] => subtypesOf(name, game.system);
    schema.type = new StringField({ required: true, initial: coreTypes[0], choices });
    schema.system = new TypeDataField(name);
  }
  if (owner === "ownership") schema.ownership = new ObjectField({ initial: { default: 0 } });
  if (FOLDER_DOCUMENT_TYPES.includes(name)) schema.folder = new ForeignDocumentField("Folder");
  for (const child of embeddedNames(name)) schema[DOCUMENTS[child].collection] = new EmbeddedCollectionField(child);
  return { ...schema, flags: new ObjectField(), _stats: new ObjectField() };
}
