import type { Feature } from "../../../table/feature.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { items } from "../characters.ts";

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
    { document: "Actor", sheet: DrifterSheet, name: "DrifterSheet", types: ["drifter"] },
    { document: "Actor", sheet: CreatureSheet, name: "CreatureSheet", types: ["creature"] },
    { document: "Item", sheet: FalchionItemSheet, name: "FalchionItemSheet", types: Object.keys(items) },
  ],
  layouts: () => import("./layouts.ts"),
};
