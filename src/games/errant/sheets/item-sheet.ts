import type { SheetField } from "../../../table/sheets/fields.ts";
import { ErrantryItemSheet } from "../../../table/sheets/item-sheet.ts";
import type { SheetOptions } from "../../../table/sheets/sheet.ts";
import { ErrantGearModel } from "../models/gear.ts";

/** Leaves out the fields that mean nothing for this kind of gear. */
function suits(gear: unknown, { name }: SheetField): boolean {
  if (!(gear instanceof ErrantGearModel)) return true;
  const { kind, hasQuality, givesLight, blocks, depletion } = gear;
  const needs: Readonly<Record<string, boolean>> = {
    depletion: !(hasQuality || kind === "lantern" || kind === "supply") || depletion.max > 0,
    blocks: kind === "armour" || blocks.max > 0,
    quality: hasQuality,
    plus: hasQuality,
    chargesSpent: gear.isMagic,
    size: kind === "weapon",
    missile: kind === "weapon",
    lit: givesLight,
  };
  return needs[name.split(".")[1] ?? ""] ?? true;
}

export class ErrantItemSheet extends ErrantryItemSheet {
  static override DEFAULT_OPTIONS: SheetOptions = { classes: ["game-errant"], position: { height: 500 } };

  protected override _prepareInputs(): SheetField[] {
    return super._prepareInputs().filter((input) => suits(this.system, input));
  }
}
