import { t } from "../../../foundry/i18n.ts";
import { isSpent } from "../../../rules/errant/harm.ts";
import { encumbranceSteps, isImmobile, isOverloaded } from "../../../rules/errant/inventory.ts";
import { clamp } from "../../../rules/numbers.ts";
import { control } from "../../../table/sheets/controls.ts";
import { drawRow, itemList, type ItemList } from "../../../table/sheets/item-list.ts";
import type { Panel, SheetView } from "../../../table/sheets/panels.ts";
import { COINS, type ErrantModel } from "../models/errant.ts";
import { ErrantGearModel, GEAR_TYPE } from "../models/gear.ts";
import { loadFor } from "./load.ts";
import { drawPlaces } from "./slots.ts";
import { fraction, slotsText } from "./words.ts";

export const GEAR_LIST: ItemList<unknown, ErrantGearModel> = {
  tab: "gear",
  type: GEAR_TYPE,
  model: ErrantGearModel,
  words: "gear",
  note: ({ quarters, quantity }) => slotsText(quarters * quantity),
  fields: ["quantity"],
};

export const gearList: Panel = itemList(GEAR_LIST);

/** The list row of the tile that is open, with every number that can be set by hand. */
function drawDetails(view: SheetView<ErrantModel>, gear: ErrantGearModel): Promise<object> {
  const fields = [
    ...["place", "quantity"],
    ...(gear.depletion.max ? ["depletion.value"] : []),
    ...(gear.blocks.max ? ["blocks.value"] : []),
    ...(gear.hasQuality ? ["quality"] : []),
  ];
  return drawRow({ ...GEAR_LIST, fields }, view, gear);
}

/** One band for each point of Encumbrance, as wide as the load that it takes. */
function drawGauge(errant: ErrantModel): object[] {
  const { slots } = loadFor(errant);
  return encumbranceSteps(errant.attributes.phys).map((end, index, steps) => {
    const width = end - (steps[index - 1] ?? 0);
    return { points: index + 1, width, filled: clamp((slots - end + width) / width || 0, { min: 0, max: 1 }) };
  });
}

function warningFor(errant: ErrantModel): string {
  const { encumbrance } = loadFor(errant);
  if (isSpent(errant)) return t("Inventory.spent");
  return isImmobile(encumbrance) ? t("Inventory.immobile") : isOverloaded(encumbrance) ? t("Inventory.overloaded") : "";
}

export async function drawInventory(view: SheetView<ErrantModel>, opened?: ErrantGearModel): Promise<object> {
  const errant = view.system;
  return {
    loads: [false, true].map((off) => {
      const load = loadFor(errant, off);
      return {
        ...load,
        off,
        label: t(off ? "Inventory.packOff" : "Inventory.packOn"),
        current: off === errant.packOff,
        slots: `${fraction(load.slots)} / ${errant.attributes.phys}`,
        dice: t("Inventory.dice", { count: load.movementDice }),
      };
    }),
    gauge: drawGauge(errant),
    warning: warningFor(errant),
    places: drawPlaces(view),
    purse: [...COINS.map((coin) => `coins.${coin}`), "exhaustion"].map((path) => control(view, path)),
    details: opened && (await drawDetails(view, opened)),
  };
}
