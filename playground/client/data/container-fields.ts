import { deepClone, isPlainObject } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import type { DataModel } from "./data-model.ts";
import { DataField, DataModelValidationFailure } from "./field.ts";
import type { CleanOptions, ValidateOptions, Verdict } from "./field.ts";

export type Schema = Record<string, DataField>;

function adopt(parent: DataField, name: string, field: DataField): DataField {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
  return Object.assign(field, { name, parent });
}

function toData(value: unknown): Data {
  const model = value as Partial<DataModel>;
  if (typeof model.toObject === "function") return model.toObject();
  return isPlainObject(value) ? value : {};
}

function mapValues(object: Data, transform: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));
}

/** Validates each child. With `fallback`, a child whose initial value is valid takes it and does not fail. */
function judgeChildren(data: object, children: [string, DataField][], options: ValidateOptions): Verdict {
  const fields: Record<string, DataModelValidationFailure> = {};
  for (const [key, field] of children) {
    const failure = field.validate((data as Data)[key], options);
    if (!failure) continue;
    const initial = options.fallback ? field.getInitialValue(options.source) : undefined;
    if (options.fallback && !field.validate(initial, options)) {
      console.warn(`${field.fieldPath} ${failure.toString()}, so it takes its initial value.`);
      (data as Data)[key] = initial;
    } else fields[key] = failure;
  }
  return Object.keys(fields).length > 0 ? new DataModelValidationFailure({ fields }) : undefined;
}

export class SchemaField extends DataField {
  fields: Schema;

  constructor(fields: Schema, options: Data = {}, context = {}) {
    super(options, context);
    this.fields = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, adopt(this, name, field)]));
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override getInitialValue(data?: Data): unknown {
    if (this.initial === undefined) return this.required ? this._cleanType({}, { source: data }) : undefined;
    const initial = super.getInitialValue(data);
    return isPlainObject(initial) ? this._cleanType(initial, { source: data }) : initial;
  }

  override _cast(value: unknown): Data {
    return toData(value);
  }

  /** Keys that the schema lacks are dropped in silence. */
  override _cleanType(data: Data, options: CleanOptions): Data {
    const inner = { ...options, source: options.source ?? data };
    const present = this.entries().filter(([name]) => !options.partial || name in data);
    return Object.fromEntries(present.map(([name, field]) => [name, field.clean(data[name], inner)]));
  }

  override _validateType(data: unknown, options: ValidateOptions): Verdict {
    if (!isPlainObject(data)) return "must be an object";
    const present = this.entries().filter(([name]) => !options.partial || name in data);
    return judgeChildren(data, present, { ...options, source: options.source ?? data });
  }

  override initialize(data: unknown, model?: DataModel): unknown {
    if (!isPlainObject(data)) return data;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(data[name], model)]));
  }

  override toObject(data: unknown): unknown {
    if (!data) return data;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject((data as Data)[name])]));
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override getInitialValue(data?: Data): unknown {
    return this.initial === undefined && this.required ? {} : super.getInitialValue(data);
  }

  override _cast(value: unknown): Data {
    return deepClone(toData(value));
  }

  override _validateType(value: unknown, _options: ValidateOptions): Verdict {
    return isPlainObject(value) ? undefined : "must be an object";
  }

  override initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  element: DataField;

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  /** A real key finds nothing: foundryvtt#13249. */
  override _getField([key, ...rest]: string[]): DataField | undefined {
    if (key === undefined) return this;
    return key === this.element.name ? this.element._getField(rest) : undefined;
  }

  override _cleanType(data: Data, options: CleanOptions): Data {
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    const kept = Object.entries(data).filter(([key]) => validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (value) => this.element.clean(value, options));
  }

  override _validateType(data: unknown, options: ValidateOptions): Verdict {
    if (!isPlainObject(data)) return "must be an object";
    const children = Object.keys(data).map((key): [string, DataField] => [key, this.element]);
    return judgeChildren(data, children, options);
  }

  override initialize(data: unknown, model?: DataModel): unknown {
    return isPlainObject(data) ? mapValues(data, (value) => this.element.initialize(value, model)) : data;
  }

  override toObject(data: unknown): unknown {
    return isPlainObject(data) ? mapValues(data, (value) => this.element.toObject(value)) : data;
  }
}

export class ArrayField extends DataField {
  element: DataField;

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = adopt(this, "element", element);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override _getField([index, ...rest]: string[]): DataField | undefined {
    return index === undefined ? this : this.element._getField(rest);
  }

  override getInitialValue(data?: Data): unknown {
    return this.initial === undefined && this.required ? [] : super.getInitialValue(data);
  }

  /** A form's rows arrive as an object with numeric keys. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
    if (!isPlainObject(value)) return [value];
    const rows = Object.entries(value).filter(([key]) => /^\d+$/.test(key));
    return Array.from(Object.assign([], Object.fromEntries(rows)));
  }

  override _cleanType(list: unknown[], options: CleanOptions): unknown[] {
    return list.map((value) => this.element.clean(value, { ...options, partial: false }));
  }

  override _validateType(list: unknown, options: ValidateOptions): Verdict {
    if (!Array.isArray(list)) return "must be an Array";
    const { min = 0, max = Infinity } = this.options as { min?: number; max?: number };
    if (list.length < min) return `cannot have fewer than ${String(min)} elements`;
    if (list.length > max) return `cannot have more than ${String(max)} elements`;
    const children = Object.keys(list).map((index): [string, DataField] => [index, this.element]);
    return judgeChildren(list, children, { ...options, partial: false });
  }

  override initialize(list: unknown, model?: DataModel): unknown {
    return Array.isArray(list) ? list.map((value) => this.element.initialize(value, model)) : list;
  }

  override toObject(list: unknown): unknown {
    return list ? Array.from(list as Iterable<unknown>, (value) => this.element.toObject(value)) : list;
  }
}

export class SetField extends ArrayField {
  override initialize(list: unknown, model?: DataModel): unknown {
    return Array.isArray(list) ? new Set(super.initialize(list, model) as unknown[]) : list;
  }
}
