import type { CardAddon } from "./cards/addons.ts";
import type { Launcher } from "./dock.ts";
import type { Call } from "./requests/call.ts";
import type { RollAddon, Rolling } from "./rolls/roller.ts";
import type { Setting } from "./settings.ts";
import type { Layout } from "./sheets/panels.ts";

/** Subtype name to data model. The names are stored in worlds, so they never change. */
type Models = Readonly<Record<string, foundry.abstract.TypeDataModel.AnyConstructor>>;

export interface SheetEntry {
  readonly document: "Actor" | "Item";
  readonly sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor;
  /** The class name that Foundry stores on documents, pinned so that no bundler can change it. */
  readonly name: string;
  readonly types: readonly string[];
}

/** All that a game, or a part of one, adds to the system. `table/` reads these and never names a game. */
export interface Feature {
  readonly parts?: readonly Feature[];
  /** Whether menus list it, for a part that does not simply follow its game's switch. */
  readonly offered?: () => boolean;
  readonly actors?: Models;
  readonly items?: Models;
  readonly cards?: Models;
  readonly sheets?: readonly SheetEntry[];
  /** Stored class name to Roll subclass. */
  readonly rolls?: Readonly<Record<string, new (formula: string) => Roll>>;
  /** What takes part in the rolls of every game. */
  readonly rollAddons?: readonly RollAddon[];
  /** Imports what sheets show, when the first one opens. A game's is loaded only for its own actors and items. */
  readonly layouts?: () => Promise<{ readonly layouts: readonly Layout[] }>;
  /** Imports how a game rolls, when one of its actors first does. */
  readonly rolling?: () => Promise<Rolling>;
  readonly calls?: readonly Call[];
  readonly cardAddons?: readonly CardAddon[];
  readonly settings?: readonly Pick<Setting<unknown>, "register">[];
  readonly launchers?: readonly Launcher[];
  /** Members of `game.errantry`. */
  readonly api?: Readonly<Record<string, unknown>>;
  readonly init?: () => void;
  readonly ready?: () => void;
}

const registered: Feature[] = [];

export const features: readonly Feature[] = registered;

export function addFeature(feature: Feature): void {
  feature.parts?.forEach(addFeature);
  registered.push(feature);
}
