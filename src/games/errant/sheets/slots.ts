// An Errant's gear as tiles. A line is one slot, and a tile covers as many of its quarters as the item fills.
import { plural, t } from "../../../foundry/i18n.ts";
import {
  coinQuarters,
  overfullPlaces,
  PLACE_LIMITS,
  PLACES,
  QUARTERS_PER_SLOT,
  refillCost,
} from "../../../rules/errant/inventory.ts";
import type { Place } from "../../../rules/errant/inventory.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import { stackName } from "../../../table/gear/stacks.ts";
import type { ActorSheet } from "../../../table/sheets/context.ts";
import type { ErrantModel } from "../models/errant.ts";
import { gearOf, QUALITY_RANGE, type ErrantGearModel } from "../models/gear.ts";
import { hasMastery } from "../models/resource.ts";
import { supplyOf } from "../inventory/edits.ts";
import { coinCount, loadFor } from "../inventory/load.ts";
import { firstUse, USES, type UseId } from "../inventory/uses.ts";
import { fraction, slotsText } from "../inventory/words.ts";

/** No tile is drawn taller than this, and no place with more empty lines. */
const MOST_LINES = 6;

interface Tile {
  readonly name: string;
  readonly quarters: number;
  /** Picks its colours. */
  readonly look: string;
}

const isBulky = ({ quarters }: Tile): boolean => quarters >= QUARTERS_PER_SLOT;

/** The reading on a tile's button. */
function meterFor(use: UseId, gear: ErrantGearModel): { label: string; value: number; max: number } {
  if (use === "block") return { label: t("Gear.blocks"), ...gear.blocks };
  if (use === "charge") return { label: t(`Magic.Charges.${gear.kind}`), value: gear.chargesLeft, max: gear.plus };
  if (use === "wear" || use === "writeOff")
    return { label: t("Gear.quality"), value: gear.quality, max: QUALITY_RANGE.max };
  return { label: t(gear.givesLight ? "Gear.burn" : "Gear.depletion"), ...(gear.fuel ?? gear).depletion };
}

function gearTile(sheet: ActorSheet, gear: ErrantGearModel, supply: number): Tile {
  const { id, quantity, parent } = gear;
  const { name } = parent;
  const uses = [
    ...firstUse(gear, "light", "burn", "repair", "deplete", supply < refillCost(gear) ? "discard" : "refill"),
    ...firstUse(gear, "block"),
    ...firstUse(gear, "charge"),
    ...firstUse(gear, "wear", "writeOff"),
  ];
  const quarters = gear.quarters * quantity;
  const tile = {
    id,
    key: sheet.idFor(id),
    name: stackName(name, quantity),
    img: quarters >= QUARTERS_PER_SLOT && parent.img,
    quarters,
    look: !gear.isUsable ? "spent" : uses[0] === "burn" ? "lit" : gear.hasQuality ? "arms" : "gear",
    open: sheet.unfolded.has(id),
    // A quarter slot has room for one button beside the name. The rest are in the details.
    buttons: uses.slice(0, quarters || undefined).map((use) => {
      const meter = meterFor(use, gear);
      const label = t(`Gear.Use.${use}`, { name });
      return { use, icon: USES[use].icon, value: meter.value, label, reading: t("Inventory.reading", meter) };
    }),
  };
  return tile;
}

/** Whole slots make one block, and what is left over follows as a stub. */
function shape(tile: Tile): object {
  const lines = Math.floor(tile.quarters / QUARTERS_PER_SLOT);
  return {
    ...tile,
    label: t("Inventory.tile", { name: tile.name, size: slotsText(tile.quarters) }),
    size: lines > MOST_LINES && slotsText(tile.quarters),
    width: Math.min(tile.quarters, QUARTERS_PER_SLOT),
    height: clamp(lines, { min: 1, max: MOST_LINES }),
    stub: lines && tile.quarters % QUARTERS_PER_SLOT,
  };
}

export function drawPlaces(sheet: ActorSheet<ErrantModel>): object[] {
  const errant = sheet.system;
  const { parent: actor, exhaustion } = errant;
  const gear = gearOf(actor);
  const supply = supplyOf(actor);
  const coins = coinCount(errant);
  const overfull = overfullPlaces(gear, { sleightOfHand: hasMastery(actor, "sleightOfHand") });
  const burdens: Partial<Record<Place, Tile>> = {
    worn: {
      name: stackName(t("Inventory.exhaustion"), exhaustion),
      quarters: exhaustion * QUARTERS_PER_SLOT,
      look: "exhaustion",
    },
    pack: { name: plural("Inventory.coins", coins), quarters: coinQuarters(coins), look: "coins" },
  };
  const room = clamp(errant.slots - loadFor(errant, false).slots, { min: 0, max: MOST_LINES });
  return PLACES.map((place) => {
    const burden = burdens[place];
    const tiles = gear.filter((each) => each.place === place).map((each) => gearTile(sheet, each, supply));
    if (burden?.quarters) tiles.push(burden);
    const slots = sum(tiles.map(({ quarters }) => quarters)) / QUARTERS_PER_SLOT;
    const drawn = sum(tiles.map(({ quarters }) => Math.min(quarters / QUARTERS_PER_SLOT, MOST_LINES)));
    const limit = (PLACE_LIMITS as Partial<Record<Place, number>>)[place];
    const over = overfull.includes(place);
    const used = fraction(slots);
    return {
      place,
      title: t(`Gear.Place.${place}`),
      used: limit ? t(over ? "Inventory.overfull" : "Inventory.used", { used, limit }) : used,
      over,
      off: place === "pack" && errant.packOff,
      lines: limit ?? Math.max(1, place === "pack" ? Math.ceil(drawn + room) : 0),
      // Whole slots go first, so that the small things close up behind them.
      tiles: [...tiles.filter(isBulky), ...tiles.filter((tile) => tile.quarters && !isBulky(tile))].map(shape),
      trifles: tiles.filter(({ quarters }) => !quarters).map(shape),
    };
  });
}
