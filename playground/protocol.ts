/** What the playground's server and pages agree on: the document table, the permission rules and the messages. */

export type Data = Record<string, unknown>;
export type Generation = 13 | 14;

export interface Source extends Data {
  _id: string;
}

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** The lowest role that holds each permission in a new Foundry world. */
export const PERMISSIONS = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  JOURNAL_CREATE: USER_ROLES.TRUSTED,
  MACRO_SCRIPT: USER_ROLES.PLAYER,
  MESSAGE_WHISPER: USER_ROLES.PLAYER,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
} as const;
export type Permission = keyof typeof PERMISSIONS;

export interface DocumentKind {
  /** The key that holds these documents, in the world and in a parent. */
  collection: string;
  /** Whether the world holds them; otherwise they exist only inside a parent. */
  primary: boolean;
  embedded: readonly string[];
  /** Present when the document has a `type` and a `system`: the subtypes that need no declaration. */
  coreTypes?: readonly string[];
  /** What says who owns one. An embedded document with an `ownership` field follows its parent. */
  owner: "ownership" | "author" | "self" | "parent" | "actor" | "user" | "gm";
  /** What it takes to create one. Without it, a user may create what they would own. */
  create?: Permission;
  /** Set where no permission lets a player create one. */
  gmCreates?: boolean;
  /** Core fields that the server sanitises. */
  html?: readonly string[];
  /** Core fields that only a GM may change. */
  guarded?: readonly string[];
  /** Present when a player may change only these fields: of one they own, or of any if only GMs own them. */
  open?: readonly string[];
}

const KINDS = {
  ActiveEffect: {
    collection: "effects",
    primary: false,
    embedded: [],
    coreTypes: ["base"],
    owner: "parent",
    html: ["description"],
  },
  Actor: {
    collection: "actors",
    primary: true,
    embedded: ["Item", "ActiveEffect"],
    coreTypes: [],
    owner: "ownership",
    create: "ACTOR_CREATE",
    guarded: ["ownership"],
  },
  Item: {
    collection: "items",
    primary: true,
    embedded: ["ActiveEffect"],
    coreTypes: [],
    owner: "ownership",
    create: "ITEM_CREATE",
    guarded: ["ownership"],
  },
  // Only a compendium holds them.
  Adventure: { collection: "adventures", primary: false, embedded: [], owner: "gm" },
  ChatMessage: {
    collection: "messages",
    primary: true,
    embedded: [],
    coreTypes: ["base"],
    owner: "author",
    html: ["content", "flavor"],
    guarded: ["author"],
  },
  Combat: {
    collection: "combats",
    primary: true,
    embedded: ["Combatant"],
    coreTypes: ["base"],
    owner: "gm",
    open: ["round", "turn"],
  },
  Combatant: {
    collection: "combatants",
    primary: false,
    embedded: [],
    coreTypes: ["base"],
    owner: "actor",
    open: ["initiative", "defeated", "flags", "system"],
  },
  Folder: { collection: "folders", primary: true, embedded: [], owner: "gm", html: ["description"] },
  JournalEntry: {
    collection: "journal",
    primary: true,
    embedded: ["JournalEntryPage"],
    owner: "ownership",
    create: "JOURNAL_CREATE",
    guarded: ["ownership"],
  },
  JournalEntryPage: {
    collection: "pages",
    primary: false,
    embedded: [],
    coreTypes: ["text"],
    owner: "parent",
    html: ["text.content"],
  },
  Macro: {
    collection: "macros",
    primary: true,
    embedded: [],
    coreTypes: ["chat", "script"],
    owner: "ownership",
    guarded: ["author", "ownership"],
  },
  RollTable: {
    collection: "tables",
    primary: true,
    embedded: ["TableResult"],
    owner: "ownership",
    gmCreates: true,
    guarded: ["ownership"],
  },
  Scene: { collection: "scenes", primary: true, embedded: ["Token"], owner: "gm" },
  Setting: { collection: "settings", primary: true, embedded: [], owner: "user", guarded: ["user"] },
  TableResult: {
    collection: "results",
    primary: false,
    embedded: [],
    coreTypes: ["text", "document"],
    owner: "parent",
    html: ["description"],
  },
  Token: { collection: "tokens", primary: false, embedded: [], owner: "actor", create: "TOKEN_CREATE" },
  User: { collection: "users", primary: true, embedded: [], owner: "self", guarded: ["role"] },
} as const;

