import { PLACES } from "../../../rules/errant/inventory.ts";
import type { Feature } from "../../../table/feature.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { belongings, powers } from "../models/index.ts";
import { layouts } from "./layouts.ts";

class ErrantSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant", "e-errant"], position: { width: 720, height: 800 } };

  /** Gear goes into the place that it is dropped on. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const target = (event.target as Element).closest<HTMLElement>("[data-place]")?.dataset.place;
    const place = PLACES.find((each) => each === target);
    const { system } = item;
    if (!place || !(system instanceof ErrantGearModel)) return super._onDropItem(event, item);
    if (item.actor?.uuid === this.actor.uuid && system.place === place) return super._onDropItem(event, item);
    const held = item.actor?.uuid === this.actor.uuid ? item : await super._onDropItem(event, item);
    await held?.update({ system: { place } });
    return held;
  }
}

class NpcSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant"], position: { height: 640 } };
}

class ErrantItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant"], position: { height: 500 } };
}

class ErrantPowerSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant"] };
}

export const sheets: Feature = {
  sheets: [
    { document: "Actor", sheet: ErrantSheet, types: ["errant"] },
    { document: "Actor", sheet: NpcSheet, types: ["npc"] },
    {
      document: "Item",
      sheet: ErrantItemSheet,
      types: Object.keys(belongings),
    },
    { document: "Item", sheet: ErrantPowerSheet, types: Object.keys(powers) },
  ],

  layouts,
};
