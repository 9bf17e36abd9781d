import type { Feature } from "../../../table/feature.ts";
import { belongings, powers } from "../models/index.ts";
import { CovenantSheet } from "./covenant-sheet.ts";
import { ErrantSheet } from "./errant-sheet.ts";
import { HoardSheet } from "./hoard-sheet.ts";
import { ErrantItemSheet } from "./item-sheet.ts";
import { MountSheet } from "./mount-sheet.ts";
import { NpcSheet } from "./npc-sheet.ts";
import { ErrantPowerSheet } from "./power-sheet.ts";
import { RetainerSheet } from "./retainer-sheet.ts";
import { StashSheet } from "./stash-sheet.ts";

export const sheets: Feature = {
  sheets: [
    { document: "Actor", sheet: ErrantSheet, types: ["errant"] },
    { document: "Actor", sheet: HoardSheet, types: ["errantHoard"] },
    { document: "Actor", sheet: RetainerSheet, types: ["errantRetainer"] },
    { document: "Actor", sheet: MountSheet, types: ["errantMount"] },
    { document: "Actor", sheet: NpcSheet, types: ["npc"] },
    { document: "Actor", sheet: StashSheet, types: ["errantCompany"] },
    { document: "Item", sheet: ErrantItemSheet, types: Object.keys(belongings) },
    { document: "Item", sheet: ErrantPowerSheet, types: Object.keys(powers) },
    { document: "Item", sheet: CovenantSheet, types: ["errantCovenant"] },
  ],
};