export type DocumentName = keyof typeof KINDS;
export const DOCUMENTS: Record<DocumentName, DocumentKind> = KINDS;
export const DOCUMENT_NAMES = Object.keys(DOCUMENTS) as DocumentName[];
/** The kinds that have a directory here. Foundry's folders also hold kinds that the playground lacks. */
export const FOLDER_DOCUMENT_TYPES: DocumentName[] = ["Actor", "Item", "JournalEntry", "Macro", "RollTable"];

export function embeddedNames(name: DocumentName): DocumentName[] {
  return DOCUMENTS[name].embedded as DocumentName[];
}

export function hasPermission(user: Data, permission: string): boolean {
  if (!Object.hasOwn(PERMISSIONS, permission)) throw new Error(`The playground has no permission "${permission}".`);
  return Number(user.role) >= PERMISSIONS[permission as Permission];
}

export interface SubtypeRules {
  htmlFields?: string[];
  gmOnlyFields?: string[];
}

export interface PackDeclaration {
  name: string;
  label: string;
  type: DocumentName;
  path: string;
  /** A level for each role and the roles above it. */
  ownership?: Partial<Record<keyof typeof USER_ROLES, keyof typeof OWNERSHIP_LEVELS>>;
  flags?: Data;
}

/** A compendium that the world holds, in its collection `packs`. Its id is `world.<name>`. */
export interface WorldPack extends Source, Pick<PackDeclaration, "name" | "label" | "type"> {
  locked?: boolean;
  documents: Source[];
}

/** What a system's manifest and a module's have in common. */
export interface PackageManifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
}

export interface Manifest extends PackageManifest {
  documentTypes?: Record<string, Record<string, SubtypeRules>>;
  packs?: PackDeclaration[];
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export function subtypesOf(name: DocumentName, manifest: Manifest): string[] {
  return [...(DOCUMENTS[name].coreTypes ?? []), ...Object.keys(manifest.documentTypes?.[name] ?? {})];
}

/** What a page is told when it joins. */
export interface World {
  manifest: Manifest;
  modules: PackageManifest[];
  /** The sample's, or none in a world that was not made from it. */
  tips: string[];
  keptInFile: boolean;
  userId: string;
  /** The users a page may join as, by the handle that goes in `?user=`. */
  seats: { handle: string; id: string; name: string }[];
  activeUserIds: string[];
  /** Sources by collection name. */
  collections: Record<string, Source[]>;
  /** The index of each compendium, by its name. Its documents are at `/packs/<name>`. */
  indexes: Record<string, Source[]>;
}

export type Action = "create" | "update" | "delete";

/** A create carries whole sources, an update carries differences, and a delete carries only each `_id`. */
export interface Write {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** The id of the compendium that the documents are in. */
  pack?: string;
  entries: Data[];
  options: Data;
}

/** The kinds and ids that lead to a write's parent, from the world or from within its compendium. */
export function parentPath({ parentUuid, pack }: Write): string[] {
  return parentUuid?.replace(`Compendium.${String(pack)}.`, "").split(".") ?? [];
}

/** What a new world holds. An empty one has only its users and a scene, and a bare one only its Gamemaster. */
export type Start = "sample" | "empty" | "bare";

/** The code with which the server closes a page's socket when another world has taken the place of its own. */
export const WORLD_REPLACED = 4000;

export type PageMessage =
  | { kind: "write"; id: number; write: Write }
  | { kind: "ping"; id: number }
  | { kind: "startOver"; id: number; start: Start };

export type ServerMessage =
  | { kind: "world"; world: World }
  | { kind: "refused"; id: number; reason: string }
  | { kind: "written"; id?: number; write: Write; userId: string }
  | { kind: "pong"; id: number }
  | { kind: "activity"; userId: string; active: boolean };
