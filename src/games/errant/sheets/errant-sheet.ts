import { numeral, t } from "../../../foundry/i18n.ts";
import { RENOWN, xpForRenown } from "../../../rules/errant/renown.ts";
import { ErrantryActorSheet } from "../../../table/sheets/actor-sheet.ts";
import { vitalsPanel, type Vital } from "../../../table/sheets/blocks.ts";
import { control } from "../../../table/sheets/controls.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import { resourceOf } from "../archetypes/resource.ts";
import { inventoryPanel } from "../inventory/panel.ts";
import type { ErrantModel } from "../models/errant.ts";
import { ErrantGearModel } from "../models/gear.ts";
import { attributeTiles } from "./panels.ts";

function xpVital(view: SheetView<ErrantModel>): Vital {
  const { xp, renown } = view.system;
  const value = control(view, "xp");
  if (renown === RENOWN.max) return { value, filled: 1 };
  const [reached, next] = [xpForRenown(renown), xpForRenown(renown + 1)];
  return { value, outOf: numeral(next), filled: (xp - reached) / (next - reached) };
}

function resourceVitals({ parent }: ErrantModel): Vital[] {
  const resource = resourceOf(parent);
  if (!resource) return [];
  const { kind, value, max } = resource;
  return [{ label: t(`Archetype.Resource.${kind}`), value: numeral(value), outOf: numeral(max), filled: value / max }];
}

export class ErrantSheet extends ErrantryActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["game-errant", "e-errant"], position: { width: 720, height: 800 } };

  static override panels: Panel<ErrantModel>[] = [
    vitalsPanel((view) => {
      const { hp, renown } = view.system;
      return [
        { value: control(view, "hp.value"), outOf: numeral(hp.max), filled: hp.value / hp.max },
        ...resourceVitals(view.system),
        xpVital(view),
        { label: t("Sheet.Errant.renown"), value: numeral(renown) },
      ];
    }),
    attributeTiles({ stored: true }),
    inventoryPanel,
  ];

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
