import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { hpVital, vitalsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import type { NpcModel } from "../models/npc.ts";
import { abilityList, attributeTiles, gearList } from "./panels.ts";

export class NpcSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant"], position: { height: 580 } };

  static override panels: Panel<NpcModel>[] = [
    vitalsPanel((view) => [
      hpVital(view),
      ...["threat", "movement", "morale", "alignment"].map((path) => ({ value: control(view, path) })),
    ]),
    attributeTiles({ stored: false }),
    abilityList,
    gearList,
  ];
}
