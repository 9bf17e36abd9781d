import type { Feature } from "../../../table/feature.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { items } from "../models/index.ts";
import { layouts } from "./layouts.ts";

class RunnerSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-assets"] };
}

class LocationSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-assets"], position: { height: 620 } };
}

class AssetsItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-assets"], position: { height: 520 } };
}

class TrackerSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-assets"], position: { width: 520, height: 560 } };
}

export const sheets: Feature = {
  sheets: [
    { document: "Actor", sheet: RunnerSheet, types: ["runner"] },
    { document: "Actor", sheet: LocationSheet, types: ["location"] },
    { document: "Item", sheet: AssetsItemSheet, types: Object.keys(items) },
    { document: "Item", sheet: TrackerSheet, types: ["assetsTracker"] },
  ],

  layouts,
};
