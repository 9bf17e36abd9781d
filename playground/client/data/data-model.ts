import { applyDiff, deepClone } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import { expandObject } from "../core/utils.ts";
import { SchemaField } from "./container-fields.ts";
import type { Schema } from "./container-fields.ts";
import { DataModelValidationError } from "./field.ts";
import type { CleanOptions } from "./field.ts";
import { changesBetween, fromPrefixes, toPrefixes } from "./operators.ts";

/** Marks data that is already clean, so that a model shares it with its parent and does not copy it. */
export const SHARED = Symbol("shared source");
/** Migrates the partial data of an update. */
export const MIGRATE_CHANGES = Symbol("migrate changes");

export interface ModelContext {
  parent?: DataModel | null;
  strict?: boolean;
  /** The compendium that a document is in. */
  pack?: string | null;
  [SHARED]?: boolean;
}

export interface UpdateSourceOptions {
  dryRun?: boolean;
  fallback?: boolean;
  recursive?: boolean;
  diff?: boolean;
}

interface ValidateOptions {
  changes?: Data;
  clean?: boolean;
  fallback?: boolean;
  strict?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export function migrate(model: typeof DataModel, source: Data): Data {
  const migrated = model.migrateData(source) as Data | undefined;
  if (!migrated) throw new Error(`${model.name}.migrateData must return the source it was given.`);
  return migrated;
}

function classOf(model: DataModel): typeof DataModel {
  return model.constructor as typeof DataModel;
}

function check(model: DataModel, source: Data, fallback: boolean, partial = false): void {
  const failure = model.schema.validate(source, { fallback, partial });
  if (failure) throw new DataModelValidationError(`${classOf(model).name} validation errors:\n  ${failure.toString()}`);
  if (!partial) classOf(model).validateJoint(source);
}

/** Fields are told that this is an update. Only then is what it left out, or deleted, filled in. */
function cleanChanged(model: DataModel, changed: Data, fallback: boolean): Data {
  const cleaned = classOf(model).cleanData(changed, { partial: true });
  check(model, cleaned, fallback, true);
  return classOf(model).cleanData(cleaned);
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare readonly _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data | DataModel = {}, { parent = null, strict = true, [SHARED]: shared }: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: parent });
    Object.defineProperty(this, "_source", { value: shared ? data : this._initializeSource(data) });
    if (!shared) this.validate({ strict, fallback: !strict });
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(_data: Data): void {
    // A subclass throws here when fields disagree with each other.
  }

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  _initializeSource(data: Data | DataModel): Data {
    const source = data instanceof DataModel ? data.toObject() : expandObject(data);
    return classOf(this).cleanData(migrate(classOf(this), source));
  }

  _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value === "function") {
        Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
      } else if (field.readonly) Object.defineProperty(this, name, { value, enumerable: true, configurable: true });
      else Object.assign(this, { [name]: value });
    }
  }

  [MIGRATE_CHANGES](changes: Data): Data {
    return migrate(classOf(this), changes);
  }

  reset(): void {
    this._initialize();
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel | Promise<unknown> {
    const source = applyDiff(this.toObject(), toPrefixes(expandObject(changes)));
    return new (classOf(this))(source, { parent: this.parent, ...context });
  }

  validate({ changes, clean = false, fallback = false, strict = true }: ValidateOptions = {}): boolean {
    try {
      const changed = changes && applyDiff(this.toObject(), toPrefixes(expandObject(changes)));
      check(this, changed && clean ? cleanChanged(this, changed, fallback) : (changed ?? this._source), fallback);
      return true;
    } catch (error) {
      if (strict) throw error;
      console.warn(error);
      return false;
    }
  }

  /** Changes nothing unless the whole result is valid. Returns what differs. */
  updateSource(changes: Data = {}, options: UpdateSourceOptions = {}): Data {
    const asked = this[MIGRATE_CHANGES](toPrefixes(expandObject(changes)));
    const replaced = options.recursive === false ? Object.keys(asked) : [];
    const kept = Object.fromEntries(Object.entries(this.toObject()).filter(([key]) => !replaced.includes(key)));
    const after = cleanChanged(this, applyDiff(kept, asked), options.fallback ?? false);
    check(this, after, options.fallback ?? false);
    const diff = changesBetween(this._source, after, options.diff === false ? asked : {});
    if (!options.dryRun) {
      applyDiff(this._source, diff);
      this._initialize();
    }
    return fromPrefixes(diff);
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}
