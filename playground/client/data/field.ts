import { deepClone } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import { unsupported } from "../core/strict.ts";
import type { DataModel } from "./data-model.ts";

export interface CleanOptions {
  /** Leave out the keys that are absent, as for an update. */
  partial?: boolean;
  /** The whole model's data, for fields that depend on their siblings. */
  source?: Data;
}

export interface ValidateOptions extends CleanOptions {
  /** Replace an invalid value by its field's initial one. */
  fallback?: boolean;
}

export class DataModelValidationError extends Error {}

export class DataModelValidationFailure {
  message: string;
  fields: Record<string, DataModelValidationFailure>;

  constructor({ message = "", fields = {} }: Partial<Pick<DataModelValidationFailure, "message" | "fields">> = {}) {
    this.message = message;
    this.fields = fields;
  }

  asError(): DataModelValidationError {
    return new DataModelValidationError(this.toString());
  }

  toString(): string {
    const inner = Object.entries(this.fields).map(([key, failure]) => `${key}: ${failure.toString()}`);
    return [this.message, ...inner].filter(Boolean).join("\n").replaceAll("\n", "\n  ");
  }
}

/** A problem in words, the failures of inner fields, or nothing for a valid value. */
export type Verdict = string | DataModelValidationFailure | undefined;

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name: string | undefined;
  parent: DataField | undefined;
  options: Data;

  constructor(options: Data = {}, { name, parent }: { name?: string; parent?: DataField } = {}) {
    this.name = name;
    this.parent = parent;
    this.options = options;
    if (options.gmOnly) unsupported("a field's gmOnly option, which only Foundry's server reads");
    for (const [key, value] of Object.entries((this.constructor as typeof DataField)._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : value);
    }
  }

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }

  getInitialValue(data?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (data?: Data) => unknown)(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required && this.nullable ? null : undefined;
  }

  /** A missing value, or a null where none is allowed, becomes the initial one in silence. */
  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  validate(value: unknown, options: ValidateOptions = {}): DataModelValidationFailure | undefined {
    const verdict = this.#judge(value, options);
    return typeof verdict === "string" ? new DataModelValidationFailure({ message: verdict }) : verdict;
  }

  #judge(value: unknown, options: ValidateOptions): Verdict {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    const custom = this.options.validate as ((value: unknown, options: ValidateOptions) => unknown) | undefined;
    try {
      const verdict = this._validateType(value, options);
      return verdict ?? (custom?.call(this, value, options) === false ? this.validationError : undefined);
    } catch (error) {
      return (error as Error).message;
    }
  }

  _validateType(_value: unknown, _options: ValidateOptions): Verdict {
    return undefined;
  }

  /** The value that the model shows. A function becomes a getter. */
  initialize(value: unknown, _model?: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}
