import type { Feature } from "../../../table/feature.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import { archetypes } from "../archetypes/index.ts";
import { characters } from "../characters.ts";
import { combat } from "../combat/index.ts";
import { ErrantGearModel } from "../models/gear.ts";

class ErrantSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant", "e-errant"], position: { width: 720, height: 800 } };

  /** Gear goes into the place that it is dropped on. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const place = (event.target as Element).closest<HTMLElement>("[data-place]")?.dataset.place;
    const system: unknown = item.system;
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
    { document: "Actor", sheet: ErrantSheet, name: "ErrantSheet", types: ["errant"] },
    { document: "Actor", sheet: NpcSheet, name: "NpcSheet", types: ["npc"] },
    {
      document: "Item",
      sheet: ErrantItemSheet,
      name: "ErrantItemSheet",
      types: Object.keys({ ...characters.items, ...combat.items }),
    },
    { document: "Item", sheet: ErrantPowerSheet, name: "ErrantPowerSheet", types: Object.keys(archetypes.items ?? {}) },
  ],
  layouts: () => import("./layouts.ts"),
};
