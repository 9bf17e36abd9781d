import { ItemModel } from "../../../table/models/item.ts";
import { schemaPanel } from "../../../table/sheets/blocks.ts";
import { layout } from "../../../table/sheets/panels.ts";
import { CreatureModel } from "../models/creature.ts";
import { DrifterModel } from "../models/drifter.ts";
import { creaturePanels } from "./creature-sheet.ts";
import { drifterPanels } from "./drifter-sheet.ts";

export const layouts = [
  layout(DrifterModel, { panels: drifterPanels }),
  layout(CreatureModel, { panels: creaturePanels }),
  layout(ItemModel, { panels: [schemaPanel()] }),
];
