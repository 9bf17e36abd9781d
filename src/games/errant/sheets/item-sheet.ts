import { fieldsPanel } from "../../../table/sheets/blocks.ts";
import { control, controlPaths } from "../../../table/sheets/controls.ts";
import type { Panel } from "../../../table/sheets/panels.ts";
import { ErrantGearModel } from "../models/gear.ts";

/** Leaves out the fields that mean nothing for this kind of gear. */
function suits(gear: unknown, path: string): boolean {
  if (!(gear instanceof ErrantGearModel)) return true;
  const { kind, hasQuality, givesLight, blocks, depletion } = gear;
  const needs: Readonly<Record<string, boolean>> = {
    depletion: !(hasQuality || kind === "lantern" || kind === "supply") || depletion.max > 0,
    blocks: kind === "armour" || blocks.max > 0,
    quality: hasQuality,
    size: kind === "weapon",
    missile: kind === "weapon",
    lit: givesLight,
  };
  return needs[path.replace(/\..*/, "")] ?? true;
}

export const itemPanels: Panel[] = [
  fieldsPanel({
    controls: (view) =>
      controlPaths(view.document).flatMap((path) => (suits(view.system, path) ? control(view, path) : [])),
  }),
];
