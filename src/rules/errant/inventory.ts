import { ANY_COUNT, oneOf, whole } from "../arguments.ts";
import { span } from "../numbers.ts";
import { MONEY } from "./money.ts";

export const PLACES = ["hand", "handy", "worn", "pack"] as const;
export type Place = (typeof PLACES)[number];

export const QUARTERS_PER_SLOT = 4;
const COINS_PER_SLOT = 100;
/** In slots. What is worn or packed has no limit but Encumbrance. */
export const PLACE_LIMITS = { hand: 2, handy: 4 } as const;

export interface Carried {
  readonly quarters: number;
  readonly quantity?: number;
  readonly place: Place;
}

/** The slots that the items fill, by place. */
function slotsByPlace(items: readonly Carried[]): Record<Place, number> {
  const slots = { hand: 0, handy: 0, worn: 0, pack: 0 };
  items.forEach(({ quarters, quantity = 1, place }, index) => {
    const name = `items[${index}].`;
    const size = whole(`${name}quarters`, quarters, ANY_COUNT) * whole(`${name}quantity`, quantity, ANY_COUNT);
    slots[oneOf(`${name}place`, place, PLACES)] += size / QUARTERS_PER_SLOT;
  });
  return slots;
}

/** The places that hold more than they can. For a master of sleight of hand every slot is handy. */
export const overfullPlaces = (items: readonly Carried[], { sleightOfHand = false } = {}): Place[] =>
  (["hand", "handy"] as const).filter(
    (place) => slotsByPlace(items)[place] > PLACE_LIMITS[place] && !(sleightOfHand && place === "handy"),
  );

/** E9: coins fill whole quarters, rounded down. */
export const coinQuarters = (coins: number): number =>
  Math.floor((whole("coins", coins, MONEY) * QUARTERS_PER_SLOT) / COINS_PER_SLOT);

export interface Burden {
  readonly items: readonly Carried[];
  readonly coins?: number;
  readonly exhaustion?: number;
}

/** The load in slots. Coins go with the pack; Exhaustion cannot be put down. */
export function loadOf({ items, coins = 0, exhaustion = 0 }: Burden): { packOn: number; packOff: number } {
  const { hand, handy, worn, pack } = slotsByPlace(items);
  const packOff = hand + handy + worn + whole("exhaustion", exhaustion, ANY_COUNT);
  return { packOn: packOff + pack + coinQuarters(coins) / QUARTERS_PER_SLOT, packOff };
}

/** One point for each quarter of phys that is filled, then one for each slot beyond it. */
export function encumbrance({ phys, load }: { phys: number; load: number }): number {
  whole("phys", phys, ANY_COUNT);
  if (!Number.isFinite(load) || load < 0) throw new RangeError("load must be a number of slots, 0 or more.");
  return load > phys ? 4 + Math.floor(load - phys) : Math.floor((4 * load) / (phys || 1));
}

/** The load at which each point of Encumbrance from 1 to 8 is reached. */
export const encumbranceSteps = (phys: number): number[] =>
  span({ min: 1, max: 8 }).map((points) => (points > 4 ? phys + points - 4 : (whole("phys", phys) * points) / 4));

/** Above 4, the Errant adds a negative Event Die and a master of fitness is slowed like anyone else. */
export const isOverloaded = (points: number): boolean =>
  whole("encumbrance", points, { min: 0, max: Number.MAX_SAFE_INTEGER }) > 4;

/** At 8, nothing can be done. */
export const isImmobile = (points: number): boolean => isOverloaded(points) && points >= 8;

/** The Supply that refills an item: one for each quarter slot that it takes. */
export const refillCost = ({ quarters }: Pick<Carried, "quarters">): number => whole("quarters", quarters, ANY_COUNT);

export interface Stack {
  /** The Depletion of the one in use. */
  readonly value: number;
  readonly max: number;
  readonly quantity: number;
}

/** One that is used up gives way to the next in its stack. The last stays at 0, to be refilled or thrown away. */
export function useUp({ value, max, quantity, loss = 1 }: Stack & { loss?: number }): Omit<Stack, "max"> {
  const left = whole("value", value, ANY_COUNT) - whole("loss", loss, ANY_COUNT);
  if (left > 0 || !whole("max", max, ANY_COUNT)) return { value: max ? left : value, quantity };
  const opened = Math.min(1 + Math.floor(-left / max), Math.max(0, whole("quantity", quantity, ANY_COUNT) - 1));
  return { value: Math.max(0, left + opened * max), quantity: quantity - opened };
}
