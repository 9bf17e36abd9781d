import type { DataModelConfig } from "fvtt-types/configuration";
import type { Outcome } from "../rules/outcomes.ts";
import type { AmountRule } from "./amounts.ts";
import type { CardAddon } from "./cards/addons.ts";
import type { CardIndex } from "./cards/card-index.ts";
import type { Calculate } from "./changes/edits.ts";
import type { Creator } from "./creation/creator.ts";
import type { GmJob } from "./gm-jobs.ts";
import type { Format } from "./migration/on-load.ts";
import type { EffectType } from "./outcomes/effects.ts";
import type { Call } from "./requests/call.ts";
import type { Procedure } from "./requests/procedure.ts";
import type { ItemUse } from "./rolls/item-use.ts";
import type { RollAddon, Roller } from "./rolls/roller.ts";
import type { Registrable } from "./settings.ts";
import type { Launcher } from "./windows/dock.ts";

export interface SheetEntry {
  readonly document: "Actor" | "Item";
  /** Foundry stores the class's name on documents, so it never changes. */
  readonly sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor;
  readonly types: readonly string[];
}

/** All that a game, or a part of one, adds to the system. `register.ts` hands each member to whatever uses it. */
export interface Feature {
  readonly parts?: readonly Feature[];
  /** Whether menus list it, for a part that does not simply follow its game's switch. */
  readonly offered?: () => boolean;
  /** Data models by subtype. The names are stored in worlds, so they never change. `types.d.ts` lists them all. */
  readonly actors?: Partial<DataModelConfig["Actor"]>;
  readonly items?: Partial<DataModelConfig["Item"]>;
  readonly cards?: Partial<DataModelConfig["ChatMessage"]>;
  readonly sheets?: readonly SheetEntry[];
  /** Foundry stores a Roll's class name in its message, so it never changes. */
  readonly rolls?: readonly Roll.ImplementationClass[];
  readonly rollers?: readonly Roller[];
  readonly rollAddons?: readonly RollAddon[];
  readonly itemUses?: readonly ItemUse[];
  /** The house set. */
  readonly outcomes?: readonly Outcome[];
  readonly effectTypes?: readonly EffectType[];
  readonly calls?: readonly Call[];
  readonly procedures?: readonly Procedure[];
  readonly creators?: readonly Creator[];
  readonly cardAddons?: readonly CardAddon[];
  readonly indexes?: readonly CardIndex<unknown>[];
  readonly amounts?: readonly AmountRule[];
  /** Sums that edits may name. */
  readonly calculations?: Readonly<Record<string, Calculate>>;
  readonly jobs?: readonly GmJob<never>[];
  readonly settings?: readonly Registrable[];
  readonly launchers?: readonly Launcher[];
  readonly formats?: readonly Format[];
  /** Members of `game.errantry`. */
  readonly api?: Readonly<Record<string, unknown>>;
  readonly init?: () => void;
  readonly ready?: () => void;
  /** The active GM runs it when a world is first opened, and again if that was cut short. */
  readonly firstLaunch?: () => Promise<void>;
}
