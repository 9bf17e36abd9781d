import { OWNERSHIP_LEVELS, USER_ROLES } from "../../protocol.ts";
import type { Data } from "../../protocol.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import type { Roll } from "../dice/roll.ts";
import type { Document } from "../documents/document.ts";
import { generation } from "./generation.ts";
import { STATUS_EFFECTS } from "./statuses.ts";
import { strict } from "./strict.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  /** By subtype, then by sheet id. */
  sheetClasses: Record<string, Data>;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
  replaceParent?: boolean;
}

type Modes = Record<string, { label: string; icon: string }>;

const ROLL_MODES: Modes = {
  publicroll: { label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  gmroll: { label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  blindroll: { label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  selfroll: { label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
};

const MESSAGE_MODES: Modes = {
  public: { label: "CHAT.MODES.public", icon: "fa-solid fa-globe" },
  gm: { label: "CHAT.MODES.gm", icon: "fa-solid fa-user-secret" },
  blind: { label: "CHAT.MODES.blind", icon: "fa-solid fa-eye-slash" },
  self: { label: "CHAT.MODES.self", icon: "fa-solid fa-user" },
  ic: { label: "CHAT.MODES.ic", icon: "fa-solid fa-comment" },
};

/** Members that only one generation has. They are typed as present, because reading an absent one throws. */
export function onlyIn<T extends object>(wanted: number, members: T): T {
  return generation === wanted ? members : ({} as T);
}

/** Boot fills in `documentClass`, so that this module imports no document. */
function documentConfig<T extends object>(name: string, extra: T): DocumentConfig & T {
  const config = { dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {}, ...extra };
  return strict(`CONFIG.${name}`, config as DocumentConfig & T);
}

export const CONFIG = strict("CONFIG", {
  ActiveEffect: documentConfig("ActiveEffect", onlyIn(13, { legacyTransferral: false })),
  Actor: documentConfig("Actor", { trackableAttributes: {} }),
  Adventure: documentConfig("Adventure", {}),
  ChatMessage: documentConfig("ChatMessage", onlyIn(14, { modes: MESSAGE_MODES })),
  Combat: documentConfig("Combat", { initiative: { formula: null as string | null, decimals: 2 } }),
  Combatant: documentConfig("Combatant", {}),
  Folder: documentConfig("Folder", {}),
  Item: documentConfig("Item", {}),
  JournalEntry: documentConfig("JournalEntry", {}),
  JournalEntryPage: documentConfig("JournalEntryPage", {}),
  Macro: documentConfig("Macro", {}),
  RollTable: documentConfig("RollTable", {}),
  Scene: documentConfig("Scene", {}),
  Setting: documentConfig("Setting", {}),
  TableResult: documentConfig("TableResult", {}),
  Token: documentConfig("Token", {}),
  User: documentConfig("User", {}),
  Dice: strict("CONFIG.Dice", { rolls: [] as (typeof Roll)[], ...onlyIn(13, { rollModes: ROLL_MODES }) }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  ux: strict("CONFIG.ux", { TextEditor: null as object | null }),
  compendium: strict<{ uuidRedirects: Record<string, string> }>("CONFIG.compendium", { uuidRedirects: {} }),
  statusEffects: STATUS_EFFECTS,
  specialStatusEffects: { DEFEATED: "dead" },
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
});

export const CONST = strict("CONST", {
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
  SORT_INTEGER_DENSITY: 100_000,
  TABLE_RESULT_TYPES: strict("CONST.TABLE_RESULT_TYPES", { TEXT: "text", DOCUMENT: "document" }),
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES,
  ...onlyIn(13, { ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 } }),
  ...onlyIn(14, { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }),
  ...onlyIn(13, { DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" } }),
});
