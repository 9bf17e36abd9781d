import { hpVital, vitalsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import { itemList } from "../../../table/sheets/item-list.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import { actionsPanel, npcAttackList } from "../combat/panels.ts";
import { gearList } from "../inventory/draw.ts";
import { ErrantAbilityModel } from "../models/ability.ts";
import type { NpcModel } from "../models/npc.ts";
import { otherRolls } from "../rolls/panel.ts";
import { attributeTiles } from "./panels.ts";

export const npcPanels: Panel<NpcModel>[] = [
  vitalsPanel((view) => [
    hpVital(view),
    ...["threat", "movement", "morale", "alignment"].map((path) => ({ value: control(view, path) })),
  ]),
  attributeTiles({ stored: false }),
  actionsPanel,
  npcAttackList,
  itemList({ tab: "combat", type: "errantAbility", model: ErrantAbilityModel, words: "specials" }),
  gearList,
  otherRolls,
];
