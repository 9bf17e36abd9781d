import { t } from "../foundry/i18n.ts";
import { Refusal } from "./input.ts";

interface SettingSpec<Value> {
  readonly initial: Value;
  readonly scope?: "world" | "user";
  /** Ids whose labels are `ERRANTRY.Settings.<key>.<id>`. */
  readonly choices?: readonly Value[];
  readonly requiresReload?: boolean;
  /** Whether Foundry's settings window lists it. Objects are state, and are never listed. */
  readonly listed?: () => boolean;
  readonly onChange?: () => void;
}

const TYPES = { boolean: Boolean, number: Number, string: String, object: Object } as const;

/** One typed setting. Its name and hint are `ERRANTRY.Settings.<key>.name` and `.hint`. */
export class SystemSetting<Value> {
  readonly #key: string;
  readonly #spec: SettingSpec<Value>;
  readonly #listeners: (() => void)[];

  constructor(key: string, spec: SettingSpec<Value>) {
    this.#key = key;
    this.#spec = spec;
    this.#listeners = spec.onChange ? [spec.onChange] : [];
  }

  /** The setting of a game that is off keeps its value, but is not listed. */
  register(offered: boolean): void {
    const { initial, scope = "world", choices, requiresReload = false, listed } = this.#spec;
    const text = (name: unknown): string => `ERRANTRY.Settings.${this.#key}.${String(name)}`;
    const config = offered && typeof initial !== "object" && (listed?.() ?? true);
    game.settings.register("errantry", this.#key, {
      ...(config && { name: text("name"), hint: text("hint") }),
      ...(choices && { choices: Object.fromEntries(choices.map((id) => [id, text(id)])) as object }),
      scope,
      config,
      requiresReload,
      type: TYPES[typeof initial as keyof typeof TYPES],
      default: initial,
      onChange: (): void => this.#listeners.forEach((listener) => listener()),
    } as never);
  }

  /** Calls the listener on every client after each change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  get value(): Value {
    return game.settings.get("errantry", this.#key) as Value;
  }

  async set(value: Value): Promise<void> {
    if (this.#spec.scope !== "user" && !game.user.can("SETTINGS_MODIFY")) throw new Refusal(t("Refusal.settings"));
    await game.settings.set("errantry", this.#key, value as never);
  }
}

/** A GM's button in the settings, with the words `ERRANTRY.Settings.<key>.name`, `.label` and `.hint`. */
export function settingsMenu(
  key: string,
  icon: string,
  type: new () => foundry.applications.api.ApplicationV2,
): Pick<SystemSetting<unknown>, "register"> {
  const text = (name: string): string => `ERRANTRY.Settings.${key}.${name}`;
  const menu = { name: text("name"), label: text("label"), hint: text("hint"), icon, type, restricted: true };
  return {
    register(offered): void {
      if (offered) game.settings.registerMenu("errantry", key, menu);
    },
  };
}
