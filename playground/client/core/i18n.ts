import { getProperty, isPlainObject } from "../../objects.ts";
import type { Data } from "../../protocol.ts";
import type { DataModel } from "../data/data-model.ts";
import type { DataField } from "../data/field.ts";
import { generation } from "./generation.ts";
import { STATUS_NAMES } from "./statuses.ts";
import { strictInstances, unsupported } from "./strict.ts";

/** Our own words for the few core keys that a system may use. */
export const CORE_STRINGS: Data = {
  CHAT:
    generation === 13
      ? { RollPublic: "Public", RollPrivate: "Private to GM", RollBlind: "Blind to GM", RollSelf: "Only me" }
      : { MODES: { public: "Public", gm: "Private to GM", blind: "Blind to GM", self: "Only me", ic: "In character" } },
  DOCUMENT: {
    ActiveEffect: "Active Effect",
    Actor: "Actor",
    Adventure: "Adventure",
    ChatMessage: "Chat message",
    Folder: "Folder",
    Item: "Item",
    JournalEntry: "Journal Entry",
    Macro: "Macro",
    RollTable: "Roll Table",
  },
  EFFECT: STATUS_NAMES,
  TYPES: { Macro: { chat: "Chat", script: "Script" } },
};

/** Foundry passes any unknown text through. Here, text shaped like a key must be one. */
const KEY_SHAPE = /^[A-Za-z][\w-]*(\.[\w-]*)+$/;

function labelFields(field: DataField, words: unknown): void {
  if (!isPlainObject(words)) return;
  if (typeof words.label === "string") field.label = words.label;
  if (typeof words.hint === "string") field.hint = words.hint;
  const { fields = {}, element } = field as { fields?: Record<string, DataField>; element?: DataField };
  for (const [name, child] of Object.entries(element ? { element } : fields)) labelFields(child, words[name]);
}

export class Localization {
  lang = "en";
  /** Empty until just before `i18nInit`. */
  translations: Data = {};

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes) {
      const words = getProperty(i18n.translations, `${prefix}.FIELDS`);
      if (!isPlainObject(words)) continue;
      for (const [name, field] of model.schema.entries()) labelFields(field, words[name]);
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    if (typeof key !== "string") throw new Error(`A language key must be a string, not ${String(key)}.`);
    if (isPlainObject(data)) {
      return generation === 14 ? this.format(key, data) : unsupported("localize(key, data) in v13: use format");
    }
    if (this.has(key)) return getProperty(this.translations, key) as string;
    if (KEY_SHAPE.test(key)) throw new Error(`The language key "${key}" is missing, or was read before i18nInit.`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      const value = data[name] as string | number | undefined;
      if (value === undefined) throw new Error(`The string "${key}" was given no value for {${name}}.`);
      return String(value);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}

strictInstances("game.i18n", Localization);

export const i18n = new Localization();
