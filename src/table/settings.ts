import { t } from "../foundry/i18n.ts";
import { Refusal } from "./input.ts";
import type { DataSchema } from "./models/fields.ts";
import { plainData, type Plain, type SettingModel } from "./setting-model.ts";

type Simple = boolean | number | string;

/** What a `Feature` lists under `settings`. */
export interface Registrable {
  /** The setting of a game that is off keeps its value, but is not listed. */
  register(offered: boolean): void;
}

/** What every setting of the system has: a typed value, and listeners. */
abstract class BaseSetting<Value extends Simple | object> {
  protected readonly key: string;
  readonly #listeners: (() => void)[];

  constructor(key: string, onChange?: () => void) {
    this.key = key;
    this.#listeners = onChange ? [onChange] : [];
  }

  protected get scope(): "world" | "user" {
    return "world";
  }

  protected readonly onChange = (): void => this.#listeners.forEach((listener) => listener());

  /** Calls the listener on every client after each change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  async set(value: Value): Promise<void> {
    if (this.scope === "world" && !game.user.can("SETTINGS_MODIFY")) throw new Refusal(t("Refusal.settings"));
    // A model cleans the data that it is given in place.
    await game.settings.set("errantry", this.key, foundry.utils.deepClone(value));
  }
}

interface SettingSpec<Value> {
  readonly initial: Value;
  readonly scope?: "world" | "user";
  /** Ids whose labels are `ERRANTRY.Settings.<key>.<id>`. */
  readonly choices?: readonly Value[];
  readonly requiresReload?: boolean;
  /** Whether Foundry's settings window lists it. */
  readonly listed?: () => boolean;
  readonly onChange?: () => void;
}

/** A switch, a number or a line of text. Its name and hint are `ERRANTRY.Settings.<key>.name` and `.hint`. */
export class SystemSetting<Value extends Simple> extends BaseSetting<Value> {
  readonly #spec: SettingSpec<Value>;

  constructor(key: string, spec: SettingSpec<Value>) {
    super(key, spec.onChange);
    this.#spec = spec;
  }

  protected override get scope(): "world" | "user" {
    return this.#spec.scope ?? "world";
  }

  register(offered: boolean): void {
    const { initial, choices, requiresReload = false, listed } = this.#spec;
    const text = (name: Simple): string => `ERRANTRY.Settings.${this.key}.${String(name)}`;
    const config = offered && (listed?.() ?? true);
    game.settings.register("errantry", this.key, {
      ...(config && { name: text("name"), hint: text("hint") }),
      ...(choices && { choices: Object.fromEntries(choices.map((id) => [String(id), text(id)])) }),
      scope: this.scope,
      config,
      requiresReload,
      type: typeof initial === "boolean" ? Boolean : typeof initial === "number" ? Number : String,
      default: initial,
      onChange: this.onChange,
    });
  }

  #allows(value: unknown): value is Value {
    const { initial, choices } = this.#spec;
    return choices?.some((id) => id === value) ?? (typeof value === typeof initial && !Number.isNaN(value));
  }

  /** A damaged value gives way to the initial one. */
  get value(): Value {
    const stored = game.settings.get("errantry", this.key);
    return this.#allows(stored) ? stored : this.#spec.initial;
  }
}

interface ModelClass<Schema extends DataSchema> {
  new (): SettingModel<Schema>;
  readonly key: string;
}

/** Shared state, kept in a world setting that a data model checks. No window lists it. */
export class ModelSetting<Schema extends DataSchema> extends BaseSetting<Plain<Schema>> {
  readonly #model: ModelClass<Schema>;

  constructor(model: ModelClass<Schema>, { onChange }: { onChange?: () => void } = {}) {
    super(model.key, onChange);
    this.#model = model;
  }

  register(): void {
    const { key, scope, onChange } = this;
    game.settings.register("errantry", key, { scope, config: false, type: this.#model, default: {}, onChange });
  }

  /** A copy of the model's data. Foundry builds no model from a stored null. */
  get value(): Plain<Schema> {
    const stored: unknown = game.settings.get("errantry", this.key);
    return plainData(stored instanceof this.#model ? stored : new this.#model());
  }
}

/** A GM's button in the settings, with the words `ERRANTRY.Settings.<key>.name`, `.label` and `.hint`. */
export function settingsMenu(
  key: string,
  icon: string,
  type: new () => foundry.applications.api.ApplicationV2,
): Registrable {
  const text = (name: string): string => `ERRANTRY.Settings.${key}.${name}`;
  const menu = { name: text("name"), label: text("label"), hint: text("hint"), icon, type, restricted: true };
  return {
    register(offered): void {
      if (offered) game.settings.registerMenu("errantry", key, menu);
    },
  };
}
