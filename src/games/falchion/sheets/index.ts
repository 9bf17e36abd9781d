import type { Feature } from "../../../table/feature.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { items } from "../models/index.ts";
import { layouts } from "./layouts.ts";

class DrifterSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-falchion"] };
}

class CreatureSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-falchion"], position: { height: 500 } };
}

class FalchionItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-falchion"] };
}

export const sheets: Feature = {
  sheets: [
    { document: "Actor", sheet: DrifterSheet, types: ["drifter"] },
    { document: "Actor", sheet: CreatureSheet, types: ["creature"] },
    { document: "Item", sheet: FalchionItemSheet, types: Object.keys(items) },
  ],

  layouts,
};
