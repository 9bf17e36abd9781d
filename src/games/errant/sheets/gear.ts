// Gear as an NPC's list, and as an Errant's Gear tab.
import { t } from "../../../foundry/i18n.ts";
import { isSpent } from "../../../rules/errant/harm.ts";
import { encumbranceSteps, isImmobile, isOverloaded } from "../../../rules/errant/inventory.ts";
import { clamp } from "../../../rules/numbers.ts";
import { rollFromClick } from "../../../table/rolls/pipeline.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import { field, type FieldPath } from "../../../table/sheets/fields.ts";
import { itemRow, onItem, type ItemList, type RowButton } from "../../../table/sheets/item-list.ts";
import { ownerActions } from "../../../table/sheets/sheet.ts";
import { loadFor } from "../inventory/load.ts";
import { useGear, USES, type UseId } from "../inventory/uses.ts";
import { fraction, slotsText } from "../inventory/words.ts";
import { COINS, errantOf, type ErrantModel } from "../models/errant.ts";
import { ErrantGearModel, GEAR_TYPE, gearOf } from "../models/gear.ts";
import { canBeLearned } from "../models/grimoire.ts";
import { canSell, sell, SELL_ICON } from "../treasure/sell.ts";
import { drawPlaces } from "./slots.ts";

function gearButtons(gear: ErrantGearModel): RowButton[] {
  const attack = { action: "attack", icon: "fa-solid fa-hand-fist", label: "Combat.attackWith" };
  const uses = Object.entries(USES)
    .filter(([, { shown }]) => shown(gear))
    .map(([id, { icon }]) => ({ action: "useGear", value: id, icon: `fa-solid fa-${icon}`, label: `Gear.Use.${id}` }));
  const learn = { action: "learnSorcery", icon: "fa-solid fa-book-open", label: "Grimoire.learnIt" };
  const learning = errantOf(gear.parent.actor) && canBeLearned(gear) ? [learn] : [];
  const sale = canSell(gear) ? [{ action: "sell", icon: SELL_ICON, label: "Sell.title" }] : [];
  return [...(gear.kind === "weapon" && !gear.isDestroyed ? [attack] : []), ...uses, ...learning, ...sale];
}

export const GEAR_LIST: ItemList<unknown, ErrantGearModel> = {
  type: GEAR_TYPE,
  model: ErrantGearModel,
  words: "gear",
  note: ({ quarters, quantity }) => slotsText(quarters * quantity),
  fields: ["quantity"],
  buttons: gearButtons,
};

export const gearActions = ownerActions<ActorSheet>({
  attack: onItem(ErrantGearModel, ({ id }, actor, click) => rollFromClick(actor, { weapon: id }, click)),
  sell: onItem(ErrantGearModel, (gear) => sell(gear)),
  useGear: onItem(ErrantGearModel, (gear, _actor, _click, id) => {
    const use = USES[id as UseId];
    return use.shown(gear) && useGear(gear, use);
  }),
});

export const openedGear = ({ actor, unfolded }: ActorSheet): ErrantGearModel | undefined =>
  gearOf(actor).find(({ id }) => unfolded.has(id));

/** The list row of the tile that is open, with every number that can be set by hand. */
function drawDetails(sheet: ActorSheet<ErrantModel>, gear: ErrantGearModel): Promise<object> {
  const fields: FieldPath<ErrantGearModel>[] = gear.wears && gear.quantity === 1 ? ["place"] : ["place", "quantity"];
  if (gear.depletion.max) fields.push("depletion.value");
  if (gear.blocks.max) fields.push("blocks.value");
  if (gear.hasQuality) fields.push("quality");
  return itemRow(sheet, { ...GEAR_LIST, fields }, gear);
}

/** One band for each point of Encumbrance, as wide as the load that it takes. */
function drawGauge(errant: ErrantModel): object[] {
  const { slots } = loadFor(errant);
  return encumbranceSteps(errant.slots).map((end, index, steps) => {
    const width = end - (steps[index - 1] ?? 0);
    return { points: index + 1, width, filled: clamp((slots - end + width) / width || 0, { min: 0, max: 1 }) };
  });
}

function warningFor(errant: ErrantModel): string {
  const { encumbrance } = loadFor(errant);
  if (isSpent(errant)) return t("Inventory.spent");
  return isImmobile(encumbrance) ? t("Inventory.immobile") : isOverloaded(encumbrance) ? t("Inventory.overloaded") : "";
}

export async function drawInventory(sheet: ActorSheet<ErrantModel>): Promise<object> {
  const errant = sheet.system;
  const opened = openedGear(sheet);
  return {
    loads: [false, true].map((off) => {
      const load = loadFor(errant, off);
      return {
        ...load,
        off,
        label: t(off ? "Inventory.packOff" : "Inventory.packOn"),
        current: off === errant.packOff,
        slots: `${fraction(load.slots)} / ${errant.slots}`,
        dice: t("Inventory.dice", { count: load.movementDice }),
      };
    }),
    gauge: drawGauge(errant),
    warning: warningFor(errant),
    places: drawPlaces(sheet),
    purse: [...COINS.map((coin) => field(sheet, `coins.${coin}`)), field(sheet, "exhaustion")],
    details: opened && (await drawDetails(sheet, opened)),
  };
}
