import type { Data } from "../../protocol.ts";
import { DataModel } from "../data/data-model.ts";
import { DataField } from "../data/field.ts";
import { worldCollection } from "../documents/collections.ts";
import type { Document } from "../documents/document.ts";
import { CONFIG } from "./config.ts";
import { game } from "./game.ts";
import { generation } from "./generation.ts";
import { Hooks } from "./hooks.ts";
import { deprecated, strictInstances } from "./strict.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}

export interface SettingMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: Data): unknown };
  restricted?: boolean;
}

function isModel(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

/** Stored JSON as the setting's type. */
function revive({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (isModel(type)) return type.fromSource((value ?? {}) as Data);
  const primitive = [String, Number, Boolean].find((cast) => cast === type);
  return primitive && value !== null ? primitive(value) : value;
}

function serialise({ type, id }: SettingConfig, value: unknown): string {
  if (value === undefined) throw new Error(`The setting "${id}" cannot be set to undefined.`);
  if (isModel(type)) return JSON.stringify(new type(value as Data));
  if (!(type instanceof DataField)) return JSON.stringify(value);
  const cleaned = type.clean(value);
  const failure = type.validate(cleaned);
  if (failure) throw new Error(`The setting "${id}" is invalid: ${failure.toString()}`);
  return JSON.stringify(cleaned);
}

/** Each user stands for a browser of their own, although all pages share this one. */
function storageKey({ id }: SettingConfig): string {
  return `${game.userId}.${id}`;
}

function ownerOf({ scope }: SettingConfig): string | null {
  return scope === "user" ? game.userId : null;
}

function documentOf(setting: SettingConfig): Document | undefined {
  const stored = worldCollection("Setting");
  return stored.find(({ _source }) => _source.key === setting.id && _source.user === ownerOf(setting));
}

function storedJson(setting: SettingConfig): string {
  const json =
    setting.scope === "client" ? localStorage.getItem(storageKey(setting)) : documentOf(setting)?._source.value;
  return typeof json === "string" ? json : JSON.stringify(setting.default);
}

export class ClientSettings {
  settings = new Map<string, SettingConfig>();
  menus = new Map<string, SettingMenu>();
  storage = new Map([["world", worldCollection("Setting")]]);

  register(namespace: string, key: string, data: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const scope = data.scope ?? "client";
    if (!["world", "client", "user"].includes(scope)) throw new Error(`The setting "${id}" has no scope "${scope}".`);
    const field = data.type instanceof DataField ? Object.assign(data.type, { name: id }) : undefined;
    const initial = data.default ?? field?.getInitialValue() ?? null;
    this.settings.set(id, { ...data, id, namespace, key, scope, default: initial });
  }

  registerMenu(namespace: string, key: string, data: SettingMenu): void {
    if (typeof data.type !== "function") throw new Error(`The menu "${namespace}.${key}" needs an application class.`);
    this.menus.set(`${namespace}.${key}`, data);
  }

  get(namespace: string, key: string): unknown {
    const setting = this.#find(namespace, key);
    return revive(setting, JSON.parse(storedJson(setting)));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const setting = this.#find(namespace, key);
    const json = serialise(setting, value);
    if (setting.scope === "client") {
      if (json === localStorage.getItem(storageKey(setting))) return this.get(namespace, key);
      localStorage.setItem(storageKey(setting), json);
      setting.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", setting.id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error(`The setting "${setting.id}" cannot be set before the game is ready.`);
      const data = { key: setting.id, user: ownerOf(setting), value: json };
      await (documentOf(setting)?.update(data, options) ?? CONFIG.Setting.documentClass.create(data, options));
    }
    return this.get(namespace, key);
  }

  #find(namespace: string, key: string): SettingConfig {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && generation === 14) deprecated("The core.rollMode setting");
    const setting = this.settings.get(id);
    if (!setting) throw new Error(`"${id}" is not a registered game setting.`);
    return setting;
  }
}

export interface KeybindingAction {
  name: string;
  hint?: string;
  editable?: { key: string; modifiers?: string[] }[];
  uneditable?: { key: string; modifiers?: string[] }[];
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
  restricted?: boolean;
}

export class ClientKeybindings {
  actions = new Map<string, KeybindingAction>();

  register(namespace: string, action: string, data: KeybindingAction): void {
    if ("actors" in game) throw new Error(`The keybinding "${namespace}.${action}" must be registered during init.`);
    this.actions.set(`${namespace}.${action}`, data);
  }
}

export class GameTime {
  get worldTime(): number {
    return game.settings.get("core", "time") as number;
  }

  async advance(seconds: number, options: Data = {}): Promise<number> {
    return (await game.settings.set("core", "time", this.worldTime + seconds, options)) as number;
  }
}

strictInstances("game.settings", ClientSettings);
strictInstances("game.keybindings", ClientKeybindings);
strictInstances("game.time", GameTime);

export function registerCoreSettings(): void {
  const [key, initial] = generation === 13 ? ["rollMode", "publicroll"] : ["messageMode", "public"];
  game.settings.register("core", key, { type: String, default: initial });
  let last = 0;
  game.settings.register("core", "time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(time, options, userId) {
      const delta = Number(time) - last;
      last = Number(time);
      Hooks.callAll("updateWorldTime", time, delta, options, userId);
    },
  });
  last = game.time.worldTime;
}
