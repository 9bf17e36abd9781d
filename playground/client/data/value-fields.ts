import type { Data } from "../../protocol.ts";
import { DataField } from "./field.ts";
import type { CleanOptions, Verdict } from "./field.ts";

type Choices = unknown[] | Data | (() => unknown[] | Data);

function judgeChoice(choices: Choices | undefined, value: string | number): Verdict {
  if (!choices) return undefined;
  const offered = typeof choices === "function" ? choices() : choices;
  const valid = Array.isArray(offered) ? offered.includes(value) : Object.hasOwn(offered, value);
  return valid ? undefined : `${String(value)} is not a valid choice`;
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }

  override _validateType(value: unknown): Verdict {
    return typeof value === "boolean" ? undefined : "must be a boolean";
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}, context = {}) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable === true;
  }

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  /** Rounds and clamps in silence. */
  override _cleanType(value: number | null): number | null {
    if (value === null) return null;
    const base = this.min ?? 0;
    const whole = this.integer ? Math.round(value) : value;
    const stepped = this.step ? Number((base + Math.round((whole - base) / this.step) * this.step).toFixed(8)) : whole;
    return Math.min(Math.max(stepped, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown): Verdict {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.positive && value <= 0) return "must be a positive number";
    if (this.integer && !Number.isInteger(value)) return "must be an integer";
    if (this.min !== undefined && value < this.min) return `must be at least ${String(this.min)}`;
    if (this.max !== undefined && value > this.max) return `must be at most ${String(this.max)}`;
    return judgeChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}, context = {}) {
    super(options, context);
    if (!this.choices) return;
    this.nullable = options.nullable === true;
    this.blank = options.blank === true;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override getInitialValue(data?: Data): unknown {
    const initial = super.getInitialValue(data);
    return initial === undefined && this.required && this.blank ? "" : initial;
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank ? undefined : text, options);
  }

  override _cast(value: unknown): string {
    return String(value);
  }

  override _validateType(value: unknown): Verdict {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return judgeChoice(this.choices, value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    const nothing = { required: true, blank: false, nullable: true, initial: null };
    return { ...super._defaults, ...nothing, type: undefined, embedded: undefined };
  }

  override _validateType(value: unknown): Verdict {
    if (typeof value !== "string" || value === "") return super._validateType(value);
    const path = value.replace(/^Compendium\.[^.]+\.[^.]+\./, "");
    if (!/^(\.[A-Z]\w+\.[a-zA-Z0-9]{16})+$/.test(`.${path}`)) return "must be a valid UUID";
    const parts = path.split(".");
    if (this.type && parts.at(-2) !== this.type) return `must be the UUID of a document of type ${this.type}`;
    if (this.embedded === undefined || this.embedded === parts.length > 2) return undefined;
    return this.embedded ? "must be an embedded document" : "may not be an embedded document";
  }
}

const FILE_CATEGORIES: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: Data = {}, context = {}) {
    super(options, context);
    if (this.categories.length === 0 || !this.categories.every((category) => category in FILE_CATEGORIES)) {
      throw new Error(`A FilePathField needs categories from ${Object.keys(FILE_CATEGORIES).join(", ")}.`);
    }
  }

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], nullable: true, blank: false, initial: null };
  }

  override _validateType(value: unknown): Verdict {
    if (typeof value !== "string" || value === "") return super._validateType(value);
    const known = this.categories.some((category) => FILE_CATEGORIES[category]?.test(value));
    return known ? undefined : "does not have a valid file extension";
  }
}
