import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { hpVital, vitalsPanel } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import type { CreatureModel } from "../models/creature.ts";
import { gearList } from "./panels.ts";

export class CreatureSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-falchion"], position: { height: 500 } };

  static override panels: Panel<CreatureModel>[] = [
    vitalsPanel((view) => [
      hpVital(view),
      ...["hd", "armour", "morale"].map((path) => ({ value: control(view, path) })),
    ]),
    gearList,
  ];
}
