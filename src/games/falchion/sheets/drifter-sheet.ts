import { hpVital, vitalsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import type { DrifterModel } from "../models/drifter.ts";
import { armourList, armourVitals, battlePanels } from "./battle-panels.ts";
import { gearList, skillList, targetGrid } from "./panels.ts";

export const drifterPanels: Panel<DrifterModel>[] = [
  vitalsPanel((view) => [hpVital(view), { value: control(view, "level") }, ...armourVitals(view)]),
  targetGrid,
  skillList,
  ...battlePanels,
  gearList,
  armourList,
];
