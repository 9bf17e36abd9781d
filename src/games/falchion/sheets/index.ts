import type { Feature } from "../../../table/feature.ts";
import { items } from "../models/index.ts";
import { CreatureSheet } from "./creature-sheet.ts";
import { DrifterSheet } from "./drifter-sheet.ts";
import { FalchionItemSheet } from "./item-sheet.ts";

export const sheets: Feature = {
  sheets: [
    { document: "Actor", sheet: DrifterSheet, types: ["drifter"] },
    { document: "Actor", sheet: CreatureSheet, types: ["creature"] },
    { document: "Item", sheet: FalchionItemSheet, types: Object.keys(items) },
  ],
};
