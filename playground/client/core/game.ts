import type { Manifest } from "../../protocol.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type {
  Actor,
  ChatMessage,
  Combat,
  CombatEncounters,
  Folder,
  Item,
  JournalEntry,
  Macro,
  RollTable,
  Scene,
  User,
  Users,
  WorldCollection,
} from "../documents/index.ts";
import type { Collection } from "./collection.ts";
import { generation } from "./generation.ts";
import type { Localization } from "./i18n.ts";
import type { Module } from "./packages.ts";
import type { ClientKeybindings, ClientSettings, GameTime } from "./settings.ts";
import { strict } from "./strict.ts";

export interface Game {
  actors: WorldCollection<Actor>;
  combats: CombatEncounters;
  readonly combat: Combat | null;
  folders: WorldCollection<Folder>;
  items: WorldCollection<Item>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  packs: Collection<CompendiumCollection>;
  messages: Collection<ChatMessage>;
  scenes: Collection<Scene>;
  tables: WorldCollection<RollTable>;
  users: Users;
  user: User;
  userId: string;
  system: Manifest;
  modules: Collection<Module>;
  release: { generation: number; build: number };
  version: string;
  clipboard: { copyPlainText(text: string): Promise<void> };
  ready: boolean;
  paused: boolean;
  i18n: Localization;
  settings: ClientSettings;
  keybindings: ClientKeybindings;
  time: GameTime;
  dice3d: unknown;
}

/** Boot adds each member when Foundry would, so reading `game.actors` during `init` throws. */
export const game = strict("game", {
  release: strict("game.release", { generation, build: generation === 13 ? 351 : 367 }),
  // Worded so that a self-check's report from here is never taken for one from Foundry.
  version: `${generation} (the playground, not Foundry)`,
  clipboard: { copyPlainText: (text) => navigator.clipboard.writeText(text) },
  ready: false,
  paused: false,
  get combat(): Combat | null {
    return game.combats.viewed;
  },
  dice3d: undefined,
} as Game);
