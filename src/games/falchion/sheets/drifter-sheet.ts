import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { hpVital, vitalsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import type { DrifterModel } from "../models/drifter.ts";
import { armourList, armourVitals, battlePanels } from "./battle-panels.ts";
import { targetGrid, skillList, gearList } from "./panels.ts";

export class DrifterSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-falchion"] };

  static override panels: Panel<DrifterModel>[] = [
    vitalsPanel((view) => [hpVital(view), { value: control(view, "level") }, ...armourVitals(view)]),
    targetGrid,
    skillList,
    ...battlePanels,
    gearList,
    armourList,
  ];
}
